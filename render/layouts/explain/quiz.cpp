#include "layouts/explain/quiz.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "paint/card.hpp"
#include "paint/text.hpp"

namespace pathreel::paint {
namespace {

/// A dial, the question and its choices: in one row if they fit, or else the choices below.
struct QuizLayout {
  QuizLayout(const Stage& stage, const timeline::Question& question, int width, int size)
      : ask_font{size, canvas::Weight::bold},
        choice_font{std::max(stage.metrics.small, size * 7 / 8), canvas::Weight::medium},
        pad(choice_font.size / 2),
        letter(choice_font.size * 5 / 4) {
    const int gap = stage.metrics.gap;
    const int edge = gap * 3 / 4;
    dial = {gap, edge, size * 15 / 8, size * 15 / 8};
    const int left = dial.right() + gap;
    const int room = std::max(1, width - gap - left);
    const Size flowed = flow(stage, question, room);
    const auto asking = [&](int wrap) {
      return std::max(stage.type.measure(question.ask, ask_font, wrap).height,
                      stage.type.measure(question.explanation, ask_font, wrap).height);
    };
    const int beside = room - flowed.width - gap;
    const bool one_row = beside > room / 3 && asking(beside) <= dial.height * 3 / 2;
    Point origin;
    if (one_row) {
      ask = {left, edge, beside, std::max({asking(beside), dial.height, flowed.height})};
      origin = {left + room - flowed.width, edge + (ask.height - flowed.height) / 2};
    } else {
      ask = {left, edge, room, std::max(asking(room), dial.height)};
      origin = {left, ask.bottom() + (choices.empty() ? 0 : gap / 2)};
    }
    dial.y += (ask.height - dial.height) / 2;
    for (Rect& choice : choices) {
      choice = {choice.x + origin.x, choice.y + origin.y, choice.width, choice.height};
    }
    height = std::max(ask.bottom(), origin.y + flowed.height) + edge;
  }

  Size flow(const Stage& stage, const timeline::Question& question, int room) {
    Point next;
    Rect all;
    for (const std::string& choice : question.choices) {
      const int around = 2 * pad + letter;
      const Size text = stage.type.measure(choice, choice_font, std::max(1, room - around - 1));
      const int width = text.width + around + 1;
      if (next.x > 0 && next.x + width > room) {
        next = {0, all.bottom() + pad / 2};
      }
      choices.push_back({next.x, next.y, width, text.height + pad});
      all = hull(all, choices.back());
      next.x += width + pad;
    }
    return {all.width, all.height};
  }

  canvas::Font ask_font;
  canvas::Font choice_font;
  int pad;
  int letter;  ///< The width kept for a choice's letter.
  Rect dial;
  Rect ask;
  std::vector<Rect> choices;
  int height = 0;
};

/// The script's copy of a question has its answer, so the card keeps its shape when that appears.
const timeline::Question& answered(const Stage& stage, const timeline::Question& question) {
  for (const timeline::Question& known : stage.texts.questions) {
    if (question.standing && known.ask == question.ask && known.choices == question.choices) {
      return known;
    }
  }
  return question;
}

void paint_dial(canvas::Picture& picture, const Stage& stage, Rect box,
                const timeline::Question& question) {
  const canvas::Vec centre{box.x + box.width / 2.0, box.y + box.height / 2.0};
  const double stroke = box.width / 10.0;
  const double radius = (box.width - stroke) / 2;
  const auto at = [&](double x, double y) {
    return canvas::Vec{centre.x + x * radius, centre.y + y * radius};
  };
  if (!question.standing) {
    picture.add(canvas::Circle{centre, box.width / 2.0, stage.theme.good});
    picture.add(canvas::Lines{{{at(-0.45, 0.03), at(-0.12, 0.36), at(0.47, -0.32)}},
                              style::ink_on(stage.theme, stage.theme.good),
                              stroke});
    return;
  }
  constexpr int notches = 60;
  const auto left =
      static_cast<int>(std::ceil(notches * question.seconds_left / question.countdown));
  std::vector<canvas::Vec> arc;
  for (int notch = 0; notch <= left; ++notch) {
    const double angle = 2 * std::numbers::pi * notch / notches;
    arc.push_back(at(-std::sin(angle), -std::cos(angle)));
  }
  picture.add(canvas::Circle{centre, radius, {}, stage.theme.raised, stroke});
  picture.add(canvas::Lines{{std::move(arc)}, stage.theme.highlight, stroke});
  const auto seconds = std::max(1, static_cast<int>(std::ceil(question.seconds_left)));
  const int size = std::max(stage.metrics.small, box.width * (seconds < 100 ? 9 : 7) / 20);
  picture.add(on_middle(stage, std::to_string(seconds),
                        {box.x + box.width / 2, box.y + box.height / 2},
                        {size, canvas::Weight::bold}, stage.theme.text, canvas::Align::centre));
}

void paint_choice(canvas::Picture& picture, const Stage& stage, const QuizLayout& layout, Rect box,
                  const timeline::Question& question, std::size_t index) {
  const style::Theme& theme = stage.theme;
  const bool right = question.answer == index;
  const bool wrong = question.answer && !right;
  const Color fill = right ? theme.good : (wrong ? theme.panel : theme.raised);
  const Color ink = wrong ? theme.muted : style::ink_on(theme, fill);
  picture.add(canvas::Box{box, fill, static_cast<double>(layout.pad) * 0.7,
                          wrong ? theme.raised : Color{}, wrong ? 1.0 : 0.0});
  const Point at{box.x + layout.pad, box.y + layout.pad / 2};
  picture.add(canvas::Text{timeline::choice_letter(index),
                           at,
                           {layout.choice_font.size, canvas::Weight::bold},
                           question.answer ? ink : style::legible(theme.highlight, fill)});
  picture.add(canvas::Text{question.choices[index],
                           {at.x + layout.letter, at.y},
                           layout.choice_font,
                           ink,
                           canvas::Align::left,
                           box.width - 2 * layout.pad - layout.letter});
}

}  // namespace

int quiz_height(const Stage& stage, const timeline::Question& question, int width, int size) {
  return QuizLayout(stage, question, width, size).height;
}

void paint_quiz(canvas::Picture& picture, const Stage& stage, Rect card,
                const timeline::Question& question, int size) {
  const timeline::Question& whole = answered(stage, question);
  while (size > stage.metrics.small && quiz_height(stage, whole, card.width, size) > card.height) {
    --size;
  }
  const QuizLayout layout(stage, whole, card.width, size);
  const int top = card.y + (card.height - layout.height) / 2;
  const auto placed = [&](Rect box) {
    return Rect{card.x + box.x, top + box.y, box.width, box.height};
  };
  paint_dial(picture, stage, placed(layout.dial), question);
  picture.add(fit_text(stage, question.explanation.empty() ? question.ask : question.explanation,
                       placed(layout.ask),
                       {.font = layout.ask_font, .color = stage.theme.text, .lines = 0}));
  for (std::size_t index = 0; index < layout.choices.size(); ++index) {
    paint_choice(picture, stage, layout, placed(layout.choices[index]), question, index);
  }
}

}  // namespace pathreel::paint
