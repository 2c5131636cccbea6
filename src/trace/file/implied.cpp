#include "trace/file/implied.hpp"

#include <algorithm>
#include <cstdlib>

#include "trace/file/decimal.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::trace::file {
namespace {

bool is_child(EventKind kind) { return kind <= EventKind::reopen || kind == EventKind::cut; }
bool is_departure(EventKind kind) { return kind == EventKind::expand || kind == EventKind::drop; }

constexpr Event no_event;

}  // namespace

Implied::Implied(const worlds::Grid& grid, const Run& run, std::size_t count)
    : grid_(&grid), run_(&run), start_(grid.start), goal_(grid.goals.front()) {
  const std::string& heuristic = run.method.heuristic;
  if (heuristic == "zero") {
    estimate_ = Estimate::zero;
  } else if (heuristic == "manhattan") {
    estimate_ = Estimate::manhattan;
  } else if (heuristic == "octile") {
    estimate_ = Estimate::octile;
  } else if (heuristic == "chebyshev") {
    estimate_ = Estimate::chebyshev;
  }
  while (taken_ < count) {
    advance();
  }
}

Node Implied::parent(const Event& event) const {
  if (is_departure(event.kind)) {
    return latest(event.node, event.side).parent;
  }
  return is_child(event.kind) ? expanded_ : no_node;
}

Cost Implied::g(const Event& event) const {
  if (is_departure(event.kind)) {
    return latest(event.node, event.side).g;
  }
  if (!is_child(event.kind) || event.node == no_node) {
    return unknown_cost;
  }
  const Cost so_far = latest(event.parent, event.side).g;
  if (so_far == unknown_cost || so_far > max_cost) {
    return unknown_cost;
  }
  if (run_->method.counts_moves) {
    return so_far + unit_cost;
  }
  const bool backward = event.side == Side::backward || run_->method.from_goal;
  const Cost cell = grid_->terrain(backward ? event.parent : event.node).cost;
  return so_far + scaled(cell, distance(event.parent, event.node, grid_->diagonal_cost));
}

Cost Implied::h(const Event& event) const {
  if (is_departure(event.kind)) {
    return latest(event.node, event.side).h;
  }
  if (!is_child(event.kind) || event.node == no_node) {
    return unknown_cost;
  }
  const Node target = event.side == Side::backward || run_->method.from_goal ? start_ : goal_;
  switch (estimate_) {
    case Estimate::zero:
      return 0;
    case Estimate::manhattan:
      return distance(event.node, target, 2 * unit_cost);
    case Estimate::octile:
      return distance(event.node, target, root_two);
    case Estimate::chebyshev:
      return distance(event.node, target, unit_cost);
    case Estimate::none:
      break;
  }
  return unknown_cost;
}

void Implied::advance() {
  const Event& event = run_->events[taken_++];
  lines_[static_cast<std::size_t>(event.kind)] = event.line;
  if (event.kind <= EventKind::expand && event.node != no_node) {
    std::vector<std::uint32_t>& latest = latest_[static_cast<std::size_t>(event.side)];
    if (latest.empty()) {
      latest.resize(grid_->cells.size());
    }
    latest[event.node] = taken_;
    if (event.kind == EventKind::expand) {
      expanded_ = event.node;
    }
  } else if ((event.kind == EventKind::plan || event.kind == EventKind::repair) &&
             event.node != no_node && event.parent != no_node) {
    start_ = event.parent;
    goal_ = event.node;
  }
}

const Event& Implied::latest(Node node, Side side) const {
  const std::vector<std::uint32_t>& latest = latest_[static_cast<std::size_t>(side)];
  return node < latest.size() && latest[node] > 0 ? run_->events[latest[node] - 1] : no_event;
}

Cost Implied::distance(Node a, Node b, Cost diagonal) const {
  const Point from = grid_->point(a);
  const Point to = grid_->point(b);
  const int across = std::abs(from.x - to.x);
  const int down = std::abs(from.y - to.y);
  return std::min(across, down) * diagonal + std::abs(across - down) * unit_cost;
}

}  // namespace pathreel::trace::file
