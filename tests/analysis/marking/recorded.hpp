#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "analysis/marking/marker.hpp"
#include "scenario/scenario.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::marking {

/// A scenario with one world, and its searches.
struct Recorded {
  explicit Recorded(const std::string& yaml);

  [[nodiscard]] const trace::World& world() const { return *trace.problems.front().world; }
  [[nodiscard]] const worlds::Grid& grid() const { return worlds::grid_of(world()); }
  [[nodiscard]] compare::RunView view(std::size_t run) const {
    return compare::runs_of(trace).at(run);
  }
  /// Reads someone's trace of this world.
  [[nodiscard]] trace::Trace read(std::string_view lines) const;
  /// "legal", or the step and the reason, for a run of the first entry.
  [[nodiscard]] std::string mark(const compare::RunView& view, bool strict = false) const;
  [[nodiscard]] std::string mark(std::string_view lines, bool strict = false) const;

  scenario::Job job;
  trace::Trace trace;
};

}  // namespace pathreel::marking
