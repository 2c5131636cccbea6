#include "layouts/charts/growth_chart.hpp"

#include <algorithm>
#include <cmath>

#include "language/phrase.hpp"
#include "layouts/charts/axis.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint::charts {
namespace {

using Curve = std::vector<std::optional<story::Estimate>>;

constexpr EntranceSpan curves_window{0, 0.8};
constexpr EntranceSpan curve_names_window{0.7, 0.95};
// Beyond this ratio the smaller means would all lie on a linear axis.
constexpr double logarithmic_ratio = 500;

// The runs of a curve between its gaps.
template <typename Value>
std::vector<std::vector<canvas::Vec>> strokes_of(const Curve& curve, const std::vector<double>& xs,
                                                 const AxisScale& y, Value value) {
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

void add_band(ChartCanvas& chart, const Curve& curve, Color color, const std::vector<double>& xs,
              const AxisScale& y, Rect swept) {
  const Color wash =
      style::with_alpha(color, std::min(0.2, 0.8 / static_cast<double>(chart.entries.size())));
  const auto lows = strokes_of(curve, xs, y, &story::Estimate::low);
  auto highs = strokes_of(curve, xs, y, &story::Estimate::high);
  for (std::size_t run = 0; run < lows.size(); ++run) {
    highs[run].insert(highs[run].end(), lows[run].rbegin(), lows[run].rend());
    chart.drawing.wipe(canvas::Polygon{highs[run], wash}, swept, curves_window);
  }
}

// The tops of lines that want these middles, in order. A crowd is centred on its mean.
std::vector<int> spread_lines(const std::vector<double>& middles, int line, Rect room) {
  // Lines that would overlap are pooled into a group, which is then placed as one.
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
void add_curve_names(ChartCanvas& chart, const std::vector<std::vector<canvas::Vec>>& paths,
                     Rect room) {
  std::vector<std::pair<double, std::size_t>> ends;
  for (std::size_t entry = 0; entry < paths.size(); ++entry) {
    if (!paths[entry].empty()) {
      ends.emplace_back(paths[entry].back().y, entry);
    }
  }
  std::sort(ends.begin(), ends.end());
  const int line = chart.line() + 1;
  std::vector<double> middles(ends.size());
  std::ranges::transform(ends, middles.begin(), [](const auto& end) { return end.first; });
  const std::vector<int> tops = spread_lines(middles, line, room);
  for (std::size_t i = 0; i < ends.size(); ++i) {
    const std::size_t entry = ends[i].second;
    const Rect box{room.x, tops[i], room.width, line};
    // Where colour is enough, a dot before the name would only look like one more point.
    if (chart.context.theme.shaped_marks) {
      chart.name(entry, box, chart.small(), curve_names_window);
    } else {
      const Color color = style::legible(chart.colors[entry], chart.context.theme.panel);
      chart.drawing.fade(fit_text(chart.context, chart.entries[entry], box, {chart.small(), color}),
                         curve_names_window);
    }
  }
}

std::vector<std::vector<canvas::Vec>> add_lines(ChartCanvas& chart,
                                                const std::vector<Curve>& curves,
                                                const std::vector<double>& xs, const AxisScale& y,
                                                Rect swept) {
  std::vector<std::vector<canvas::Vec>> paths(curves.size());
  for (std::size_t entry = 0; entry < curves.size(); ++entry) {
    add_band(chart, curves[entry], chart.colors[entry], xs, y, swept);
    for (const auto& stroke : strokes_of(curves[entry], xs, y, &story::Estimate::mean)) {
      paths[entry].insert(paths[entry].end(), stroke.begin(), stroke.end());
    }
  }
  const style::Theme& theme = chart.context.theme;
  const std::vector<double> widths = nested_widths(paths, chart.stroke());
  for (std::size_t entry = 0; entry < curves.size(); ++entry) {
    const Color color = chart.colors[entry];
    chart.drawing.wipe(canvas::Lines{strokes_of(curves[entry], xs, y, &story::Estimate::mean),
                                     color, widths[entry]},
                       swept, curves_window);
    const double radius = widths[entry] / 2 + chart.stroke() * (theme.shaped_marks ? 1.6 : 1);
    for (const canvas::Vec point : paths[entry]) {
      chart.drawing.wipe(entry_mark(theme, color, point, radius), swept, curves_window);
    }
  }
  return paths;
}

// A mark with its interval for each entry and stop. The entries of a stop stand side by side.
std::vector<std::vector<canvas::Vec>> add_separate_marks(ChartCanvas& chart,
                                                         const std::vector<Curve>& curves,
                                                         const std::vector<double>& xs,
                                                         const AxisScale& y, Rect swept) {
  const auto count = static_cast<double>(curves.size());
  const double pitch =
      std::min(0.6 * swept.width / static_cast<double>(xs.size()) / count, 8.0 * chart.stroke());
  const auto level = [&](double value) { return std::clamp(y.at(value), y.to, y.from); };
  std::vector<std::vector<canvas::Vec>> marks(curves.size());
  for (std::size_t entry = 0; entry < curves.size(); ++entry) {
    const Color color = chart.colors[entry];
    for (std::size_t stop = 0; stop < xs.size(); ++stop) {
      const std::optional<story::Estimate>& estimate = curves[entry][stop];
      if (!estimate) {
        continue;
      }
      const double x = xs[stop] + pitch * (static_cast<double>(entry) - (count - 1) / 2);
      const std::vector<canvas::Vec> interval{{x, level(estimate->low)},
                                              {x, level(estimate->high)}};
      marks[entry].push_back({x, level(estimate->mean)});
      chart.drawing.wipe(canvas::Lines{{interval}, color, chart.stroke()}, swept, curves_window);
      chart.drawing.wipe(
          entry_mark(chart.context.theme, color, marks[entry].back(), 2 * chart.stroke()), swept,
          curves_window);
    }
  }
  return marks;
}

}  // namespace

bool names_curves(const ChartCanvas& chart, Rect card) {
  return static_cast<int>(chart.entries.size() + 5) * (chart.line() + 1) <= card.height &&
         chart.name_width(chart.small()) * 4 <= card.width;
}

void add_curves(ChartCanvas& chart, const story::GrowthData& growth,
                const story::GrowthData::Plot& plot, Rect card) {
  AxisRange extent;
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
  Rect room = chart.caption(chart.card(card),
                            phrase("chart.against", {{"measure", plot.title}, {"key", growth.key}}),
                            logarithmic ? phrase("chart.log_scale") : "");
  if (extent.empty()) {
    chart.say(room, plot.if_empty);
    return;
  }
  if (logarithmic) {
    extent = {extent.low / 1.5, extent.high * 1.5};
  } else {
    extent.include(0);
    extent = {extent.low < 0 ? extent.padded(0.06).low : 0, extent.padded(0.06).high};
  }
  const Metrics& metrics = chart.context.metrics;
  Rect area = room;
  // A mark at nought reaches below the plot.
  cut_bottom(area, chart.line(), std::max(metrics.gap / 2, metrics.small / 2));
  const int name_width =
      chart.name_width(chart.small()) - (chart.context.theme.shaped_marks ? 0 : metrics.small);
  const Rect names = cut_right(area, names_curves(chart, card) ? name_width : 0, metrics.gap / 2);
  const AxisScale y = add_y_axis(chart, area, extent, logarithmic);

  const double margin = growth.joined ? 0 : 0.5;
  const AxisScale x{{growth.stops.front().at - margin, growth.stops.back().at + margin},
                    static_cast<double>(area.x + metrics.small),
                    static_cast<double>(area.right() - metrics.small / 2.0)};
  std::vector<Tick> ticks;
  std::vector<double> xs;
  for (const story::GrowthData::Stop& stop : growth.stops) {
    ticks.push_back({stop.at, stop.label});
    xs.push_back(x.at(stop.at));
  }
  cut_left(room, area.x - room.x);
  add_x_axis(chart, area, room, x, ticks);
  const auto paths = (growth.joined ? add_lines : add_separate_marks)(
      chart, plot.curves, xs, y, area.inset(0, -metrics.small));
  if (!names.empty()) {
    add_curve_names(chart, paths, names);
  }
}

}  // namespace pathreel::paint::charts
