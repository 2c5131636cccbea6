#pragma once

#include <limits>
#include <string>
#include <vector>

#include "layouts/charts/board.hpp"

namespace pathreel::paint::charts {

/// The values that an axis must hold.
struct Extent {
  double low = std::numeric_limits<double>::max();
  double high = std::numeric_limits<double>::lowest();

  void include(double value);
  [[nodiscard]] bool empty() const { return low > high; }
  /// With `share` of its length added at each end. A single value gets room round it.
  [[nodiscard]] Extent padded(double share) const;
};

/// Values as pixels.
struct Scale {
  Extent extent;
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
std::vector<Tick> round_ticks(const Scale& scale, int most);

/// Draws labels down the left of `plot`, which loses the room they take, and rules across it.
Scale add_y_axis(Board& board, Rect& plot, Extent extent, bool logarithmic = false);

/// Draws labels in the line below `plot`, within `room`. One that would touch another is left
/// out. Each label that is drawn has a rule up the plot.
void add_x_axis(Board& board, Rect plot, Rect room, const Scale& scale,
                const std::vector<Tick>& ticks);
/// The same with round values.
void add_x_axis(Board& board, Rect plot, Rect room, const Scale& scale);

}  // namespace pathreel::paint::charts
