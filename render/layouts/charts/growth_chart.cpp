#include <algorithm>
#include <cmath>

#include "layouts/charts/axis.hpp"
#include "layouts/charts/plots.hpp"
#include "paint/mark.hpp"
#include "paint/text.hpp"

namespace pathreel::paint::charts {
namespace {

using Curve = std::vector<std::optional<story::Estimate>>;

constexpr Window curves_window{0, 0.8};
constexpr Window curve_names_window{0.7, 0.95};
// Beyond this ratio the smaller means would all lie on a linear axis.
constexpr double logarithmic_ratio = 500;

// The runs of a curve between its gaps.
template <typename Value>
std::vector<std::vector<canvas::Vec>> strokes_of(const Curve& curve, const std::vector<double>& xs,
                                                 const Scale& y, Value value) {
  std::vector<std::vector<canvas::Vec>> strokes;
  for (std::size_t stop = 0; stop < curve.size(); ++stop) {
    if (curve[stop]) {
      if (stop == 0 || !curve[stop - 1]) {
        strokes.emplace_back();
      }
      strokes.back().push_back({xs[stop], std::clamp(y.at((*curve[stop]).*value), y.to, y.from)});
    }
  }
  return strokes;
}

void add_band(Board& board, const Curve& curve, Color color, const std::vector<double>& xs,
              const Scale& y, Rect swept) {
  const Color wash =
      style::with_alpha(color, std::min(0.2, 0.8 / static_cast<double>(board.entries.size())));
  const auto lows = strokes_of(curve, xs, y, &story::Estimate::low);
  auto highs = strokes_of(curve, xs, y, &story::Estimate::high);
  for (std::size_t run = 0; run < lows.size(); ++run) {
    highs[run].insert(highs[run].end(), lows[run].rbegin(), lows[run].rend());
    board.drawing.wipe(canvas::Polygon{highs[run], wash}, swept, curves_window);
  }
}

// The tops of lines that want these middles, in order. A crowd is centred on its mean.
std::vector<int> spread_lines(const std::vector<double>& middles, int line, Rect room) {
  // Less the lines above, the tops must not fall, so neighbours that do are pooled.
  std::vector<std::pair<double, int>> pools;
  for (int i = 0; i < std::ssize(middles); ++i) {
    std::pair pool{middles[i] - (i + 0.5) * line, 1};
    while (!pools.empty() && pools.back().first / pools.back().second > pool.first / pool.second) {
      pool = {pool.first + pools.back().first, pool.second + pools.back().second};
      pools.pop_back();
    }
    pools.push_back(pool);
  }
  const int lowest = room.bottom() - static_cast<int>(middles.size()) * line;
  std::vector<int> tops;
  for (const auto& [sum, count] : pools) {
    const int first =
        std::max(room.y, std::min(static_cast<int>(std::lround(sum / count)), lowest));
    for (int i = 0; i < count; ++i) {
      tops.push_back(first + static_cast<int>(tops.size()) * line);
    }
  }
  return tops;
}

// Each name is as near to its curve's end as the others allow.
void add_curve_names(Board& board, const std::vector<std::vector<canvas::Vec>>& paths, Rect room) {
  std::vector<std::pair<double, std::size_t>> ends;
  for (std::size_t entry = 0; entry < paths.size(); ++entry) {
    if (!paths[entry].empty()) {
      ends.emplace_back(paths[entry].back().y, entry);
    }
  }
  std::sort(ends.begin(), ends.end());
  const int line = board.line() + 1;
  std::vector<double> middles(ends.size());
  std::ranges::transform(ends, middles.begin(), [](const auto& end) { return end.first; });
  const std::vector<int> tops = spread_lines(middles, line, room);
  for (std::size_t i = 0; i < ends.size(); ++i) {
    const std::size_t entry = ends[i].second;
    const Rect box{room.x, tops[i], room.width, line};
    // Where colour is enough, a dot before the name would only look like one more point.
    if (board.stage.theme.shaped_marks) {
      board.name(entry, box, board.small(), curve_names_window);
    } else {
      const Color color = style::legible(board.colors[entry], board.stage.theme.panel);
      board.drawing.fade(fit_text(board.stage, board.entries[entry], box, {board.small(), color}),
                         curve_names_window);
    }
  }
}

std::vector<std::vector<canvas::Vec>> add_lines(Board& board, const std::vector<Curve>& curves,
                                                const std::vector<double>& xs, const Scale& y,
                                                Rect swept) {
  std::vector<std::vector<canvas::Vec>> paths(curves.size());
  for (std::size_t entry = 0; entry < curves.size(); ++entry) {
    add_band(board, curves[entry], board.colors[entry], xs, y, swept);
    for (const auto& stroke : strokes_of(curves[entry], xs, y, &story::Estimate::mean)) {
      paths[entry].insert(paths[entry].end(), stroke.begin(), stroke.end());
    }
  }
  const style::Theme& theme = board.stage.theme;
  const std::vector<double> widths = nested_widths(paths, board.stroke());
  for (std::size_t entry = 0; entry < curves.size(); ++entry) {
    const Color color = board.colors[entry];
    board.drawing.wipe(canvas::Lines{strokes_of(curves[entry], xs, y, &story::Estimate::mean),
                                     color, widths[entry]},
                       swept, curves_window);
    const double radius = widths[entry] / 2 + board.stroke() * (theme.shaped_marks ? 1.6 : 1);
    for (const canvas::Vec point : paths[entry]) {
      board.drawing.wipe(entry_mark(theme, color, point, radius), swept, curves_window);
    }
  }
  return paths;
}

}  // namespace

bool names_curves(const Board& board, Rect card) {
  return static_cast<int>(board.entries.size() + 5) * (board.line() + 1) <= card.height &&
         board.name_width(board.small()) * 4 <= card.width;
}

void add_curves(Board& board, const story::GrowthData& growth, const story::GrowthData::Plot& plot,
                Rect card) {
  Extent extent;
  for (const Curve& curve : plot.curves) {
    for (const std::optional<story::Estimate>& estimate : curve) {
      if (estimate) {
        extent.include(estimate->mean);
        extent.include(estimate->high);
      }
    }
  }
  const bool logarithmic =
      !extent.empty() && extent.low > 0 && extent.high / extent.low > logarithmic_ratio;
  Rect room = board.caption(board.card(card), plot.title + " against " + growth.key,
                            logarithmic ? "log scale" : "");
  if (extent.empty()) {
    board.say(room, "No path");
    return;
  }
  if (logarithmic) {
    extent = {extent.low / 1.5, extent.high * 1.5};
  } else {
    extent.include(0);
    extent = {extent.low < 0 ? extent.padded(0.06).low : 0, extent.padded(0.06).high};
  }
  const Metrics& metrics = board.stage.metrics;
  Rect area = room;
  cut_bottom(area, board.line(), metrics.gap / 2);
  const int name_width =
      board.name_width(board.small()) - (board.stage.theme.shaped_marks ? 0 : metrics.small);
  const Rect names = cut_right(area, names_curves(board, card) ? name_width : 0, metrics.gap / 2);
  const Scale y = add_y_axis(board, area, extent, logarithmic);

  const Scale x{{growth.stops.front().at, growth.stops.back().at},
                static_cast<double>(area.x + metrics.small),
                static_cast<double>(area.right() - metrics.small / 2.0)};
  std::vector<Tick> ticks;
  std::vector<double> xs;
  for (const story::GrowthData::Stop& stop : growth.stops) {
    ticks.push_back({stop.at, stop.label});
    xs.push_back(x.at(stop.at));
  }
  cut_left(room, area.x - room.x);
  add_x_axis(board, area, room, x, ticks);
  const auto paths = add_lines(board, plot.curves, xs, y, area.inset(0, -metrics.small));
  if (!names.empty()) {
    add_curve_names(board, paths, names);
  }
}

}  // namespace pathreel::paint::charts
