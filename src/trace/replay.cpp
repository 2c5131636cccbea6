#include "trace/replay.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

namespace pathreel::trace {
namespace {

std::size_t side_index(Side side) { return side == Side::forward ? 0 : 1; }

bool is_arrival(EventKind kind) {
  return kind == EventKind::push || kind == EventKind::improve || kind == EventKind::reopen;
}

bool is_child(EventKind kind) {
  return is_arrival(kind) || kind == EventKind::cut || kind == EventKind::discard;
}

bool is_departure(EventKind kind) { return kind == EventKind::expand || kind == EventKind::drop; }

}  // namespace

Replay::Replay(const World& world, const Run& run)
    : world_(&world), run_(&run), node_count_(world.node_count(run)) {
  restart();
}

void Replay::restart() {
  for (auto& side : nodes_) {
    side.clear();
  }
  now_ = {};
  position_ = 0;
  fresh_start_ = 0;
  ++epoch_;
  if (world_->traits().is_map) {
    now_.walked = {world_->start_node()};
  }
  now_.guards = world_->guard_starts();
}

void Replay::seek(std::size_t events) {
  events = std::min(events, run_->events.size());
  if (events < position_) {
    restart();
  }
  for (; position_ < events; ++position_) {
    apply(run_->events[position_]);
  }
}

void Replay::forget_nodes() {
  for (; fresh_start_ < position_; ++fresh_start_) {
    const Event& event = run_->events[fresh_start_];
    auto& side = nodes_[side_index(event.side)];
    if (event.node < side.size()) {
      side[event.node] = {.times = side[event.node].times};
    }
  }
  now_.frontier = 0;
  now_.current = nullptr;
  now_.meeting = nullptr;
  now_.taken = nullptr;
  now_.copies.clear();
  now_.line.clear();
  ++epoch_;
}

void Replay::apply_to_node(const Event& event, NodeStatus status) {
  auto& side = nodes_[side_index(event.side)];
  if (side.empty()) {
    side.resize(node_count_);
  }
  NodeState& node = side[event.node];
  if (status == NodeStatus::cut && node.status == NodeStatus::expanded) {
    return;
  }
  if (status == NodeStatus::unseen && node.step > 0) {
    status = NodeStatus::expanded;
  }
  if (has_copies() && copy_waits(event.node)) {
    if (event.kind == EventKind::cut) {
      return;
    }
    status = NodeStatus::frontier;
  }
  now_.frontier += (status == NodeStatus::frontier) - (node.status == NodeStatus::frontier);
  // An expansion that repeats its node's arrival leaves the arrival as the record.
  const Event& known = run_->events[node.event];
  const bool adds_nothing =
      event.kind == EventKind::drop ||
      (event.kind == EventKind::expand &&
       (node.status == NodeStatus::frontier ||
        (run_->method.in_passes && node.status == NodeStatus::expanded)) &&
       (event.g == unknown_cost || (event.g == known.g && event.parent == known.parent)));
  if (!adds_nothing) {
    node.event = static_cast<std::uint32_t>(position_);
  }
  node.status = status;
  if (event.kind == EventKind::expand) {
    node.step = static_cast<std::uint32_t>(now_.step);
    node.times += node.times < UINT16_MAX ? 1 : 0;
  }
}

bool Replay::has_copies() const {
  return run_->method.tree_search() && run_->method.frontier != FrontierKind::path;
}

bool Replay::copy_waits(Node node) const {
  const auto first = now_.copies.lower_bound({node, 0, std::numeric_limits<Cost>::min()});
  return first != now_.copies.end() && first->second->node == node;
}

void Replay::follow_line(const Event& event) {
  std::vector<const Event*>& line = now_.line;
  while (is_child(event.kind) && !line.empty() && line.back()->node != event.parent) {
    line.pop_back();
  }
  if (!line.empty() && (is_child(event.kind) || is_departure(event.kind))) {
    now_.source = line.back();
  }
  if (is_arrival(event.kind)) {
    line.push_back(&event);
  } else if (event.kind == EventKind::drop && !line.empty() && line.back()->node == event.node) {
    line.pop_back();
  }
}

void Replay::follow_copies(const Event& event) {
  if (is_child(event.kind)) {
    now_.source = now_.taken;
  }
  if (is_arrival(event.kind)) {
    now_.copies.emplace(std::tuple(event.node, event.parent, event.g), &event);
  } else if (is_departure(event.kind)) {
    // Copies with the same g differ only in when they came.
    const std::vector<SortKey>& order = run_->method.order;
    const bool newest = !order.empty() && order.back() == SortKey::last_in;
    const std::tuple key(event.node, event.parent, event.g);
    auto copy = newest ? now_.copies.upper_bound(key) : now_.copies.lower_bound(key);
    copy = newest && copy != now_.copies.begin() ? std::prev(copy) : copy;
    if (copy != now_.copies.end() && copy->first == key) {
      now_.source = copy->second;
      now_.copies.erase(copy);
    }
  }
}

void Replay::follow_arrivals(const Event& event) {
  if (is_departure(event.kind)) {
    now_.source = arrival(event.node, event.side);
  } else if (is_child(event.kind)) {
    now_.source = arrival(event.parent, event.side);
  }
}

void Replay::apply(const Event& event) {
  now_.source = nullptr;
  if (run_->method.frontier == FrontierKind::path) {
    follow_line(event);
  } else if (has_copies()) {
    follow_copies(event);
  } else {
    follow_arrivals(event);
  }
  switch (event.kind) {
    case EventKind::push:
    case EventKind::improve:
    case EventKind::reopen:
      return apply_to_node(event, NodeStatus::frontier);
    case EventKind::expand:
      ++now_.step;
      now_.current = &event;
      now_.taken = now_.source;
      return apply_to_node(event, NodeStatus::expanded);
    case EventKind::drop:
      return apply_to_node(event, NodeStatus::unseen);
    case EventKind::cut:
      return apply_to_node(event, NodeStatus::cut);
    case EventKind::meet:
      now_.meeting = &event;
      return;
    case EventKind::pass:
      ++now_.pass;
      return;
    case EventKind::iteration:
      ++now_.iteration;
      now_.bound = event.g;
      return forget_nodes();
    case EventKind::plan:
      now_.iteration = 0;
      now_.pass = 0;
      now_.bound = unknown_cost;
      forget_nodes();
      [[fallthrough]];
    case EventKind::repair:
      ++now_.plans;
      now_.plan = &event;
      now_.routes.emplace_back();
      return;
    default:
      return apply_to_walk(event);
  }
}

void Replay::apply_to_walk(const Event& event) {
  switch (event.kind) {
    case EventKind::route:
      if (now_.routes.empty()) {
        now_.routes.emplace_back();
      }
      now_.routes.back().push_back(event.node);
      break;
    case EventKind::move:
      now_.walked.push_back(event.node);
      now_.walked_cost = event.g;
      [[fallthrough]];
    case EventKind::wait:
      ++now_.turns;
      now_.guards_moved = 0;
      break;
    case EventKind::wall:
    case EventKind::clear:
      now_.walls[event.node] = event.kind == EventKind::wall;
      break;
    case EventKind::guard: {
      // Guards step in order, and one may have just stepped onto the cell of a later one.
      const auto first = now_.guards.begin();
      auto guard = std::find(first + now_.guards_moved, now_.guards.end(), event.parent);
      guard = guard != now_.guards.end() ? guard : std::find(first, guard, event.parent);
      if (guard != now_.guards.end()) {
        *guard = event.node;
        now_.guards_moved = guard - first + 1;
      }
      break;
    }
    default:
      break;
  }
}

const NodeState& Replay::state(Node node, Side side) const {
  static constexpr NodeState untouched{};
  const auto& nodes = nodes_[side_index(side)];
  return node < nodes.size() ? nodes[node] : untouched;
}

const Event* Replay::arrival(Node node, Side side) const {
  const NodeState& known = state(node, side);
  return known.status == NodeStatus::unseen ? nullptr : &run_->events[known.event];
}

std::int64_t Replay::frontier_size() const {
  if (run_->method.frontier == FrontierKind::path) {
    return std::ssize(now_.line);
  }
  return has_copies() ? static_cast<std::int64_t>(now_.copies.size()) : now_.frontier;
}

std::vector<const Event*> Replay::frontier(Side side) const {
  std::vector<const Event*> arrivals;
  if (run_->method.frontier == FrontierKind::path) {
    if (side == Side::forward) {
      arrivals.assign(now_.line.rbegin(), now_.line.rend());
    }
    return arrivals;
  }
  for (const auto& [key, copy] : now_.copies) {
    if (copy->side == side) {
      arrivals.push_back(copy);
    }
  }
  for (std::size_t index = fresh_start_; index < position_ && !has_copies(); ++index) {
    const Event& event = run_->events[index];
    if (is_arrival(event.kind) && event.side == side) {
      const NodeState& node = state(event.node, side);
      if (node.status == NodeStatus::frontier && node.event == index) {
        arrivals.push_back(&event);
      }
    }
  }
  std::sort(arrivals.begin(), arrivals.end(),
            [&](const Event* a, const Event* b) { return goes_before(a, b, run_->method); });
  return arrivals;
}

Cost key_value(const Event& event, SortKey key, const Method& method) {
  if (key == SortKey::h) {
    return event.h;
  }
  if (key != SortKey::f || event.g == unknown_cost || event.h == unknown_cost) {
    return event.g;
  }
  const double estimate = to_number(event.g) + to_number(event.h) * to_number(method.weight);
  return estimate > 9e9 ? infinite_cost : event.g + scaled(event.h, method.weight);
}

bool goes_before(const Event* a, const Event* b, const Method& method) {
  for (const SortKey key : method.order) {
    if (key == SortKey::first_in || key == SortKey::last_in) {
      return key == SortKey::first_in ? a < b : b < a;
    }
    const Cost mine = key_value(*a, key, method);
    const Cost theirs = key_value(*b, key, method);
    if (mine != theirs) {
      return mine < theirs;
    }
  }
  return a < b;
}

}  // namespace pathreel::trace
