#include "worlds/grid/search/journey.hpp"

#include <algorithm>
#include <map>

#include "base/interrupt.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/search/changing_grid.hpp"
#include "worlds/search/goal_rounds.hpp"
#include "worlds/search/tour.hpp"

namespace pathreel::search {
namespace {

/// The true cost of one move between neighbours.
Cost move_cost(const worlds::Grid& grid, Node from, Node to) {
  const bool diagonal =
      grid.point(from).x != grid.point(to).x && grid.point(from).y != grid.point(to).y;
  return trace::scaled(entry_cost(grid.terrain(to)), diagonal ? grid.diagonal_cost : unit_cost);
}

/// Walks a changing grid, a turn at a time, and plans again when it must.
class Agent {
 public:
  Agent(const Algorithm& algorithm, const Settings& settings, RunCounters& counters,
        const worlds::Grid& grid, Route& path)
      : algorithm_(algorithm),
        grid_(grid),
        world_(grid),
        space_(grid, world_.walls(), settings),
        request_{settings, counters, &space_},
        path_(path) {}

  /// Walks until it stands on any of the goals.
  bool walk_to(std::span<const Node> goals) {
    space_.set_ends(here(), goals);
    request_.repairer.reset();
    forget_visits();
    for (bool first = true; !space_.is_goal(here()); first = false) {
      check_interrupt();
      if (world_.advance(turns_, here(), request_.counters, flipped_)) {
        forget_visits();
      }
      if (first || needs_new_plan()) {
        plan(goals);
      }
      if (!take_turn()) {
        return false;
      }
    }
    return true;
  }

 private:
  [[nodiscard]] Node here() const { return path_.back(); }

  void forget_visits() {
    visits_.clear();
    most_visits_ = 0;
  }

  [[nodiscard]] bool needs_new_plan() const {
    if (ahead_.empty() || most_visits_ < visits_before_holding_course) {
      return !flipped_.empty();
    }
    const auto edges = space_.neighbours(here());
    return std::none_of(edges.begin(), edges.end(),
                        [&](const Edge& edge) { return edge.node == ahead_.back(); });
  }

  void plan(std::span<const Node> goals) {
    space_.set_ends(here(), goals);
    const Route route = plan_route(algorithm_, request_, here(), goals, flipped_);
    ahead_.assign(route.rbegin(), route.rend() - (route.empty() ? 0 : 1));
    flipped_.clear();
  }

  /// Moves or waits. False if it gives up.
  bool take_turn() {
    ++turns_;
    if (ahead_.empty()) {
      if (!world_.more_to_come() || ++waits_ > grid_.patience) {
        return false;
      }
      request_.counters.note(EventKind::wait, here());
      return true;
    }
    if (most_visits_ >= max_visits && world_.schedule_over()) {
      return false;
    }
    const Node next = ahead_.back();
    ahead_.pop_back();
    cost_ += move_cost(grid_, here(), next);
    request_.counters.note(EventKind::move, next, here(), cost_);
    path_.push_back(next);
    most_visits_ = std::max(most_visits_, ++visits_[next]);
    waits_ = 0;
    return true;
  }

  const Algorithm& algorithm_;
  const worlds::Grid& grid_;
  ChangingGrid world_;
  GridSpace space_;
  SearchRequest request_;
  Route& path_;
  Route ahead_;                ///< The rest of its route, the next cell last.
  std::vector<Node> flipped_;  ///< Since its last plan.
  std::map<Node, int> visits_;
  int most_visits_ = 0;
  int waits_ = 0;
  std::int64_t turns_ = 0;
  Cost cost_ = 0;
};

}  // namespace

bool walk(const Algorithm& algorithm, const Settings& settings, RunCounters& counters,
          const worlds::Grid& grid, std::span<const Node> goals, Route& path) {
  path = {grid.start};
  Agent agent(algorithm, settings, counters, grid, path);
  if (!is_tour(goals, grid.goal_order)) {
    return agent.walk_to(goals);
  }
  return std::ranges::all_of(goals, [&](const Node& goal) { return agent.walk_to({&goal, 1}); });
}

}  // namespace pathreel::search
