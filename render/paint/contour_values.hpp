#pragma once

#include <span>
#include <vector>

#include "paint/legend_row.hpp"
#include "storyboard/look.hpp"
#include "trace/replay.hpp"

namespace pathreel::paint {

/// The priorities at which a run has contours. Each rings the expanded nodes whose priority is at
/// most its value.
class ContourValues {
 public:
  /// The run, which may be null, must outlive it.
  ContourValues(const story::Look& look, const trace::Run* run);

  /// In rising order.
  [[nodiscard]] std::span<const trace::Cost> all() const { return values_; }

  /// Infinite without an arrival, and where the trace does not tell.
  [[nodiscard]] trace::Cost priority(const trace::Event* arrival) const;

  /// How many of them ring all that they ever will, now that the highest priority expanded is
  /// `reached`. Any other would be the edge of the search, and no contour.
  [[nodiscard]] std::size_t count_complete(trace::Cost reached, const trace::Replay& replay,
                                           bool finished) const;

 private:
  const trace::Run* run_;
  std::vector<trace::Cost> values_;
};

LegendItem contour_item(const style::Theme& theme, const trace::Method& method);

}  // namespace pathreel::paint
