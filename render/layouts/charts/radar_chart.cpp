#include "layouts/charts/radar_chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "language/phrase.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint::charts {
namespace {

constexpr EntranceSpan radar_window{0.3, 0.95};
constexpr double half_root_three = 0.8660254037844386;
constexpr std::array<canvas::Vec, 3> spokes{
    {{0, -1}, {half_root_three, 0.5}, {-half_root_three, 0.5}}};
// The lowest share lies this far out, so that no shape collapses into the centre.
constexpr double hub = 0.2;

struct Web {
  canvas::Vec centre;
  double radius = 0;
  bool labels_beside = false;

  [[nodiscard]] canvas::Vec at(std::size_t axis, double share) const {
    const double length = radius * std::lerp(hub, 1.0, share);
    return {centre.x + spokes[axis].x * length, centre.y + spokes[axis].y * length};
  }
};

// The lower labels go beside their corners or under them, whichever leaves the larger web.
Web fit_web(const ChartCanvas& chart, const std::vector<story::RadarAxis>& axes, Rect area) {
  const int gap = chart.context.metrics.gap;
  Size label;
  for (std::size_t axis = 1; axis < spokes.size(); ++axis) {
    const Size size = chart.context.type.measure(axes[axis].title, chart.small());
    label = {std::max(label.width, size.width), std::max(label.height, size.height)};
  }
  cut_top(area, chart.line(), gap / 2);
  const auto web_in = [](Rect room, bool beside) {
    const double radius = std::min(room.height / 1.5, room.width / 2.0 / half_root_three);
    return Web{
        {room.x + room.width / 2.0, room.y + room.height / 2.0 + radius / 4}, radius, beside};
  };
  Rect between = area.inset(label.width + gap, 0);
  cut_bottom(between, chart.line() / 2);
  cut_bottom(area, label.height, gap / 2);
  const Web beside = web_in(between, true);
  const Web above = web_in(area.inset(gap, 0), false);
  return beside.radius >= above.radius ? beside : above;
}

void add_axis_labels(ChartCanvas& chart, const std::vector<story::RadarAxis>& axes, const Web& web,
                     Rect area) {
  const SceneContext& context = chart.context;
  const int gap = context.metrics.gap;
  for (std::size_t axis = 0; axis < spokes.size(); ++axis) {
    const std::string& label = axes[axis].title;
    const Size size = context.type.measure(label, chart.small());
    Point at{static_cast<int>(web.at(axis, 1).x), static_cast<int>(web.at(axis, 1).y)};
    if (axis == 0) {
      at.y -= size.height + gap / 2;
    } else if (web.labels_beside) {
      at.x += (axis == 1 ? 1 : -1) * (size.width / 2 + gap);
      at.y += chart.line() / 2 - size.height;
    } else {
      at.x = std::clamp(at.x, area.x + size.width / 2, area.right() - size.width / 2);
      at.y += gap / 2;
    }
    chart.drawing.add(
        canvas::Text{label, at, chart.small(), context.theme.text, canvas::Align::centre});
  }
}

void add_web(ChartCanvas& chart, const Web& web) {
  canvas::Lines lines{{}, chart.context.theme.raised, chart.stroke() / 2};
  for (const double share : {0.0, 0.5, 1.0}) {
    lines.strokes.push_back(
        {web.at(0, share), web.at(1, share), web.at(2, share), web.at(0, share)});
  }
  for (std::size_t axis = 0; axis < spokes.size(); ++axis) {
    lines.strokes.push_back({web.centre, web.at(axis, 1)});
  }
  chart.drawing.add(std::move(lines));
}

// An entry without a path has no corners.
std::vector<canvas::Vec> profile(const std::vector<story::RadarAxis>& axes, const Web& web,
                                 std::size_t entry) {
  std::vector<canvas::Vec> corners;
  for (std::size_t axis = 0; axis < spokes.size(); ++axis) {
    if (!axes[axis].shares[entry]) {
      return {};
    }
    corners.push_back(web.at(axis, axes[axis].shares[entry].value_or(0)));
  }
  return corners;
}

}  // namespace

void add_radar(ChartCanvas& chart, const std::vector<story::RadarAxis>& axes, Rect card) {
  const Rect area =
      chart.caption(chart.card(card), phrase("chart.strengths"), phrase("chart.outer_is_better"));
  const Web web = fit_web(chart, axes, area);
  add_web(chart, web);
  add_axis_labels(chart, axes, web, area);
  const std::size_t count = chart.entries.size();
  std::vector<std::vector<canvas::Vec>> profiles;
  for (std::size_t entry = 0; entry < count; ++entry) {
    profiles.push_back(profile(axes, web, entry));
  }
  const std::vector<double> widths =
      nested_widths(profiles, chart.stroke() * (count > 8 ? 0.6 : 0.8));
  for (const bool fill : {true, false}) {
    for (std::size_t entry = 0; entry < count; ++entry) {
      if (profiles[entry].empty()) {
        continue;
      }
      const Color color = chart.colors[entry];
      const Color wash = style::with_alpha(color, 0.3 / static_cast<double>(count));
      chart.drawing.grow(fill ? canvas::Polygon{profiles[entry], wash}
                              : canvas::Polygon{profiles[entry], {}, color, widths[entry]},
                         web.centre, radar_window.turn(entry, count));
    }
  }
  for (std::size_t entry = 0; chart.context.theme.shaped_marks && entry < count; ++entry) {
    for (const canvas::Vec corner : profiles[entry]) {
      chart.drawing.grow(entry_mark(chart.context.theme, chart.colors[entry], corner,
                                    widths[entry] / 2 + chart.stroke() * 1.3),
                         web.centre, radar_window.turn(entry, count));
    }
  }
}

}  // namespace pathreel::paint::charts
