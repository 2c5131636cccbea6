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
  /// The run, which may be null, must outlive it. Unless the look lists values, up to `most` round
  /// ones are picked.
  ContourValues(const story::Look& look, const trace::Run* run, int most);

  /// In rising order.
  [[nodiscard]] std::span<const trace::Cost> all() const { return values_; }

  /// The number to write on one. The search has not looked beyond its highest priority, so a
  /// picked value claims no more than that.
  [[nodiscard]] trace::Cost label(std::size_t index) const;

  /// Infinite without an arrival, and where the trace does not tell.
  [[nodiscard]] trace::Cost priority(const trace::Event* arrival) const;

  /// How many of them ring all that they ever will, now that the highest priority expanded is
  /// `reached`. Any other would be the edge of the search, and no contour.
  [[nodiscard]] std::size_t count_complete(trace::Cost reached, const trace::Replay& replay,
                                           bool finished) const;

 private:
  const trace::Run* run_;
  std::vector<trace::Cost> values_;
  trace::Cost highest_label_ = trace::infinite_cost;
};

LegendItem contour_item(const style::Theme& theme, const trace::Method& method);

}  // namespace pathreel::paint
