#include <fmt/core.h>

#include <set>
#include <unordered_map>

#include "analysis/compare/run_view.hpp"
#include "analysis/marking/run_checker.hpp"
#include "base/text.hpp"

namespace pathreel::marking {
namespace {

using trace::Cost;
using trace::Event;
using trace::Node;

/// BFS, DFS, Dijkstra, greedy and A*. Whichever way ties fall, the expansions so far fix the
/// frontier and every g in it, so the next step is legal if nothing there goes before it.
class FrontierChecker : public RunChecker {
 public:
  FrontierChecker(MoveRules& rules, Priority priority) : rules_(&rules), priority_(priority) {
    arrive(rules.start(), trace::no_node, 0);
  }

  Objection expand(const Event& event, std::int64_t step) override {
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
    current_ = event.node;
    reached_goal_ = rules_->is_goal(event.node);
    if (!reached_goal_) {
      relax(known.g);
    }
    return std::nullopt;
  }

  Objection push(const Event& event) override {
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
        return fmt::format(
            "it stops early: the goal {} is in the frontier, but has not been expanded",
            rules_->text(node));
      }
    }
    return fmt::format(
        "it stops early: it has not reached the goal, and {} is still in the frontier",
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
      const bool settled = !rules_->settings().reopen || move + 1 == route.size();
      if (keeps_g() && settled && g > known.g + slack(g)) {
        return fmt::format("the path comes to {} with g = {}, but the search had found {}",
                           rules_->text(to), compare::compared_cost_text(g, known.g),
                           compare::compared_cost_text(known.g, g));
      }
    }
    return std::nullopt;
  }

 private:
  struct NodeState {
    Cost g = trace::infinite_cost;
    Cost key = 0;
    Node parent = trace::no_node;
    std::int64_t expanded_at = 0;
    bool waiting = false;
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

  void arrive(Node node, Node parent, Cost g) {
    NodeState& known = nodes_[node];
    frontier_.erase({known.key, node});
    known = {g, key_of(node, g), parent, known.expanded_at, true};
    frontier_.insert({known.key, node});
    reached_goal_ = reached_goal_ || (rules_->settings().test_on_push && rules_->is_goal(node));
  }

  void relax(Cost so_far) {
    const search::Settings& settings = rules_->settings();
    for (const search::Edge& edge : rules_->neighbours(current_)) {
      const Cost g = so_far + counted_cost(edge.cost);
      const NodeState& known = nodes_[edge.node];
      const bool again = priority_ == Priority::newest
                             ? settings.mark_on_pop && known.waiting
                             : g < known.g && (known.waiting || settings.reopen);
      if (again || known.g == trace::infinite_cost) {
        arrive(edge.node, current_, g);
      }
    }
  }

  [[nodiscard]] Objection check_stated_costs(const Event& event, Cost g) const {
    Objection objection =
        keeps_g() ? check_stated_cost(*rules_, event.node, 'g', event.g, g) : std::nullopt;
    if (!objection && priority_ >= Priority::h) {
      objection =
          check_stated_cost(*rules_, event.node, 'h', event.h, rules_->estimate(event.node));
    }
    return objection;
  }

  Objection check_choice(Node node) {
    const NodeState& known = nodes_[node];
    if (reached_goal_) {
      return fmt::format("it goes on to expand {} after it has reached the goal",
                         rules_->text(node));
    }
    if (!known.waiting) {
      return fmt::format("it expands {}, which {}", rules_->text(node),
                         why_not_waiting(node, known));
    }
    const auto [best_key, best] = *frontier_.begin();
    if (priority_ == Priority::newest) {
      return known.key == best_key ? Objection()
                                   : fmt::format("it expands {} out of order: {} was pushed later",
                                                 rules_->text(node), rules_->text(best));
    }
    if (known.key <= best_key + slack(best_key)) {
      return std::nullopt;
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
  std::unordered_map<Node, NodeState> nodes_;
  std::set<std::pair<Cost, Node>> frontier_;
  Node current_ = trace::no_node;
  std::int64_t step_ = 0;
  bool reached_goal_ = false;
};

}  // namespace

std::unique_ptr<RunChecker> frontier_checker(MoveRules& rules, Priority priority) {
  return std::make_unique<FrontierChecker>(rules, priority);
}

}  // namespace pathreel::marking
