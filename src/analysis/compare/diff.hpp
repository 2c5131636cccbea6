#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "analysis/compare/run_view.hpp"

namespace pathreel::compare {

/// Where two runs first part.
struct Parting {
  std::int64_t step = 0;  ///< 0 if their worlds differ.
  std::string reason;     ///< As in "a tie: [2, 1] and [1, 2] both have f = 36".
  /// What each expands at that step, if anything.
  trace::Node first = trace::no_node;
  trace::Node second = trace::no_node;
};

/// The first step at which they expand different nodes. If there is none, the first at which a
/// node's g differs; or else the last, if they end differently. Empty if they agree.
std::optional<Parting> find_parting(const RunView& first, const RunView& second);

/// A few lines for a person: the step, the reason and the head of both frontiers.
std::string describe(const Parting& parting, const RunView& first, const RunView& second);

}  // namespace pathreel::compare
