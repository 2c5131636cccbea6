#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "trace/cost.hpp"
#include "trace/world.hpp"
#include "worlds/goal_order.hpp"
#include "worlds/graph/adjacency.hpp"
#include "worlds/graph/geography.hpp"

namespace pathreel::worlds {

/// Named nodes, and edges between them. A `GraphBuilder` makes one. Nodes are numbered in the
/// natural order of their names, so the numbers do not depend on how the graph was written.
struct Graph final : trace::World {
  std::vector<std::string> names;
  std::vector<GraphEdge> edges;  ///< As listed, with any loops and parallel edges.
  Adjacency out;                 ///< The arcs that leave each node, in name order.
  Adjacency in;                  ///< The arcs that enter each node, in name order.
  bool has_negative_cost = false;

  std::vector<GraphPoint> places;  ///< One for each node, or none.
  bool geographic = false;         ///< Each x is a longitude and each y a latitude.
  /// The graph's own estimates of the cost to its goals: one for each node, or none.
  std::vector<trace::Cost> heuristic;

  trace::Node start = 0;
  std::vector<trace::Node> goals;  ///< None for a search that goes everywhere.
  GoalOrder goal_order = GoalOrder::given;

  std::string generator;  ///< Empty unless the seed made it.
  std::string title;      ///< What a built-in example is a map of: "Romania".
  Geography geography;

  [[nodiscard]] std::optional<trace::Node> find(std::string_view name) const;
  /// A name that no node has is an InputError at `where`, with the nearest name. `role` begins
  /// the message: "the start".
  [[nodiscard]] trace::Node node(std::string_view name, const Location& where = {},
                                 std::string_view role = "the name") const;
  /// The cheapest way to go in one move, or null.
  [[nodiscard]] const GraphArc* arc(trace::Node from, trace::Node to) const;
  /// Whether any edge runs one way only.
  [[nodiscard]] bool directed() const;
  /// "A -> B" or "A -- B".
  [[nodiscard]] std::string edge_text(const GraphEdge& edge) const;

  [[nodiscard]] std::string_view kind() const override { return "graph"; }
  [[nodiscard]] bool equals(const trace::World& other) const override;
  [[nodiscard]] std::optional<std::string> difference(const trace::World& world) const override;
  [[nodiscard]] trace::SharedWorld copy() const override { return trace::share(*this); }
  [[nodiscard]] trace::SharedWorld without_generator() const override;
  [[nodiscard]] trace::WorldTraits traits() const override;
  [[nodiscard]] std::string summary() const override;
  [[nodiscard]] std::optional<Size> size() const override { return std::nullopt; }
  [[nodiscard]] std::string_view node_noun() const override { return "node"; }
  [[nodiscard]] std::size_t node_count(const trace::Run& run) const override;
  [[nodiscard]] std::string node_name(trace::Node node) const override { return names[node]; }
  [[nodiscard]] std::optional<std::vector<trace::NextNode>> next_nodes(
      const trace::Run& run, trace::Node node) const override;
  [[nodiscard]] std::optional<trace::StreetAddress> address(trace::Node node) const override;
  [[nodiscard]] std::string node_text(const trace::Run& run, trace::Node node) const override;
  [[nodiscard]] PlaceName resolve_highlight(const PlaceName& typed,
                                            const Location& where) const override;
  [[nodiscard]] trace::Node start_node() const override { return start; }
  [[nodiscard]] std::vector<trace::Node> goal_nodes() const override { return goals; }
  [[nodiscard]] bool is_goal(const trace::Run& run, trace::Node node) const override;
  [[nodiscard]] const trace::WorldRecords& records() const override;
  void price_path(trace::Result& result, bool any_angle) const override;
};

/// Null if the world is of another kind.
inline const Graph* as_graph(const trace::World& world) {
  return dynamic_cast<const Graph*>(&world);
}
/// For code that only graphs reach.
inline const Graph& graph_of(const trace::World& world) {
  return dynamic_cast<const Graph&>(world);
}

/// A node, or with `to` the edge that a move between two nodes takes.
struct GraphPart {
  trace::Node node = trace::no_node;
  trace::Node to = trace::no_node;
  bool operator==(const GraphPart&) const = default;
};

/// What a highlight points out: "Sibiu", "A -> C" or "A -- C". Empty if the graph lacks it.
std::optional<GraphPart> part_named(const Graph& graph, std::string_view text);

}  // namespace pathreel::worlds
