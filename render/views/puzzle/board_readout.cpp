#include "views/puzzle/board_readout.hpp"

#include <algorithm>

#include "language/phrase.hpp"
#include "paint/text_fit.hpp"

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

std::string share_text(const std::string& part, const std::string& whole) {
  return whole.empty() ? part : phrase("number.share", {{"part", part}, {"whole", whole}});
}

int value_width(const SceneContext& context, const BoardFigure& figure, int size) {
  const Font font{size, Weight::bold};
  const std::string widest = figure.whole.empty() ? "00" : share_text(figure.whole, figure.whole);
  return std::max(text_width(context, share_text(figure.value, figure.whole), font),
                  text_width(context, widest, font));
}

FigureWidths widths_of(const SceneContext& context, std::span<const BoardFigure> figures,
                       int size) {
  FigureWidths widths;
  for (const BoardFigure& figure : figures) {
    widths.name = std::max(widths.name, text_width(context, figure.name, {size}) + size * 2 / 5);
    widths.value = std::max(widths.value, value_width(context, figure, size));
    widths.note = std::max(widths.note, text_width(context, figure.note, {context.metrics.small}));
  }
  return widths;
}

void add_figure(canvas::Picture& picture, const SceneContext& context, const BoardFigure& figure,
                Point at, int size, const FigureWidths& widths) {
  picture.add(canvas::Text{figure.name, at, {size}, context.theme.muted});
  picture.add(canvas::Text{share_text(figure.value, figure.whole),
                           {at.x + widths.name + widths.value, at.y},
                           {size, Weight::bold},
                           context.theme.text,
                           canvas::Align::right});
}

void add_title(canvas::Picture& picture, const SceneContext& context, const ShownBoard& shown,
               Rect box, canvas::Align align) {
  const Font font{context.metrics.small, Weight::medium};
  for (const std::string* title : {&shown.title, &shown.short_title}) {
    if (text_width(context, *title, font) <= box.width) {
      const int x = align == canvas::Align::centre ? box.x + box.width / 2 : box.x;
      picture.add(canvas::Text{*title, {x, box.y}, font, context.theme.muted, align});
      return;
    }
  }
}

void paint_strip(canvas::Picture& picture, const SceneContext& context, Rect box,
                 const ShownBoard& shown) {
  const int title_height = context.type.line_height({context.metrics.small});
  const bool titled = box.height >= 2 * title_height;
  if (titled) {
    add_title(picture, context, shown, box, canvas::Align::centre);
  }
  std::vector<BoardFigure> figures = shown.figures;
  const auto space_between = [](int size) { return size - 5; };
  const auto width_at = [&](int size) {
    int width = -space_between(size);
    for (const BoardFigure& figure : figures) {
      const FigureWidths widths = widths_of(context, {&figure, 1}, size);
      width += widths.name + widths.value + space_between(size);
    }
    return width;
  };
  while (!figures.empty() && width_at(context.metrics.small) > box.width) {
    if (figures.size() == 1 && !figures.back().whole.empty()) {
      figures.back().whole.clear();
    } else {
      figures.pop_back();
    }
  }
  int size = context.metrics.title;
  const int height = box.height - (titled ? title_height : 0);
  while (size > context.metrics.small &&
         (context.type.line_height({size}) > height || width_at(size) > box.width)) {
    --size;
  }
  Point at{box.x + (box.width - width_at(size)) / 2, box.y + (titled ? title_height : 0)};
  for (const BoardFigure& figure : figures) {
    const FigureWidths widths = widths_of(context, {&figure, 1}, size);
    // A short value stays by its own name, and does not drift towards the next.
    add_figure(picture, context, figure, at, size,
               {widths.name,
                text_width(context, share_text(figure.value, figure.whole), {size, Weight::bold})});
    at.x += widths.name + widths.value + space_between(size);
  }
}

void paint_goal(canvas::Picture& picture, const SceneContext& context, const worlds::Puzzle& puzzle,
                Rect box, int most_width) {
  const Font font{context.metrics.small, Weight::medium};
  const int label = text_width(context, phrase("board.goal"), font) + context.metrics.gap;
  const int wanted = std::max(most_width, BoardPainter::least_numbered(context, puzzle).width);
  const BoardPainter art(context, puzzle, {std::min(box.width - label, wanted), box.height});
  if (art.numbered()) {
    const Point at{box.x + label, box.bottom() - art.size().height};
    picture.add(on_middle(context, phrase("board.goal"), {box.x, at.y + art.size().height / 2},
                          font, context.theme.muted));
    art.paint(picture, at, puzzle.goal, {});
  }
}

void paint_column(canvas::Picture& picture, const SceneContext& context,
                  const worlds::Puzzle& puzzle, const PuzzleLayout& layout,
                  const ShownBoard& shown) {
  constexpr int rows = 3;
  const Rect box = layout.readout;
  const int small = context.metrics.small;
  add_title(picture, context, shown, box, canvas::Align::left);
  const int top =
      box.y + context.type.line_height({small}) + (box.height >= 8 * small ? small / 4 : 0);
  int size = std::clamp(box.height / 11, context.metrics.heading, context.metrics.title);
  while (size > small && top + rows * context.type.line_height({size}) > box.bottom()) {
    --size;
  }
  const int pitch = context.type.line_height({size});
  FigureWidths widths = widths_of(context, shown.figures, size);
  while (size > small && widths.name + widths.value > box.width) {
    widths = widths_of(context, shown.figures, --size);
  }
  const int notes = widths.name + widths.value + size / 2;
  Point at{box.x, top};
  for (const BoardFigure& figure : shown.figures) {
    if (widths.name + widths.value <= box.width) {
      add_figure(picture, context, figure, at, size, widths);
    }
    if (!figure.note.empty() && notes + widths.note <= box.width) {
      picture.add(on_baseline(context, figure.note,
                              {box.x + notes, at.y + context.type.baseline({size})}, {small},
                              context.theme.muted));
    }
    at.y += pitch;
  }
  const int used = top + rows * pitch + small / 2;
  paint_goal(picture, context, puzzle, {box.x, used, box.width, box.bottom() - used},
             layout.board.width * 2 / 5);
}

}  // namespace

void paint_readout(canvas::Picture& picture, const SceneContext& context,
                   const worlds::Puzzle& puzzle, const PuzzleLayout& layout,
                   const ShownBoard& shown) {
  if (layout.readout.empty()) {
    return;
  }
  if (layout.readout_beside) {
    paint_column(picture, context, puzzle, layout, shown);
  } else {
    paint_strip(picture, context, layout.readout, shown);
  }
}

}  // namespace pathreel::paint::puzzles
