#include "worlds/grid/search/changing_grid.hpp"

#include <algorithm>

#include "worlds/grid/grid.hpp"

namespace pathreel::search {

ChangingGrid::ChangingGrid(const worlds::Grid& grid)
    : grid_(&grid), walls_(grid), posts_(grid.guards.size()) {
  for (const worlds::Guard& guard : grid.guards) {
    ++touch(guard.round.front()).guards;
  }
}

ChangingGrid::Cell& ChangingGrid::touch(Node node) {
  touched_.push_back(node);
  return cells_.try_emplace(node, Cell{grid_->is_wall(node)}).first->second;
}

bool ChangingGrid::advance(std::int64_t turns, Node agent, RunCounters& counters,
                           std::vector<Node>& flipped) {
  const std::size_t first_change = next_change_;
  for (; !schedule_over() && grid_->changes[next_change_].after_moves <= turns; ++next_change_) {
    const worlds::Change& change = grid_->changes[next_change_];
    if (Cell& cell = touch(change.cell); change.cell != agent && cell.wall != change.wall) {
      cell.wall = change.wall;
      counters.note(change.wall ? EventKind::wall : EventKind::clear, change.cell);
    }
  }
  if (turns > 0) {
    step_guards(agent, counters);
  }
  settle(agent, flipped);
  return next_change_ > first_change;
}

void ChangingGrid::step_guards(Node agent, RunCounters& counters) {
  for (std::size_t guard = 0; guard < posts_.size(); ++guard) {
    const std::vector<Node>& round = grid_->guards[guard].round;
    const Node from = round[posts_[guard]];
    const std::size_t next = (posts_[guard] + 1) % round.size();
    posts_[guard] = round[next] == agent ? posts_[guard] : next;
    const Node to = round[posts_[guard]];
    --touch(from).guards;
    ++touch(to).guards;
    if (to != from) {
      counters.note(EventKind::guard, to, from);
    }
  }
}

void ChangingGrid::settle(Node agent, std::vector<Node>& flipped) {
  for (const Node node : touched_) {
    const Cell& cell = cells_.at(node);
    const bool open = node == agent || (!cell.wall && cell.guards == 0);
    if (open != walls_.open(grid_->point(node))) {
      walls_.set_open(grid_->point(node), open);
      flipped.push_back(node);
    }
  }
  touched_.clear();
}

bool ChangingGrid::more_to_come() const {
  return !schedule_over() ||
         std::any_of(grid_->guards.begin(), grid_->guards.end(),
                     [](const worlds::Guard& guard) { return guard.round.size() > 1; });
}

}  // namespace pathreel::search
