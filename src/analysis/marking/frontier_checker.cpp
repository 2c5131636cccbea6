#include <fmt/format.h>

#include <set>
#include <unordered_map>

#include "analysis/compare/run_view.hpp"
#include "analysis/marking/run_checker.hpp"
#include "base/text.hpp"

namespace pathreel::marking {
namespace {

using trace::Cost;
using trace::Event;
using trace::EventKind;
using trace::Node;

/// BFS, DFS, Dijkstra, greedy and A*. Whichever way ties fall, the expansions so far fix the
/// frontier and every g in it, so the next step is legal if nothing there goes before it.
class FrontierChecker : public RunChecker {
 public:
  FrontierChecker(MoveRules& rules, Priority priority, Habits habits,
                  std::vector<Event>* log = nullptr)
      : rules_(&rules), priority_(priority), habits_(habits), log_(log) {
    arrive(rules.start(), trace::no_node, 0);
  }

  Objection expand(const Event& event, std::int64_t step) override {
    repeating_ = habits_.lenient && take_stale_copy(event);
    if (repeating_) {
      return std::nullopt;
    }
    if (Objection objection = check_choice(event.node)) {
      return objection;
    }
    NodeState& known = nodes_.at(event.node);
    if (Objection objection = check_stated_costs(event, known.g)) {
      return objection;
    }
    frontier_.erase({known.key, event.node});
    known.waiting = false;
    known.expanded_at = step_ = step;
    --known.copies;
    current_ = event.node;
    record(EventKind::expand, event.node);
    const bool is_goal = rules_->is_goal(event.node);
    reached_goal_ = reached_goal_ || is_goal;
    if (!is_goal || may_pass_goal()) {
      relax(known.g);
    }
    return std::nullopt;
  }

  Objection push(const Event& event) override {
    // A recursive search comes back to a node between its pushes, and no event tells of that.
    const bool unordered = priority_ == Priority::newest && (habits_.lenient || habits_.recursive);
    if (unordered || repeating_ || (habits_.lenient && event.g == trace::infinite_cost)) {
      return std::nullopt;
    }
    if (current_ == trace::no_node) {
      return event.node == rules_->start()
                 ? check_stated_costs(event, 0)
                 : fmt::format("it pushes {} before it has expanded the start",
                               rules_->text(event.node));
    }
    const std::optional<Cost> cost = rules_->move_cost(current_, event.node);
    if (!cost) {
      return "it pushes a node that it cannot move to: " +
             rules_->why_no_move(current_, event.node);
    }
    if (event.parent != trace::no_node && event.parent != current_) {
      return fmt::format("it pushes {} from {} while it expands {}", rules_->text(event.node),
                         rules_->text(event.parent), rules_->text(current_));
    }
    return check_stated_costs(event, nodes_.at(current_).g + counted_cost(*cost));
  }

  Objection stop() override {
    if (reached_goal_ || frontier_.empty() || !rules_->needs_search()) {
      return std::nullopt;
    }
    for (const auto& [key, node] : frontier_) {
      if (rules_->is_goal(node)) {
        if (habits_.lenient && (may_test_on_push(node) || goes_first(node))) {
          reached_goal_ = true;
          note_variant(may_test_on_push(node) ? Variant::tests_on_push : Variant::omits_goal);
          return std::nullopt;
        }
        return fmt::format("the goal {} is in the frontier, but has not been expanded",
                           rules_->text(node));
      }
    }
    return fmt::format("it has not reached the goal, and {} is still in the frontier",
                       rules_->text(frontier_.begin()->second));
  }

  [[nodiscard]] bool reached_goal() const override { return reached_goal_; }

  Objection check_route(const std::vector<Node>& route) override {
    Cost g = 0;
    for (std::size_t move = 1; move < route.size(); ++move) {
      const Node from = route[move - 1];
      const Node to = route[move];
      if (nodes_[from].expanded_at == 0) {
        return fmt::format("the path passes {}, which it never expanded", rules_->text(from));
      }
      g += counted_cost(*rules_->move_cost(from, to));
      const NodeState& known = nodes_[to];
      if (priority_ == Priority::newest && known.parent != from) {
        return fmt::format("the path comes to {} from {}, which is not how the search came to it",
                           rules_->text(to), rules_->text(from));
      }
      // After a reopening, only the goal's g is sure to be up to date with the path.
      const bool settled = !habits_.reopen || move + 1 == route.size();
      if (keeps_g() && settled && g > known.g + slack(g)) {
        return fmt::format("the path comes to {} with g = {}, but the search had found {}",
                           rules_->text(to), compare::compared_cost_text(g, known.g),
                           compare::compared_cost_text(known.g, g));
      }
    }
    return std::nullopt;
  }

