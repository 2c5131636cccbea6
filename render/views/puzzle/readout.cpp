#include "views/puzzle/readout.hpp"

#include <algorithm>

#include "paint/text.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

using canvas::Font;
using canvas::Weight;

/// The room for each part of the widest figure. A value has room for two digits at least, so that
/// what follows it stands still.
struct FigureWidths {
  int name = 0;
  int value = 0;
  int note = 0;
};

int value_width(const Stage& stage, const Figure& figure, int size) {
  const Font font{size, Weight::bold};
  const std::size_t of = figure.value.find(" of ");
  const std::string widest =
      of == std::string::npos ? "00" : figure.value.substr(of + 4) + figure.value.substr(of);
  return std::max(text_width(stage, figure.value, font), text_width(stage, widest, font));
}

FigureWidths widths_of(const Stage& stage, std::span<const Figure> figures, int size) {
  FigureWidths widths;
  for (const Figure& figure : figures) {
    widths.name = std::max(widths.name, text_width(stage, figure.name, {size}) + size * 2 / 5);
    widths.value = std::max(widths.value, value_width(stage, figure, size));
    widths.note = std::max(widths.note, text_width(stage, figure.note, {stage.metrics.small}));
  }
  return widths;
}

void add_figure(canvas::Picture& picture, const Stage& stage, const Figure& figure, Point at,
                int size, const FigureWidths& widths) {
  picture.add(canvas::Text{figure.name, at, {size}, stage.theme.muted});
  picture.add(canvas::Text{figure.value,
                           {at.x + widths.name + widths.value, at.y},
                           {size, Weight::bold},
                           stage.theme.text,
                           canvas::Align::right});
}

void add_title(canvas::Picture& picture, const Stage& stage, const Exhibit& exhibit, Rect box,
               canvas::Align align) {
  const Font font{stage.metrics.small, Weight::medium};
  for (const std::string* title : {&exhibit.title, &exhibit.short_title}) {
    if (text_width(stage, *title, font) <= box.width) {
      const int x = align == canvas::Align::centre ? box.x + box.width / 2 : box.x;
      picture.add(canvas::Text{*title, {x, box.y}, font, stage.theme.muted, align});
      return;
    }
  }
}

void paint_strip(canvas::Picture& picture, const Stage& stage, Rect box, const Exhibit& exhibit) {
  const int title_height = stage.type.line_height({stage.metrics.small});
  const bool titled = box.height >= 2 * title_height;
  if (titled) {
    add_title(picture, stage, exhibit, box, canvas::Align::centre);
  }
  std::vector<Figure> figures = exhibit.figures;
  const auto space_between = [](int size) { return size - 5; };
  const auto width_at = [&](int size) {
    int width = -space_between(size);
    for (const Figure& figure : figures) {
      const FigureWidths widths = widths_of(stage, {&figure, 1}, size);
      width += widths.name + widths.value + space_between(size);
    }
    return width;
  };
  while (!figures.empty() && width_at(stage.metrics.small) > box.width) {
    const std::size_t total = figures.back().value.find(" of ");
    if (figures.size() == 1 && total != std::string::npos) {
      figures.back().value.resize(total);
    } else {
      figures.pop_back();
    }
  }
  int size = stage.metrics.title;
  const int height = box.height - (titled ? title_height : 0);
  while (size > stage.metrics.small &&
         (stage.type.line_height({size}) > height || width_at(size) > box.width)) {
    --size;
  }
  Point at{box.x + (box.width - width_at(size)) / 2, box.y + (titled ? title_height : 0)};
  for (const Figure& figure : figures) {
    const FigureWidths widths = widths_of(stage, {&figure, 1}, size);
    // A short value stays by its own name, and does not drift towards the next.
    add_figure(picture, stage, figure, at, size,
               {widths.name, text_width(stage, figure.value, {size, Weight::bold})});
    at.x += widths.name + widths.value + space_between(size);
  }
}

void paint_goal(canvas::Picture& picture, const Stage& stage, const worlds::Puzzle& puzzle,
                Rect box, int most_width) {
  const Font font{stage.metrics.small, Weight::medium};
  const int label = text_width(stage, "Goal", font) + stage.metrics.gap;
  const int wanted = std::max(most_width, BoardArt::least_numbered(stage, puzzle).width);
  const BoardArt art(stage, puzzle, {std::min(box.width - label, wanted), box.height});
  if (art.numbered()) {
    const Point at{box.x + label, box.bottom() - art.size().height};
    picture.add(
        on_middle(stage, "Goal", {box.x, at.y + art.size().height / 2}, font, stage.theme.muted));
    art.paint(picture, at, puzzle.goal, {});
  }
}

void paint_column(canvas::Picture& picture, const Stage& stage, const worlds::Puzzle& puzzle,
                  const Layout& layout, const Exhibit& exhibit) {
  constexpr int rows = 3;
  const Rect box = layout.readout;
  const int small = stage.metrics.small;
  add_title(picture, stage, exhibit, box, canvas::Align::left);
  const int top =
      box.y + stage.type.line_height({small}) + (box.height >= 8 * small ? small / 4 : 0);
  int size = std::clamp(box.height / 11, stage.metrics.heading, stage.metrics.title);
  while (size > small && top + rows * stage.type.line_height({size}) > box.bottom()) {
    --size;
  }
  const int pitch = stage.type.line_height({size});
  FigureWidths widths = widths_of(stage, exhibit.figures, size);
  while (size > small && widths.name + widths.value > box.width) {
    widths = widths_of(stage, exhibit.figures, --size);
  }
  const int notes = widths.name + widths.value + size / 2;
  Point at{box.x, top};
  for (const Figure& figure : exhibit.figures) {
    if (widths.name + widths.value <= box.width) {
      add_figure(picture, stage, figure, at, size, widths);
    }
    if (!figure.note.empty() && notes + widths.note <= box.width) {
      picture.add(on_baseline(stage, figure.note,
                              {box.x + notes, at.y + stage.type.baseline({size})}, {small},
                              stage.theme.muted));
    }
    at.y += pitch;
  }
  const int used = top + rows * pitch + small / 2;
  paint_goal(picture, stage, puzzle, {box.x, used, box.width, box.bottom() - used},
             layout.board.width * 2 / 5);
}

}  // namespace

void paint_readout(canvas::Picture& picture, const Stage& stage, const worlds::Puzzle& puzzle,
                   const Layout& layout, const Exhibit& exhibit) {
  if (layout.readout.empty()) {
    return;
  }
  if (layout.readout_beside) {
    paint_column(picture, stage, puzzle, layout, exhibit);
  } else {
    paint_strip(picture, stage, layout.readout, exhibit);
  }
}

}  // namespace pathreel::paint::puzzles
