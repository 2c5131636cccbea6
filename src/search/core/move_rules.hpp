#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "search/core/nodes.hpp"
#include "search/core/settings.hpp"
#include "trace/trace.hpp"

namespace pathreel::search {

/// The moves, costs and heuristic of a world as one entry's search sees them, for marking a run.
/// The rules number nodes in their own way; `renumbered` translates those of the run.
class MoveRules {
 public:
  explicit MoveRules(Settings settings) : settings_(std::move(settings)) {}
  virtual ~MoveRules() = default;
  MoveRules(const MoveRules&) = delete;
  MoveRules& operator=(const MoveRules&) = delete;

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] virtual Node start() const = 0;
  [[nodiscard]] virtual bool is_goal(Node node) const = 0;
  /// False if a search may say "no path" without looking.
  [[nodiscard]] virtual bool needs_search() const { return true; }
  /// Whether iterative deepening skips a node that it has already reached at no greater cost.
  [[nodiscard]] virtual bool skips_revisits() const = 0;
  /// `node` must be the start, or a neighbour that this has returned before.
  virtual std::vector<Edge> neighbours(Node node) = 0;
  [[nodiscard]] virtual Cost estimate(Node node) const = 0;

  virtual trace::Event renumbered(trace::Event event) { return event; }
  /// Every node of a result's path.
  virtual Route route(const trace::Result& result) { return result.path; }
  /// The cost that a result should report for a legal route.
  [[nodiscard]] virtual double true_cost(const Route& route) const = 0;

  /// The node as a user types it.
  [[nodiscard]] virtual std::string text(Node node) const = 0;
  [[nodiscard]] virtual bool is_wall(Node /*node*/) const { return false; }
  /// Why `to` is not among the neighbours of `from`.
  [[nodiscard]] virtual std::string why_no_move(Node from, Node to) const = 0;

  /// Why the nth move of a route that begins at the start is not allowed; empty if it is. Moves
  /// are asked about in order, once. With `any_angle` the route lists only its corners.
  virtual std::string why_not_taken(const Route& route, std::size_t move, bool /*any_angle*/) {
    return move_cost(route[move - 1], route[move]) ? "" : why_no_move(route[move - 1], route[move]);
  }
  /// Whether the route does all that the world asks, which may be to visit several goals.
  [[nodiscard]] virtual bool meets_goals(const Route& route) const { return is_goal(route.back()); }

  /// The node with its x and y swapped; `no_node` if there is none.
  [[nodiscard]] virtual Node mirrored(Node /*node*/) const { return no_node; }
  /// What `estimate` would be if it swapped the node's x and y.
  [[nodiscard]] virtual Cost mirrored_estimate(Node node) const { return estimate(node); }
  /// The reverse of `renumbered`, for a run that is being made.
  virtual Node add_to(trace::Run& /*run*/, Node node) const { return node; }

  /// What the move costs the search; empty if there is no such move.
  std::optional<Cost> move_cost(Node from, Node to) {
    for (const Edge& edge : neighbours(from)) {
      if (edge.node == to) {
        return edge.cost;
      }
    }
    return std::nullopt;
  }

 private:
  Settings settings_;
};

}  // namespace pathreel::search