  /// A node that may be expanded next; `no_node` once the search is over.
  [[nodiscard]] Node next() const {
    if (reached_goal_ || frontier_.empty()) {
      return trace::no_node;
    }
    return frontier_.begin()->second;
  }

  /// From the start to the goal that was reached.
  [[nodiscard]] std::vector<Node> route_found() const {
    std::vector<Node> route;
    for (Node node = reached_goal_ ? goal_ : trace::no_node; node != trace::no_node;
         node = nodes_.at(node).parent) {
      route.push_back(node);
    }
    return {route.rbegin(), route.rend()};
  }

 private:
  struct NodeState {
    Cost g = trace::infinite_cost;
    Cost key = 0;
    Node parent = trace::no_node;
    std::int64_t expanded_at = 0;
    bool waiting = false;
    /// How often a program that pushes every neighbour could still pop it.
    std::int64_t copies = 0;
  };

  /// How far floating point and billionths can disagree on two sums that are really equal.
  static Cost slack(Cost sum) { return 100 + sum / 1'000'000'000; }

  [[nodiscard]] bool counts_moves() const { return priority_ <= Priority::newest; }
  /// Greedy search never looks at g, so it need not keep the best.
  [[nodiscard]] bool keeps_g() const { return priority_ != Priority::h; }
  [[nodiscard]] Cost counted_cost(Cost cost) const {
    return counts_moves() ? trace::unit_cost : cost;
  }

  [[nodiscard]] Cost key_of(Node node, Cost g) const {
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

  [[nodiscard]] bool goes_first(Node node) const {
    const Cost best = frontier_.begin()->first;
    return nodes_.at(node).key <= best + (priority_ == Priority::newest ? 0 : slack(best));
  }

  /// Where the first way to the goal is as good as any that the algorithm promises.
  [[nodiscard]] bool may_test_on_push(Node node) const {
    const bool sound = counts_moves() || priority_ == Priority::h || habits_.test_on_push;
    return sound && rules_->is_goal(node) && nodes_.at(node).parent == current_;
  }

  /// Textbooks also give BFS and Dijkstra without a goal test.
  [[nodiscard]] bool may_pass_goal() const {
    return habits_.lenient && (priority_ == Priority::depth || priority_ == Priority::g);
  }

  void note_variant(Variant variant) {
    if (variant != Variant::tests_on_push || !habits_.test_on_push) {
      variants.insert(variant);
    }
  }

  /// Whether this expands a copy of a node that is done with, which changes nothing.
  bool take_stale_copy(const Event& event) {
    NodeState& known = nodes_[event.node];
    const bool too_cheap = checks_g() && event.g != trace::unknown_cost && event.g < known.g &&
                           !compare::nearly_equal(event.g, known.g);
    if (known.waiting || known.expanded_at == 0 || known.copies <= 0 || too_cheap ||
        (reached_goal_ && !may_pass_goal())) {
      return false;
    }
    --known.copies;
    for (const search::Edge& edge : rules_->neighbours(event.node)) {
      ++nodes_[edge.node].copies;
    }
    note_variant(Variant::repeats);
    record(EventKind::expand, event.node);
    return true;
  }

  void record(EventKind kind, Node node) {
    if (log_ != nullptr) {
      const NodeState& known = nodes_.at(node);
      const Cost h = priority_ >= Priority::h ? rules_->estimate(node) : trace::unknown_cost;
      log_->push_back({.kind = kind, .node = node, .parent = known.parent, .g = known.g, .h = h});
    }
  }

  void arrive(Node node, Node parent, Cost g) {
    NodeState& known = nodes_[node];
    const EventKind kind = known.waiting           ? EventKind::improve
                           : known.expanded_at > 0 ? EventKind::reopen
                                                   : EventKind::push;
    frontier_.erase({known.key, node});
    const std::int64_t copies = parent == trace::no_node ? 1 : known.copies;
    known = {g, key_of(node, g), parent, known.expanded_at, true, copies};
    frontier_.insert({known.key, node});
    record(kind, node);
    if (rules_->is_goal(node)) {
      goal_ = node;
      // Under leniency the run itself shows when it tests.
      reached_goal_ = reached_goal_ || (habits_.test_on_push && !habits_.lenient);
    }
  }

  void relax(Cost so_far) {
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

  /// Which push a depth-first search took cannot be told from a trace that leaves it out.
  [[nodiscard]] bool checks_g() const {
    return habits_.figures && keeps_g() && !(habits_.lenient && priority_ == Priority::newest);
  }

  [[nodiscard]] Objection check_stated_costs(const Event& event, Cost g) const {
    Objection objection =
        checks_g() ? check_stated_cost(*rules_, event.node, 'g', event.g, g) : std::nullopt;
    if (!objection && habits_.figures && priority_ >= Priority::h) {
      objection =
          check_stated_cost(*rules_, event.node, 'h', event.h, rules_->estimate(event.node));
    }
    return objection;
  }

  Objection check_choice(Node node) {
    const NodeState& known = nodes_[node];
    if (reached_goal_ && may_pass_goal()) {
      note_variant(Variant::passes_goal);
    } else if (reached_goal_) {
      return fmt::format("it goes on to expand {} after it has reached the goal",
                         rules_->text(node));
    }
    if (!known.waiting) {
      return fmt::format("it expands {}, which {}", rules_->text(node),
                         why_not_waiting(node, known));
    }
    if (habits_.lenient && habits_.test_on_push && rules_->is_goal(node) &&
        !may_test_on_push(node)) {
      note_variant(Variant::tests_on_pop);
    }
    if (goes_first(node)) {
      return std::nullopt;
    }
    if (habits_.lenient && may_test_on_push(node)) {
      note_variant(Variant::tests_on_push);
      return std::nullopt;
    }
    const auto [best_key, best] = *frontier_.begin();
    if (priority_ == Priority::newest) {
      return fmt::format("it expands {} out of order: {} was pushed later", rules_->text(node),
                         rules_->text(best));
    }
    const char letter = priority_ == Priority::f ? 'f' : priority_ == Priority::h ? 'h' : 'g';
    return fmt::format("it expands {} out of order: its {} is {}, and {} waits with {}",
                       rules_->text(node), letter, compare::compared_cost_text(known.key, best_key),
                       rules_->text(best), compare::compared_cost_text(best_key, known.key));
  }

  [[nodiscard]] std::string why_not_waiting(Node node, const NodeState& known) const {
    if (const std::string_view obstacle = rules_->obstacle(node); !obstacle.empty()) {
      return fmt::format("is {}", obstacle);
    }
    if (step_ == 0) {
      return "is not the start " + rules_->text(rules_->start());
    }
    if (known.expanded_at > 0) {
      return "it expanded already at step " + with_commas(known.expanded_at);
    }
    return "is not in the frontier: no legal move leads there from an expanded node";
  }

  MoveRules* rules_;
  Priority priority_;
  Habits habits_;
  std::vector<Event>* log_;
  std::unordered_map<Node, NodeState> nodes_;
  std::set<std::pair<Cost, Node>> frontier_;
  Node current_ = trace::no_node;
  std::int64_t step_ = 0;
  Node goal_ = trace::no_node;
  bool reached_goal_ = false;
  bool repeating_ = false;  ///< The latest step took a stale copy.
};

}  // namespace

std::unique_ptr<RunChecker> frontier_checker(MoveRules& rules, Priority priority, Habits habits) {
  return std::make_unique<FrontierChecker>(rules, priority, habits);
}

trace::Run corrected_run(MoveRules& rules, Priority priority, Habits habits,
                         const trace::Run& theirs, std::int64_t most_steps) {
  trace::Run run;
  std::int64_t& steps = run.result.expanded;
  FrontierChecker checker(rules, priority, habits, &run.events);
  for (const Event& event : theirs.events) {
    if (event.kind == EventKind::expand) {
      if (checker.expand({.node = rules.renumbered(event).node}, steps + 1)) {
        break;
      }
      ++steps;
    }
  }
  while (checker.next() != trace::no_node && steps < most_steps) {
    checker.expand({.node = checker.next()}, ++steps);
  }
  run.result.path = checker.route_found();
  return run;
}

}  // namespace pathreel::marking
