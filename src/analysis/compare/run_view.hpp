#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "trace/trace.hpp"

namespace pathreel::compare {

/// A run, its world and what to call it. The trace must outlive it.
struct RunView {
  const trace::World* world = nullptr;
  const trace::Run* run = nullptr;
  std::string name;
  std::size_t problem = 0;  ///< The index of its world in the trace.

  [[nodiscard]] std::string text(trace::Node node) const;
};

/// Every run, named by its id.
std::vector<RunView> runs_of(const trace::Trace& trace);

/// The first with that id in any letter case, or else the first of the algorithm of that name.
std::optional<RunView> find_run(std::span<const RunView> runs, std::string_view name);

/// Whether a node of one run is the same cell or board as a node of another.
bool same_node(const trace::Run& run, trace::Node node, const trace::Run& other_run,
               trace::Node other);

/// Whether two costs are equal but for the rounding of someone's floating point.
bool nearly_equal(trace::Cost a, trace::Cost b);

/// "5.828", "∞" or "unknown"; with every digit if it would otherwise look the same as `rival`.
std::string compared_cost_text(trace::Cost cost, trace::Cost rival = trace::unknown_cost);

/// "a path of 34 moves at cost 85", "no path".
std::string result_text(const trace::Result& result);

}  // namespace pathreel::compare
