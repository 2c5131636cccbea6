#pragma once

#include <limits>
#include <string>
#include <vector>

#include "layouts/charts/chart_canvas.hpp"

namespace pathreel::paint::charts {

/// The values that an axis must hold.
struct AxisRange {
  double low = std::numeric_limits<double>::max();
  double high = std::numeric_limits<double>::lowest();

  void include(double value);
  [[nodiscard]] bool empty() const { return low > high; }
  /// With `share` of its length added at each end. A single value gets room round it.
  [[nodiscard]] AxisRange padded(double share) const;
};

/// Values as pixels.
struct AxisScale {
  AxisRange extent;
  double from = 0;  ///< The pixel of the low end.
  double to = 1;
  bool logarithmic = false;

  [[nodiscard]] double at(double value) const;
};

struct Tick {
  double value = 0;
  std::string text;
};

/// At most `most` round values, with labels that all differ.
std::vector<Tick> round_ticks(const AxisScale& scale, int most);

/// Draws labels down the left of `plot`, which loses the room they take, and rules across it.
AxisScale add_y_axis(ChartCanvas& chart, Rect& plot, AxisRange extent, bool logarithmic = false);

/// Draws labels in the line below `plot`, within `room`. One that would touch another is left
/// out. Each label that is drawn has a rule up the plot.
void add_x_axis(ChartCanvas& chart, Rect plot, Rect room, const AxisScale& scale,
                const std::vector<Tick>& ticks);
/// The same with round values.
void add_x_axis(ChartCanvas& chart, Rect plot, Rect room, const AxisScale& scale);

}  // namespace pathreel::paint::charts
