#include "views/grid/overlays/rulers.hpp"

#include <algorithm>
#include <string>

#include "paint/text_fit.hpp"
#include "words/cell_names.hpp"

namespace pathreel::paint::grids {
namespace {

/// Whether the text holds something like "(2, 3)".
bool holds_cell(std::string_view text) {
  for (std::size_t open = text.find('('); open != std::string_view::npos;
       open = text.find('(', open + 1)) {
    const std::size_t close = text.find_first_not_of("0123456789, ", open + 1);
    if (close != std::string_view::npos && text[close] == ')' && text.find(',', open) < close) {
      return true;
    }
  }
  return false;
}

canvas::Font ruler_font(const SceneContext& context) {
  return {context.metrics.small, canvas::Weight::medium};
}

/// The least round stride at which labels of `length` pixels stay apart.
int ruler_stride(int length, double cell) {
  for (int power = 1;; power *= 10) {
    for (const int stride : {power, 2 * power, 5 * power}) {
      if (stride * cell >= length) {
        return stride;
      }
    }
  }
}

}  // namespace

bool names_cells(const SceneContext& context) {
  const timeline::SceneTexts& texts = context.texts;
  return std::any_of(texts.sayings.begin(), texts.sayings.end(), holds_cell) ||
         std::any_of(texts.questions.begin(), texts.questions.end(), [](const auto& question) {
           return holds_cell(question.ask) ||
                  std::any_of(question.choices.begin(), question.choices.end(), holds_cell) ||
                  holds_cell(question.explanation);
         });
}

Size ruler_room(const SceneContext& context, Size cells) {
  const canvas::Font font = ruler_font(context);
  return {
      text_width(context, words::row_name(context.scene.look.cell_names, cells.height - 1), font) +
          font.size / 3 + 2,
      font.size * 4 / 3};
}

void add_rulers(const GridFrame& frame) {
  const SceneContext& context = frame.context;
  const CellLayout& layout = frame.layout;
  const Rect map = layout.visible();
  const story::CellNames names = context.scene.look.cell_names;
  const Rect window = layout.window;
  const canvas::Font font = ruler_font(context);
  const Point current =
      frame.current == trace::no_node ? Point{-1, -1} : frame.grid.point(frame.current);
  // Only where there is time to read it does the current cell light its row and column.
  const auto color = [&](bool lit) {
    return lit && frame.calm ? context.theme.text : context.theme.muted;
  };
  const double cell = static_cast<double>(layout.bounds().width) / window.width;

  const int widest =
      text_width(context,
                 names == story::CellNames::xy ? std::to_string(window.right() - 1)
                                               : std::string(window.right() > 26 ? 2 : 1, 'M'),
                 font);
  const int across = ruler_stride(widest + font.size / 2, cell);
  for (int x = (window.x + across - 1) / across * across; x < window.right(); x += across) {
    const int middle = static_cast<int>(layout.centre({x, window.y}).x);
    if (middle >= map.x && (x == 0 || middle + widest / 2 <= map.right())) {
      frame.picture.add(on_baseline(context, words::column_name(names, x),
                                    {middle, map.y - font.size * 2 / 5}, font,
                                    color(x == current.x), canvas::Align::centre));
    }
  }
  const int down = ruler_stride(font.size * 6 / 5, cell);
  for (int y = (window.y + down - 1) / down * down; y < window.bottom(); y += down) {
    const int centre = static_cast<int>(layout.centre({window.x, y}).y);
    const int middle = std::max(centre, map.y + font.size / 4);
    if (centre >= map.y && (y == 0 || middle + font.size / 2 <= map.bottom())) {
      frame.picture.add(on_middle(context, words::row_name(names, y),
                                  {map.x - font.size / 3 - 1, middle}, font, color(y == current.y),
                                  canvas::Align::right));
    }
  }
}

}  // namespace pathreel::paint::grids
