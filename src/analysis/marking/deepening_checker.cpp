
#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "analysis/compare/run_view.hpp"
#include "analysis/marking/run_checker.hpp"
#include "language/phrase.hpp"

namespace pathreel::marking {
namespace {

using trace::Cost;
using trace::Node;

/// IDDFS and IDA*. The next step must be an untried child, within the bound, of the deepest node
/// on the path that has one; when none has, it is the start of the next iteration.
class DeepeningChecker : public RunChecker {
 public:
  DeepeningChecker(MoveRules& rules, bool informed, Habits habits)
      : rules_(&rules), informed_(informed), habits_(habits), next_bound_(f({rules.start(), 0})) {}

  Objection expand(const trace::Event& event, std::int64_t /*step*/) override {
    if (reached_goal_) {
      return phrase("mistake.past_goal", {{"node", rules_->text(event.node)}});
    }
    back_up();
    if (line_.empty() && next_bound_ == trace::infinite_cost) {
      return phrase("mistake.past_bounds", {{"node", rules_->text(event.node)}});
    }
    if (line_.empty() && event.node != rules_->start()) {
      return phrase("mistake.no_restart", {{"node", rules_->text(event.node)},
                                           {"bound", compare::compared_cost_text(next_bound_)}});
    }
    Visit visit{event.node, 0};
    if (line_.empty()) {
      begin_iteration();
    } else if (!take_child(visit)) {
      return phrase("mistake.child_left",
                    {{"node", rules_->text(event.node)},
                     {"bound", compare::compared_cost_text(bound_)},
                     {"parent", rules_->text(line_.back().node)},
                     {"child", rules_->text(line_.back().untried.front().node)}});
    }
    enter(visit);
    if (!habits_.figures) {
      return std::nullopt;
    }
    const Objection objection = check_stated_cost(*rules_, event.node, "g", event.g, visit.g);
    return objection || !informed_
               ? objection
               : check_stated_cost(*rules_, event.node, "h", event.h, rules_->estimate(event.node));
  }

  Objection push(const trace::Event& /*event*/) override { return std::nullopt; }

  Objection stop() override {
    if (reached_goal_ || !rules_->needs_search()) {
      return std::nullopt;
    }
    back_up();
    const bool exhausted = !best_.empty() && std::all_of(cut_.begin(), cut_.end(), [&](Node node) {
      return best_.contains(node);
    });
    if (line_.empty() && (exhausted || next_bound_ == trace::infinite_cost)) {
      return std::nullopt;
    }
    return phrase("mistake.more_to_try");
  }

  [[nodiscard]] bool reached_goal() const override { return reached_goal_; }

  Objection check_route(const std::vector<Node>& route) override {
    const bool same =
        std::equal(route.begin(), route.end(), line_.begin(), line_.end(),
                   [](Node node, const Ancestor& ancestor) { return node == ancestor.node; });
    return same ? Objection() : phrase("mistake.path.line");
  }

 private:
  struct Visit {
    Node node;
    Cost g;
  };
  struct Ancestor {
    Node node;
    std::vector<Visit> untried;
  };

  [[nodiscard]] Cost f(const Visit& visit) const {
    return visit.g +
           (informed_ ? trace::scaled(rules_->estimate(visit.node), rules_->settings().weight) : 0);
  }

  [[nodiscard]] bool is_skipped(const Visit& visit) const {
    const auto best = best_.find(visit.node);
    return best != best_.end() && best->second <= visit.g;
  }

  /// Whether a child of the last node on the line is an ancestor that the search leaves out.
  [[nodiscard]] bool leads_back(Node child) const {
    if (habits_.skipping == Skipping::own_path) {
      return std::ranges::find(line_, child, &Ancestor::node) != line_.end();
    }
    return habits_.skipping != Skipping::nothing && line_.size() > 1 &&
           line_[line_.size() - 2].node == child;
  }

  void begin_iteration() {
    bound_ = std::exchange(next_bound_, trace::infinite_cost);
    best_.clear();
    cut_.clear();
  }

  void back_up() {
    while (!line_.empty()) {
      std::erase_if(line_.back().untried, [&](const Visit& child) { return is_skipped(child); });
      if (!line_.back().untried.empty()) {
        return;
      }
      line_.pop_back();
    }
  }

  bool take_child(Visit& visit) {
    std::vector<Visit>& untried = line_.back().untried;
    const auto child = std::find_if(untried.begin(), untried.end(),
                                    [&](const Visit& other) { return other.node == visit.node; });
    if (child == untried.end()) {
      return false;
    }
    visit = *child;
    untried.erase(child);
    return true;
  }

  void enter(const Visit& visit) {
    line_.push_back({visit.node, {}});
    reached_goal_ = rules_->is_goal(visit.node);
    if (habits_.skipping == Skipping::reached) {
      best_[visit.node] = visit.g;
    }
    for (const search::Edge& edge : rules_->neighbours(visit.node)) {
      const Visit child{edge.node, visit.g + (informed_ ? edge.cost : trace::unit_cost)};
      if (leads_back(child.node) || is_skipped(child)) {
        continue;
      }
      if (f(child) <= bound_) {
        line_.back().untried.push_back(child);
      } else {
        next_bound_ = std::min(next_bound_, f(child));
        cut_.insert(child.node);
      }
    }
  }

  MoveRules* rules_;
  bool informed_;
  Habits habits_;
  Cost bound_ = 0;
  Cost next_bound_;
  std::vector<Ancestor> line_;
  /// The least g of each node in this iteration, if revisits are skipped.
  std::unordered_map<Node, Cost> best_;
  std::unordered_set<Node> cut_;
  bool reached_goal_ = false;
};

}  // namespace

std::unique_ptr<RunChecker> deepening_checker(MoveRules& rules, bool informed, Habits habits) {
  return std::make_unique<DeepeningChecker>(rules, informed, habits);
}

}  // namespace pathreel::marking
