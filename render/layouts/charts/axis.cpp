#include "layouts/charts/axis.hpp"

#include <algorithm>
#include <cmath>

#include "paint/numbers.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint::charts {
namespace {

int widest_tick(const ChartCanvas& chart, const std::vector<Tick>& ticks) {
  int width = 0;
  for (const Tick& tick : ticks) {
    width = std::max(width, text_width(chart.context, tick.text, chart.small()));
  }
  return width;
}

/// One tick alone would give no scale, so there are more than `most` where it takes that.
std::vector<Tick> ticks_with_scale(const AxisScale& scale, int most) {
  std::vector<Tick> ticks = round_ticks(scale, most);
  for (int more = 1; ticks.size() < 2 && more <= 3; ++more) {
    ticks = round_ticks(scale, most + more);
  }
  return ticks;
}

}  // namespace

void AxisRange::include(double value) {
  low = std::min(low, value);
  high = std::max(high, value);
}

AxisRange AxisRange::padded(double share) const {
  const double room = high - low > 1e-3 ? (high - low) * share : std::max(1.0, std::abs(low) / 10);
  return {low - room, high + room};
}

double AxisScale::at(double value) const {
  const double share =
      logarithmic ? std::log(std::max(value / extent.low, 1.0)) / std::log(extent.high / extent.low)
                  : (value - extent.low) / (extent.high - extent.low);
  return std::lerp(from, to, share);
}

std::vector<Tick> round_ticks(const AxisScale& scale, int most) {
  const auto [low, high] = scale.extent;
  std::vector<Tick> ticks;
  if (scale.logarithmic) {
    for (const double power : axis_ticks(std::log10(low), std::log10(high), most, true)) {
      ticks.push_back({std::pow(10.0, power), compact_text(std::pow(10.0, power))});
    }
    return ticks;
  }
  // Three digits are enough only where the values are far apart for their size.
  const double size = std::max(std::abs(low), std::abs(high));
  const bool compact = size >= 100'000 && high - low > size / 4;
  for (const double value : axis_ticks(low, high, most, high - low >= 1.1)) {
    ticks.push_back({value, compact ? compact_text(value) : number_text(value, 5)});
  }
  return ticks;
}

AxisScale add_y_axis(ChartCanvas& chart, Rect& plot, AxisRange extent, bool logarithmic) {
  const SceneContext& context = chart.context;
  const AxisScale scale{extent, static_cast<double>(plot.bottom()), static_cast<double>(plot.y),
                        logarithmic};
  const std::vector<Tick> ticks =
      ticks_with_scale(scale, std::clamp(plot.height / (chart.line() * 3 / 2), 2, 7));
  const Rect labels = cut_left(plot, widest_tick(chart, ticks), context.metrics.gap * 3 / 4);
  for (const Tick& tick : ticks) {
    const int y = static_cast<int>(std::lround(scale.at(tick.value)));
    chart.rule({plot.x, y, plot.width, 0});
    const int middle = std::max(y, plot.y + chart.line() / 2 - context.metrics.gap / 2 + 1);
    chart.drawing.add(on_middle(context, tick.text, {labels.right(), middle}, chart.small(),
                                context.theme.muted, canvas::Align::right));
  }
  return scale;
}

void add_x_axis(ChartCanvas& chart, Rect plot, Rect room, const AxisScale& scale,
                const std::vector<Tick>& ticks) {
  const SceneContext& context = chart.context;
  const int widest = std::max(plot.width / static_cast<int>(ticks.size()) - context.metrics.small,
                              std::min(room.width, 7 * context.metrics.small));
  int free_from = room.x;
  for (const Tick& tick : ticks) {
    const std::string text = context.type.ellipsize(one_line(tick.text), chart.small(), widest);
    const int width = text_width(context, text, chart.small());
    const int x = static_cast<int>(std::lround(scale.at(tick.value)));
    const int left = std::max(room.x, std::min(x - width / 2, room.right() - width));
    if (left >= free_from) {
      chart.rule({x, plot.y, 0, plot.height});
      chart.drawing.add(canvas::Text{
          text, {left, room.bottom() - chart.line()}, chart.small(), context.theme.muted});
      free_from = left + width + context.metrics.small * 2 / 3;
    }
  }
}

void add_x_axis(ChartCanvas& chart, Rect plot, Rect room, const AxisScale& scale) {
  const int pitch = widest_tick(chart, round_ticks(scale, 8)) + 2 * chart.context.metrics.small;
  add_x_axis(chart, plot, room, scale,
             ticks_with_scale(scale, std::clamp(plot.width / pitch, 2, 8)));
}

}  // namespace pathreel::paint::charts
