#include "worlds/grid/records/brief_events.hpp"

#include <algorithm>
#include <cstdlib>

#include "trace/file/decimal.hpp"

namespace pathreel::worlds {
namespace {

using trace::EventKind;

bool is_child(EventKind kind) { return kind <= EventKind::reopen || kind == EventKind::cut; }
bool is_departure(EventKind kind) { return kind == EventKind::expand || kind == EventKind::drop; }

constexpr trace::Event no_event;

}  // namespace

BriefEvents::BriefEvents(const Grid& grid, const trace::Run& run)
    : grid_(&grid),
      run_(&run),
      start_(grid.start),
      goal_(grid.goals.empty() ? grid.start : grid.goals.front()) {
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
}

trace::file::StatedEvent BriefEvents::shorten(std::size_t index) {
  catch_up(index);
  const trace::Event& event = run_->events[index];
  return {event, event.parent != parent(event), event.g != g(event), event.h != h(event),
          event.line != line(event)};
}

void BriefEvents::fill_in(trace::file::StatedEvent& stated) {
  catch_up(run_->events.size());
  trace::Event& event = stated.event;
  event.parent = stated.has_parent ? event.parent : parent(event);
  event.g = stated.has_g ? event.g : g(event);
  event.h = stated.has_h ? event.h : h(event);
  event.line = stated.has_line ? event.line : line(event);
}

trace::Node BriefEvents::parent(const trace::Event& event) const {
  if (is_departure(event.kind)) {
    return latest(event.node, event.side).parent;
  }
  return is_child(event.kind) ? expanded_ : trace::no_node;
}

trace::Cost BriefEvents::g(const trace::Event& event) const {
  if (is_departure(event.kind)) {
    return latest(event.node, event.side).g;
  }
  if (!is_child(event.kind) || event.node == trace::no_node) {
    return trace::unknown_cost;
  }
  const trace::Cost so_far = latest(event.parent, event.side).g;
  if (so_far == trace::unknown_cost || so_far > trace::file::max_cost) {
    return trace::unknown_cost;
  }
  if (run_->method.counts_moves) {
    return so_far + trace::unit_cost;
  }
  const bool backward = event.side == trace::Side::backward || run_->method.from_goal;
  const trace::Cost cell = grid_->terrain(backward ? event.parent : event.node).cost;
  return so_far + trace::scaled(cell, distance(event.parent, event.node, grid_->diagonal_cost));
}

trace::Cost BriefEvents::h(const trace::Event& event) const {
  if (is_departure(event.kind)) {
    return latest(event.node, event.side).h;
  }
  if (!is_child(event.kind) || event.node == trace::no_node) {
    return trace::unknown_cost;
  }
  const trace::Node target =
      event.side == trace::Side::backward || run_->method.from_goal ? start_ : goal_;
  switch (estimate_) {
    case Estimate::zero:
      return 0;
    case Estimate::manhattan:
      return distance(event.node, target, 2 * trace::unit_cost);
    case Estimate::octile:
      return distance(event.node, target, trace::root_two);
    case Estimate::chebyshev:
      return distance(event.node, target, trace::unit_cost);
    case Estimate::none:
      break;
  }
  return trace::unknown_cost;
}

void BriefEvents::catch_up(std::size_t index) {
  while (taken_ < index) {
    const trace::Event& event = run_->events[taken_++];
    lines_[static_cast<std::size_t>(event.kind)] = event.line;
    if (event.kind <= EventKind::expand && event.node != trace::no_node) {
      std::vector<std::uint32_t>& latest = latest_[static_cast<std::size_t>(event.side)];
      if (latest.empty()) {
        latest.resize(grid_->cells.size());
      }
      latest[event.node] = taken_;
      if (event.kind == EventKind::expand) {
        expanded_ = event.node;
      }
    } else if ((event.kind == EventKind::plan || event.kind == EventKind::repair) &&
               event.node != trace::no_node && event.parent != trace::no_node) {
      start_ = event.parent;
      goal_ = event.node;
    }
  }
}

const trace::Event& BriefEvents::latest(trace::Node node, trace::Side side) const {
  const std::vector<std::uint32_t>& latest = latest_[static_cast<std::size_t>(side)];
  return node < latest.size() && latest[node] > 0 ? run_->events[latest[node] - 1] : no_event;
}

trace::Cost BriefEvents::distance(trace::Node a, trace::Node b, trace::Cost diagonal) const {
  const Point from = grid_->point(a);
  const Point to = grid_->point(b);
  const int across = std::abs(from.x - to.x);
  const int down = std::abs(from.y - to.y);
  return std::min(across, down) * diagonal + std::abs(across - down) * trace::unit_cost;
}

}  // namespace pathreel::worlds
