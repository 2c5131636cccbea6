#include "analysis/marking/expected_search.hpp"

namespace pathreel::marking {

using trace::Cost;
using trace::EventKind;
using trace::Node;

ExpectedSearch::ExpectedSearch(MoveRules& rules, Priority priority, Habits habits,
                               std::vector<trace::Event>* log)
    : rules_(&rules), priority_(priority), habits_(habits), log_(log) {
  arrive(rules.start(), trace::no_node, 0);
}

void ExpectedSearch::take(Node node, std::int64_t step) {
  NodeState& known = nodes_.at(node);
  frontier_.erase({known.key, node});
  known.waiting = false;
  known.expanded_at = step_ = step;
  --known.copies;
  current_ = node;
  record(EventKind::expand, node);
}

void ExpectedSearch::relax() {
  const Cost so_far = nodes_.at(current_).g;
  for (const search::Edge& edge : rules_->neighbours(current_)) {
    const Cost g = so_far + counted_cost(edge.cost);
    NodeState& known = nodes_[edge.node];
    ++known.copies;
    const bool again = priority_ == Priority::newest
                           ? habits_.mark_on_pop && known.waiting
                           : habits_.improves && g < known.g && (known.waiting || habits_.reopen);
    if (again || known.g == trace::infinite_cost) {
      arrive(edge.node, current_, g);
    }
  }
}

void ExpectedSearch::repeat(Node node) {
  --nodes_.at(node).copies;
  for (const search::Edge& edge : rules_->neighbours(node)) {
    ++nodes_[edge.node].copies;
  }
  record(EventKind::expand, node);
}

ExpectedSearch::NodeState ExpectedSearch::state(Node node) const {
  const auto known = nodes_.find(node);
  return known != nodes_.end() ? known->second : NodeState{};
}

bool ExpectedSearch::goes_first(Node node) const {
  const Cost best = frontier_.begin()->first;
  return nodes_.at(node).key <= best + (priority_ == Priority::newest ? 0 : slack(best));
}

Cost ExpectedSearch::counted_cost(Cost cost) const {
  return counts_moves(priority_) ? trace::unit_cost : cost;
}

std::vector<Node> ExpectedSearch::route_to(Node node) const {
  std::vector<Node> route;
  for (; node != trace::no_node; node = nodes_.at(node).parent) {
    route.push_back(node);
  }
  return {route.rbegin(), route.rend()};
}

Cost ExpectedSearch::key_of(Node node, Cost g) const {
  switch (priority_) {
    case Priority::newest:
      return -step_;
    case Priority::h:
      return rules_->estimate(node);
    case Priority::f:
      return g + trace::scaled(rules_->estimate(node), rules_->settings().weight);
    default:
      return g;
  }
}

void ExpectedSearch::arrive(Node node, Node parent, Cost g) {
  NodeState& known = nodes_[node];
  const EventKind kind = known.waiting           ? EventKind::improve
                         : known.expanded_at > 0 ? EventKind::reopen
                                                 : EventKind::push;
  frontier_.erase({known.key, node});
  const std::int64_t copies = parent == trace::no_node ? 1 : known.copies;
  known = {g, key_of(node, g), parent, known.expanded_at, true, copies};
  frontier_.insert({known.key, node});
  record(kind, node);
  goal_ = rules_->is_goal(node) ? node : goal_;
}

void ExpectedSearch::record(EventKind kind, Node node) {
  if (log_ != nullptr) {
    const NodeState& known = nodes_.at(node);
    const Cost h = priority_ >= Priority::h ? rules_->estimate(node) : trace::unknown_cost;
    log_->push_back({.kind = kind, .node = node, .parent = known.parent, .g = known.g, .h = h});
  }
}

}  // namespace pathreel::marking
