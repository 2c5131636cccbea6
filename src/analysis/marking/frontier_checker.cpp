
#include <memory>
#include <string>
#include <vector>

#include "analysis/compare/run_view.hpp"
#include "analysis/marking/expected_search.hpp"
#include "analysis/marking/run_checker.hpp"
#include "language/phrase.hpp"

namespace pathreel::marking {
namespace {

using trace::Cost;
using trace::Event;
using trace::EventKind;
using trace::Node;

/// BFS, DFS, Dijkstra, greedy and A*. A step is legal if nothing in the frontier goes before it.
class FrontierChecker : public RunChecker {
 public:
  FrontierChecker(MoveRules& rules, Priority priority, Habits habits,
                  std::vector<Event>* log = nullptr)
      : rules_(&rules),
        priority_(priority),
        habits_(habits),
        search_(rules, priority, habits, log) {}

  Objection expand(const Event& event, std::int64_t step) override {
    repeating_ = habits_.lenient && take_stale_copy(event);
    if (repeating_) {
      return std::nullopt;
    }
    if (Objection objection = check_choice(event.node)) {
      return objection;
    }
    if (Objection objection = check_stated_costs(event, search_.state(event.node).g)) {
      return objection;
    }
    search_.take(event.node, step);
    const bool is_goal = rules_->is_goal(event.node);
    took_goal_ = took_goal_ || is_goal;
    if (!is_goal || may_pass_goal()) {
      search_.relax();
    }
    return std::nullopt;
  }

  Objection push(const Event& event) override {
    // A recursive search comes back to a node between its pushes, and no event tells of that.
    const bool unordered = priority_ == Priority::newest && (habits_.lenient || habits_.recursive);
    if (unordered || repeating_ || (habits_.lenient && event.g == trace::infinite_cost)) {
      return std::nullopt;
    }
    if (search_.current() == trace::no_node) {
      return event.node == rules_->start()
                 ? check_stated_costs(event, 0)
                 : phrase("mistake.early_push", {{"node", rules_->text(event.node)}});
    }
    const std::optional<Cost> cost = rules_->move_cost(search_.current(), event.node);
    if (!cost) {
      return phrase("mistake.far_push",
                    {{"why", rules_->why_no_move(search_.current(), event.node)}});
    }
    if (event.parent != trace::no_node && event.parent != search_.current()) {
      return phrase("mistake.other_parent", {{"node", rules_->text(event.node)},
                                             {"parent", rules_->text(event.parent)},
                                             {"current", rules_->text(search_.current())}});
    }
    return check_stated_costs(event,
                              search_.state(search_.current()).g + search_.counted_cost(*cost));
  }

  Objection stop() override {
    if (reached_goal() || search_.frontier().empty() || !rules_->needs_search()) {
      return std::nullopt;
    }
    for (const auto& [key, node] : search_.frontier()) {
      if (rules_->is_goal(node)) {
        if (habits_.lenient && (may_test_on_push(node) || search_.goes_first(node))) {
          took_goal_ = true;
          note_variant(may_test_on_push(node) ? Variant::tests_on_push : Variant::omits_goal);
          return std::nullopt;
        }
        return phrase("mistake.goal_waits", {{"node", rules_->text(node)}});
      }
    }
    return phrase("mistake.node_waits",
                  {{"node", rules_->text(search_.frontier().begin()->second)}});
  }

  [[nodiscard]] bool reached_goal() const override {
    // Under leniency the run itself shows when it tests.
    return took_goal_ ||
           (habits_.test_on_push && !habits_.lenient && search_.pushed_goal() != trace::no_node);
  }

  Objection check_route(const std::vector<Node>& route) override {
    Cost g = 0;
    for (std::size_t move = 1; move < route.size(); ++move) {
      const Node from = route[move - 1];
      const Node to = route[move];
      if (search_.state(from).expanded_at == 0) {
        return phrase("mistake.path.unexpanded", {{"node", rules_->text(from)}});
      }
      g += search_.counted_cost(*rules_->move_cost(from, to));
      const NodeState known = search_.state(to);
      if (priority_ == Priority::newest && known.parent != from) {
        return phrase("mistake.path.parent",
                      {{"node", rules_->text(to)}, {"parent", rules_->text(from)}});
      }
      // After a reopening, only the goal's g is sure to be up to date with the path.
      const bool settled = !habits_.reopen || move + 1 == route.size();
      if (keeps_g() && settled && g > known.g + ExpectedSearch::slack(g)) {
        return phrase("mistake.path.detour", {{"node", rules_->text(to)},
                                              {"value", compare::compared_cost_text(g, known.g)},
                                              {"least", compare::compared_cost_text(known.g, g)}});
      }
    }
    return std::nullopt;
  }

