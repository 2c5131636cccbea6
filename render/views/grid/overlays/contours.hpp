#pragma once

#include <vector>

#include "views/grid/grid_frame.hpp"

namespace pathreel::paint::grids {

/// Lines of equal priority. Each rings the expanded cells whose priority is at most its value, and
/// appears once the search has gone beyond that value or has ended.
class Contours {
 public:
  /// The run, which may be null, must outlive it.
  Contours(const story::Look& look, const trace::Run* run);

  /// Only while searching.
  void paint(const GridFrame& frame, bool labelled) const;

 private:
  /// Infinite for a cell that is not expanded.
  [[nodiscard]] trace::Cost priority_of(const GridFrame& frame, Point cell) const;

  trace::SortKey key_ = trace::SortKey::g;
  std::vector<trace::Cost> values_;  ///< Ascending.
};

}  // namespace pathreel::paint::grids
