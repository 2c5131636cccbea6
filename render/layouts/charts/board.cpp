#include "layouts/charts/board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "paint/card.hpp"
#include "paint/labels.hpp"
#include "paint/mark.hpp"
#include "paint/text.hpp"

namespace pathreel::paint::charts {

Rect Board::card(Rect rect) {
  drawing.add(card_box(stage, rect));
  return rect.inset(stage.metrics.gap * 5 / 4, stage.metrics.gap * 3 / 4);
}

Rect Board::caption(Rect inside, const std::string& title, const std::string& note) {
  const canvas::Font font{stage.metrics.body, canvas::Weight::bold};
  const canvas::Font plain{font.size, canvas::Weight::medium};
  Rect row = cut_top(inside, stage.type.line_height(font), stage.metrics.gap / 2);
  if (!note.empty()) {
    const int width = std::min(text_width(stage, note, plain), row.width * 2 / 3);
    drawing.add(fit_text(stage, note, cut_right(row, width, stage.metrics.gap),
                         {plain, stage.theme.muted, canvas::Align::right}));
  }
  drawing.add(fit_text(stage, title, row, {font, stage.theme.text}));
  return inside;
}

void Board::name(std::size_t entry, Rect box, const canvas::Font& font, Window window) {
  const int middle = box.y + box.height / 2;
  const double radius = font.size * 0.28;
  drawing.fade(
      entry_mark(stage.theme, colors[entry], {box.x + radius, static_cast<double>(middle)}, radius),
      window);
  cut_left(box, font.size);
  drawing.fade(on_middle(stage, Label(stage, entries, entry).cut_to(box.width, font),
                         {box.x, middle}, font, stage.theme.text),
               window);
}

int Board::name_width(const canvas::Font& font) const {
  int width = 0;
  for (const std::string& label : entries) {
    width = std::max(width, text_width(stage, one_line(label), font));
  }
  return width + font.size;
}

void Board::say(Rect area, const std::string& words) {
  drawing.add(fit_text(stage, words, area,
                       {{stage.metrics.body}, stage.theme.muted, canvas::Align::centre}));
}

void Board::rule(Rect rect) {
  const int least = std::max(1, stage.metrics.small / 18);
  drawing.add(
      canvas::Box{{rect.x, rect.y, std::max(rect.width, least), std::max(rect.height, least)},
                  stage.theme.raised});
}

void Board::too_small() const {
  const Size size = stage.storyboard.size;
  throw InputError(stage.scene.where,
                   fmt::format("a frame of {} × {} is too small for this chart; use a larger "
                               "video.size or fewer entries",
                               size.width, size.height));
}

std::string with_true_minus(std::string figure) {
  const std::size_t hyphen = figure.find('-');
  return hyphen == std::string::npos ? figure : figure.replace(hyphen, 1, "−");
}

Rect cut_top(Rect& area, int height, int gap) {
  const Rect piece{area.x, area.y, area.width, height};
  area.y += height + gap;
  area.height -= height + gap;
  return piece;
}

Rect cut_bottom(Rect& area, int height, int gap) {
  area.height -= height + gap;
  return {area.x, area.bottom() + gap, area.width, height};
}

Rect cut_left(Rect& area, int width, int gap) {
  const Rect piece{area.x, area.y, width, area.height};
  area.x += width + gap;
  area.width -= width + gap;
  return piece;
}

Rect cut_right(Rect& area, int width, int gap) {
  area.width -= width + gap;
  return {area.right() + gap, area.y, width, area.height};
}

Rect part_of(Rect area, bool across, std::size_t index, std::size_t count, int gap) {
  const int whole = (across ? area.width : area.height) + gap;
  const int start = whole * static_cast<int>(index) / static_cast<int>(count);
  const int length = whole * static_cast<int>(index + 1) / static_cast<int>(count) - start - gap;
  return across ? Rect{area.x + start, area.y, length, area.height}
                : Rect{area.x, area.y + start, area.width, length};
}

bool is_wide(Rect area) { return area.width * 2 >= area.height * 3; }

std::vector<double> nested_widths(const std::vector<std::vector<canvas::Vec>>& paths,
                                  double width) {
  const auto near = [width](canvas::Vec a, canvas::Vec b) {
    return std::hypot(a.x - b.x, a.y - b.y) < width * 1.5;
  };
  std::vector<double> widths;
  for (auto path = paths.begin(); path != paths.end(); ++path) {
    const auto over = std::count_if(path + 1, paths.end(), [&](const auto& later) {
      return std::equal(path->begin(), path->end(), later.begin(), later.end(), near);
    });
    // Two rims can be told apart; more would only make a bar of the line.
    const auto rims = static_cast<double>(over);
    widths.push_back(width * (1 + 1.4 * std::min(rims, 2.0) + 0.1 * std::max(rims - 2, 0.0)));
  }
  return widths;
}

}  // namespace pathreel::paint::charts