  /// A node that may be expanded next; `no_node` once the search is over.
  [[nodiscard]] Node next() const {
    if (reached_goal() || search_.frontier().empty()) {
      return trace::no_node;
    }
    return search_.frontier().begin()->second;
  }

  /// From the start to the goal that was reached.
  [[nodiscard]] std::vector<Node> route_found() const {
    return search_.route_to(reached_goal() ? search_.pushed_goal() : trace::no_node);
  }

 private:
  using NodeState = ExpectedSearch::NodeState;

  /// Greedy search never looks at g, so it need not keep the best.
  [[nodiscard]] bool keeps_g() const { return priority_ != Priority::h; }

  /// Where the first way to the goal is as good as any that the algorithm promises.
  [[nodiscard]] bool may_test_on_push(Node node) const {
    const bool sound = counts_moves(priority_) || priority_ == Priority::h || habits_.test_on_push;
    return sound && rules_->is_goal(node) && search_.state(node).parent == search_.current();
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
    const NodeState known = search_.state(event.node);
    const bool too_cheap = checks_g() && event.g != trace::unknown_cost && event.g < known.g &&
                           !compare::nearly_equal(event.g, known.g);
    if (known.waiting || known.expanded_at == 0 || known.copies <= 0 || too_cheap ||
        (reached_goal() && !may_pass_goal())) {
      return false;
    }
    search_.repeat(event.node);
    note_variant(Variant::repeats);
    return true;
  }

  /// Which push a depth-first search took cannot be told from a trace that leaves it out.
  [[nodiscard]] bool checks_g() const {
    return habits_.figures && keeps_g() && !(habits_.lenient && priority_ == Priority::newest);
  }

  [[nodiscard]] Objection check_stated_costs(const Event& event, Cost g) const {
    Objection objection =
        checks_g() ? check_stated_cost(*rules_, event.node, "g", event.g, g) : std::nullopt;
    if (!objection && habits_.figures && priority_ >= Priority::h) {
      objection =
          check_stated_cost(*rules_, event.node, "h", event.h, rules_->estimate(event.node));
    }
    return objection;
  }

  Objection check_choice(Node node) {
    const NodeState known = search_.state(node);
    if (reached_goal() && may_pass_goal()) {
      note_variant(Variant::passes_goal);
    } else if (reached_goal()) {
      return phrase("mistake.past_goal", {{"node", rules_->text(node)}});
    }
    if (!known.waiting) {
      return why_not_waiting(node, known);
    }
    if (habits_.lenient && habits_.test_on_push && rules_->is_goal(node) &&
        !may_test_on_push(node)) {
      note_variant(Variant::tests_on_pop);
    }
    if (search_.goes_first(node)) {
      return std::nullopt;
    }
    if (habits_.lenient && may_test_on_push(node)) {
      note_variant(Variant::tests_on_push);
      return std::nullopt;
    }
    const auto [best_key, best] = *search_.frontier().begin();
    if (priority_ == Priority::newest) {
      return phrase("mistake.not_newest",
                    {{"node", rules_->text(node)}, {"other", rules_->text(best)}});
    }
    const char* letter = priority_ == Priority::f ? "f" : priority_ == Priority::h ? "h" : "g";
    return phrase("mistake.not_lowest",
                  {{"node", rules_->text(node)},
                   {"key", letter},
                   {"value", compare::compared_cost_text(known.key, best_key)},
                   {"other", rules_->text(best)},
                   {"least", compare::compared_cost_text(best_key, known.key)}});
  }

  [[nodiscard]] std::string why_not_waiting(Node node, const NodeState& known) const {
    const std::string name = rules_->text(node);
    if (rules_->is_wall(node)) {
      return phrase("mistake.wall", {{"node", name}});
    }
    if (search_.current() == trace::no_node) {
      return phrase("mistake.not_start",
                    {{"node", name}, {"start", rules_->text(rules_->start())}});
    }
    return phrase(known.expanded_at > 0 ? "mistake.again" : "mistake.not_waiting",
                  {{"node", name}, {"step", known.expanded_at}});
  }

  MoveRules* rules_;
  Priority priority_;
  Habits habits_;
  ExpectedSearch search_;
  bool took_goal_ = false;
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
