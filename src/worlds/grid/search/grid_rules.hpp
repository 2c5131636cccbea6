#pragma once

#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "language/phrase.hpp"
#include "search/core/move_rules.hpp"
#include "trace/names.hpp"
#include "worlds/grid/search/changing_grid.hpp"
#include "worlds/grid/search/grid_space.hpp"

namespace pathreel::search {

/// The rules for marking a run on a grid. Only a path is judged with several goals or changes.
class GridRules : public MoveRules {
 public:
  GridRules(const worlds::Grid& grid, const Settings& settings, const trace::Run& run)
      : MoveRules(settings),
        grid_(&grid),
        run_(&run),
        walls_(grid),
        space_(grid, walls_, settings) {}

  [[nodiscard]] bool skips_revisits() const override { return true; }
  [[nodiscard]] Node start() const override { return space_.start(); }
  [[nodiscard]] bool is_goal(Node node) const override { return space_.is_goal(node); }
  std::vector<Edge> neighbours(Node node) override {
    const auto edges = space_.neighbours(node);
    return {edges.begin(), edges.end()};
  }
  [[nodiscard]] Cost estimate(Node node) const override { return space_.estimate(node); }
  [[nodiscard]] double true_cost(const Route& route) const override {
    return route_cost(*grid_, route);
  }
  [[nodiscard]] std::string text(Node node) const override { return cell_text(*grid_, node); }
  [[nodiscard]] bool is_wall(Node node) const override { return grid_->is_wall(node); }

  [[nodiscard]] std::string why_no_move(Node from, Node to) const override {
    const int across = std::abs(grid_->point(from).x - grid_->point(to).x);
    const int down = std::abs(grid_->point(from).y - grid_->point(to).y);
    if (grid_->is_wall(to)) {
      return phrase("mistake.move.wall", {{"to", text(to)}});
    }
    if (across != 1 || down != 1) {
      return phrase("mistake.move.far", {{"to", text(to)}, {"from", text(from)}});
    }
    return phrase("mistake.move.diagonal",
                  {{"rule", trace::name_in(worlds::diagonal_names, grid_->diagonal)},
                   {"from", text(from)},
                   {"to", text(to)}});
  }

  std::string why_not_taken(const Route& route, std::size_t move, bool any_angle) override;
  [[nodiscard]] bool meets_goals(const Route& route) const override {
    return worlds::meets_goals(route, grid_->goals, grid_->goal_order);
  }
  [[nodiscard]] Node mirrored(Node node) const override {
    const Point swapped{grid_->point(node).y, grid_->point(node).x};
    return grid_->contains(swapped) ? grid_->node(swapped) : no_node;
  }
  [[nodiscard]] Cost mirrored_estimate(Node node) const override {
    const Point swapped{grid_->point(node).y, grid_->point(node).x};
    return space_.goals().size() == 1 ? space_.estimate(swapped, grid_->point(space_.goals()[0]))
                                      : estimate(node);
  }

 private:
  /// Plays the changes up to the run's next move, after any waits among its events.
  void play_turns(Node agent);
  [[nodiscard]] std::string why_no_line(const WallMap& walls, Node from, Node to, Node end) const;

  const worlds::Grid* grid_;
  const trace::Run* run_;
  WallMap walls_;
  GridSpace space_;
  std::optional<ChangingGrid> changing_;
  std::int64_t turns_ = 0;
  std::size_t next_event_ = 0;
};

}  // namespace pathreel::search
