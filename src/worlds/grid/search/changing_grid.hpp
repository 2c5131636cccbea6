#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "search/core/run_counters.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/search/wall_map.hpp"

namespace pathreel::search {

/// A grid's changes and guards, played turn by turn.
class ChangingGrid {
 public:
  /// Puts the guards on their first cells. The grid must outlive it.
  explicit ChangingGrid(const worlds::Grid& grid);

  [[nodiscard]] const WallMap& walls() const { return walls_; }

  /// Applies what is due once the agent, now on `agent`, has had `turns` turns. Adds each cell
  /// that opened or closed to `flipped`, and returns whether a change of the schedule was due.
  bool advance(std::int64_t turns, Node agent, RunCounters& counters, std::vector<Node>& flipped);

  [[nodiscard]] bool schedule_over() const { return next_change_ == grid_->changes.size(); }
  /// Whether waiting could help.
  [[nodiscard]] bool more_to_come() const;

 private:
  struct Cell {
    bool wall = false;
    int guards = 0;
  };

  /// Marks the cell for `settle`.
  Cell& touch(Node node);
  void step_guards(Node agent, RunCounters& counters);
  void settle(Node agent, std::vector<Node>& flipped);

  const worlds::Grid* grid_;
  WallMap walls_;
  std::size_t next_change_ = 0;
  std::vector<std::size_t> posts_;  ///< Where each guard is in its round.
  std::map<Node, Cell> cells_;      ///< Those that were ever touched.
  std::vector<Node> touched_;
};

}  // namespace pathreel::search
