#pragma once

#include "paint/stage.hpp"
#include "views/puzzle/census.hpp"

namespace pathreel::paint::puzzles {

/// Values from `low` up to but without `high`.
struct Span {
  int low = 0;
  int high = 1;
  [[nodiscard]] int length() const { return high - low; }
};

/// A chart's axes and colours. A scene's charts share the colours, and the axes too unless another
/// run's would crush this one's.
struct CensusScale {
  Span depths;
  Span estimates;
  int decades = 1;  ///< Counts run from 1 to ten to this power.

  /// From 0 to 1, by its logarithm.
  [[nodiscard]] double share(std::int64_t count) const;
};

CensusScale census_scale(const Stage& stage, const Census& own);

/// The flat colours of counts, from few to many.
std::vector<Color> count_colors(const style::Theme& theme);

}  // namespace pathreel::paint::puzzles
