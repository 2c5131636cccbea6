#include "layouts/parts/cue_band.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/error.hpp"
#include "base/text.hpp"
#include "paint/card.hpp"
#include "paint/lit_names.hpp"
#include "paint/scene_context.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint {
namespace {

/// A dial, the question and its choices: in one row if they fit, or else the choices below.
struct QuizLayout {
  QuizLayout(const SceneContext& context, const timeline::Question& question, int width, int size)
      : ask_font{size, canvas::Weight::bold},
        choice_font{std::max(context.metrics.small, size * 7 / 8), canvas::Weight::medium},
        pad(choice_font.size / 2),
        letter(timeline::has_lettered_choices(question) ? 0 : choice_font.size * 5 / 4) {
    const int gap = context.metrics.gap;
    const int edge = gap * 3 / 4;
    dial = {gap, edge, size * 15 / 8, size * 15 / 8};
    const int left = dial.right() + gap;
    const int room = std::max(1, width - gap - left);
    const Size flowed = flow(context, question, room);
    const auto asking = [&](int wrap) {
      return std::max(context.type.measure(question.ask, ask_font, wrap).height,
                      context.type.measure(question.explanation, ask_font, wrap).height);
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

  Size flow(const SceneContext& context, const timeline::Question& question, int room) {
    Point next;
    Rect all;
    for (const std::string& choice : question.choices) {
      const int around = 2 * pad + letter;
      const Size text = context.type.measure(choice, choice_font, std::max(1, room - around - 1));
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
  int letter;  ///< The width kept for a choice's letter; 0 where choices have none.
  Rect dial;
  Rect ask;
  std::vector<Rect> choices;
  int height = 0;
};

/// The scene's own copy of a question has its answer, so the card keeps its shape when that
/// appears.
const timeline::Question& answered(const SceneContext& context,
                                   const timeline::Question& question) {
  for (const timeline::Question& known : context.texts.questions) {
    if (question.unanswered && known.ask == question.ask && known.choices == question.choices) {
      return known;
    }
  }
  return question;
}

void paint_dial(canvas::Picture& picture, const SceneContext& context, Rect box,
                const timeline::Question& question) {
  const canvas::Vec centre{box.x + box.width / 2.0, box.y + box.height / 2.0};
  const double stroke = box.width / 10.0;
  const double radius = (box.width - stroke) / 2;
  const auto at = [&](double x, double y) {
    return canvas::Vec{centre.x + x * radius, centre.y + y * radius};
  };
  if (!question.unanswered) {
    picture.add(canvas::Circle{centre, box.width / 2.0, context.theme.good});
    picture.add(canvas::Lines{{{at(-0.45, 0.03), at(-0.12, 0.36), at(0.47, -0.32)}},
                              style::ink_on(context.theme, context.theme.good),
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
  picture.add(canvas::Circle{centre, radius, {}, context.theme.raised, stroke});
  picture.add(canvas::Lines{{std::move(arc)}, context.theme.highlight, stroke});
  const auto seconds = std::max(1, static_cast<int>(std::ceil(question.seconds_left)));
  const int size = std::max(context.metrics.small, box.width * (seconds < 100 ? 9 : 7) / 20);
  picture.add(on_middle(context, std::to_string(seconds),
                        {box.x + box.width / 2, box.y + box.height / 2},
                        {size, canvas::Weight::bold}, context.theme.text, canvas::Align::centre));
}

void paint_choice(canvas::Picture& picture, const SceneContext& context, const QuizLayout& layout,
                  Rect box, const timeline::Question& question, std::size_t index) {
  const style::Theme& theme = context.theme;
  const bool right = question.answer == index;
  const bool wrong = question.answer && !right;
  const Color fill = right ? theme.good : (wrong ? theme.panel : theme.raised);
  const Color ink = wrong ? theme.muted : style::ink_on(theme, fill);
  picture.add(canvas::Box{box, fill, static_cast<double>(layout.pad) * 0.7,
                          wrong ? theme.raised : Color{}, wrong ? 1.0 : 0.0});
  const Point at{box.x + layout.pad, box.y + layout.pad / 2};
  const Color lit = question.answer ? ink : style::legible(theme.highlight, fill);
  if (layout.letter > 0) {
    picture.add(canvas::Text{
        timeline::choice_letter(index), at, {layout.choice_font.size, canvas::Weight::bold}, lit});
  }
  picture.add(canvas::Text{question.choices[index],
                           {at.x + layout.letter, at.y},
                           layout.choice_font,
                           layout.letter > 0 ? ink : lit,
                           canvas::Align::left,
                           box.width - 2 * layout.pad - layout.letter});
}

/// The height of a question's card with type of `size`, whether it stands or is answered.
int quiz_height(const SceneContext& context, const timeline::Question& question, int width,
                int size) {
  return QuizLayout(context, question, width, size).height;
}

/// Draws a question on its card, with type of at most `size`.
void paint_quiz(canvas::Picture& picture, const SceneContext& context, Rect card,
                const timeline::Question& question, int size) {
  const timeline::Question& whole = answered(context, question);
  while (size > context.metrics.small &&
         quiz_height(context, whole, card.width, size) > card.height) {
    --size;
  }
  const QuizLayout layout(context, whole, card.width, size);
  const int top = card.y + (card.height - layout.height) / 2;
  const auto placed = [&](Rect box) {
    return Rect{card.x + box.x, top + box.y, box.width, box.height};
  };
  paint_dial(picture, context, placed(layout.dial), question);
  const canvas::Text text = fit_text(
      context, question.explanation.empty() ? question.ask : question.explanation,
      placed(layout.ask), {.font = layout.ask_font, .color = context.theme.text, .lines = 0});
  // The answer's node has a ring, and is not expanded yet.
  picture.add(with_names_lit(text, with_current_as(question.mentions, words::MentionRole::frontier),
                             context.theme, context.theme.panel));
  for (std::size_t index = 0; index < layout.choices.size(); ++index) {
    paint_choice(picture, context, layout, placed(layout.choices[index]), question, index);
  }
}

Rect saying_box(const SceneContext& context, Rect band) {
  return band.inset(2 * context.metrics.gap, context.metrics.gap * 3 / 4);
}

/// Type shrinks to keep words within a fifth of the frame, and at its smallest may take half.
template <typename Measure>
int height_for(const SceneContext& context, const std::string& words, Measure height_at) {
  const Size frame = context.storyboard.size;
  int size = speech_size(context);
  while (size > context.metrics.small && height_at(size) > frame.height / 5) {
    --size;
  }
  if (height_at(size) > frame.height / 2) {
    throw InputError(context.scene.where,
                     fmt::format("{} is too long for a {} frame; shorten it, or share it "
                                 "among several cues",
                                 in_quotes(words), frame_in_words(context.storyboard)));
  }
  return height_at(size);
}

}  // namespace

int words_height(const SceneContext& context, int width) {
  const Rect box = saying_box(context, {0, 0, width, 0});
  int height = 0;
  for (const std::string& saying : context.texts.sayings) {
    height = std::max(height, height_for(context, saying, [&](int size) {
                        const canvas::Font font{size, canvas::Weight::medium};
                        return context.type.measure(saying, font, box.width).height + 2 * box.y;
                      }));
  }
  for (const timeline::Question& question : context.texts.questions) {
    height = std::max(height, height_for(context, question.ask, [&](int size) {
                        return quiz_height(context, question, width, size);
                      }));
  }
  return height + height % 2;
}

int band_height(const SceneContext& context) {
  const bool explains = context.scene.show == story::Show::search &&
                        context.scene.look.layout == story::Layout::explain &&
                        context.scene.look.carving != story::Carving::only;
  return explains ? 0 : words_height(context, context.area.width);
}

void paint_band(canvas::Picture& picture, const SceneContext& context, Rect band,
                const timeline::Moment& moment) {
  if (band.empty() || (moment.say.empty() && !moment.question)) {
    return;
  }
  canvas::Box card = card_box(context, band);
  card.outline = context.theme.highlight;
  card.outline_width = std::max(1, context.metrics.gap / 8);
  picture.add(card);
  if (moment.question) {
    paint_quiz(picture, context, band, *moment.question, speech_size(context));
    return;
  }
  const canvas::Text text = fit_text(context, moment.say, saying_box(context, band),
                                     {.font = {speech_size(context), canvas::Weight::medium},
                                      .color = context.theme.text,
                                      .align = canvas::Align::centre,
                                      .lines = 0});
  picture.add(with_places_lit(balanced(context, text), moment.highlights,
                              style::legible(context.theme.highlight, context.theme.panel)));
}

}  // namespace pathreel::paint
