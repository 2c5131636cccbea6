#include "layouts/charts/chart_canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "layouts/picture_blend.hpp"
#include "paint/card.hpp"
#include "paint/entry_label.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint::charts {
namespace {

canvas::Shape shrunk(canvas::Shape shape, canvas::Vec origin, double share) {
  const auto pull = [&](canvas::Vec& point) {
    point = {std::lerp(origin.x, point.x, share), std::lerp(origin.y, point.y, share)};
  };
  if (auto* circle = std::get_if<canvas::Circle>(&shape)) {
    pull(circle->centre);
    circle->radius *= share;
  } else if (auto* polygon = std::get_if<canvas::Polygon>(&shape)) {
    std::for_each(polygon->corners.begin(), polygon->corners.end(), pull);
  }
  return shape;
}

}  // namespace

EntranceSpan EntranceSpan::turn(std::size_t index, std::size_t count) const {
  const double half = (to - from) / 2;
  const double start = from + half * static_cast<double>(index) / static_cast<double>(count);
  return {start, start + half};
}

void Drawing::add(canvas::Shape shape) { fade(std::move(shape), {}); }

void Drawing::fade(canvas::Shape shape, EntranceSpan window) {
  parts_.push_back({std::move(shape), window});
}

void Drawing::wipe(canvas::Shape shape, Rect area, EntranceSpan window) {
  parts_.push_back({std::move(shape), window, Motion::wipe, area});
}

void Drawing::grow(canvas::Shape shape, canvas::Vec origin, EntranceSpan window) {
  parts_.push_back({std::move(shape), window, Motion::grow, {}, origin});
}

void Drawing::paint(canvas::Picture& picture, double entrance, bool fades) const {
  for (const Part& part : parts_) {
    if (entrance >= part.window.to) {
      picture.add(part.shape);
      continue;
    }
    if (entrance <= part.window.from) {
      continue;
    }
    const double share = (entrance - part.window.from) / (part.window.to - part.window.from);
    if (part.way == Motion::wipe) {
      Rect uncovered = part.area;
      uncovered.width = static_cast<int>(uncovered.width * share);
      picture.add(part.shape, uncovered);
    } else if (part.way == Motion::grow) {
      picture.add(shrunk(part.shape, part.origin, share * (2 - share)));
    } else if (fades) {
      picture.add(translucent(part.shape, share));
    } else if (share >= 0.5) {
      picture.add(part.shape);
    }
  }
}

Rect ChartCanvas::card(Rect rect) {
  drawing.add(card_box(context, rect));
  return rect.inset(context.metrics.gap * 5 / 4, context.metrics.gap * 3 / 4);
}

Rect ChartCanvas::caption(Rect inside, const std::string& title, const std::string& note) {
  const canvas::Font font{context.metrics.body, canvas::Weight::bold};
  const canvas::Font plain{font.size, canvas::Weight::medium};
  Rect row = cut_top(inside, context.type.line_height(font), context.metrics.gap / 2);
  if (!note.empty()) {
    const int width = std::min(text_width(context, note, plain), row.width * 2 / 3);
    drawing.add(fit_text(context, note, cut_right(row, width, context.metrics.gap),
                         {plain, context.theme.muted, canvas::Align::right}));
  }
  drawing.add(fit_text(context, title, row, {font, context.theme.text}));
  return inside;
}

void ChartCanvas::name(std::size_t entry, Rect box, const canvas::Font& font, EntranceSpan window) {
  const int middle = box.y + box.height / 2;
  const double radius = font.size * 0.28;
  drawing.fade(entry_mark(context.theme, colors[entry],
                          {box.x + radius, static_cast<double>(middle)}, radius),
               window);
  cut_left(box, font.size);
  drawing.fade(on_middle(context, Label(context, entries, entry).cut_to(box.width, font),
                         {box.x, middle}, font, context.theme.text),
               window);
}

int ChartCanvas::name_width(const canvas::Font& font) const {
  int width = 0;
  for (const std::string& label : entries) {
    width = std::max(width, text_width(context, one_line(label), font));
  }
  return width + font.size;
}

void ChartCanvas::say(Rect area, const std::string& words) {
  drawing.add(fit_text(context, words, area,
                       {{context.metrics.body}, context.theme.muted, canvas::Align::centre}));
}

void ChartCanvas::rule(Rect rect) {
  const int least = std::max(1, context.metrics.small / 18);
  drawing.add(
      canvas::Box{{rect.x, rect.y, std::max(rect.width, least), std::max(rect.height, least)},
                  context.theme.raised});
}

void ChartCanvas::too_small() const {
  throw InputError(context.scene.where,
                   fmt::format("a frame of {} is too small for this chart; use a larger "
                               "video.size or fewer entries{}",
                               frame_in_words(context.storyboard),
                               context.scene.look.measures.size() > 1 ? " or measures" : ""));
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
    // Two wider lines under a line can be told apart; more would only turn it into a bar.
    const auto rims = static_cast<double>(over);
    widths.push_back(width * (1 + 1.4 * std::min(rims, 2.0) + 0.1 * std::max(rims - 2, 0.0)));
  }
  return widths;
}

}  // namespace pathreel::paint::charts
