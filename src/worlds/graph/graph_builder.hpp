#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/error.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::worlds {

inline constexpr std::size_t max_graph_nodes = 2'000'000;
inline constexpr std::size_t max_graph_edges = 5'000'000;
inline constexpr std::size_t max_node_name_bytes = 200;
/// The most that a path without a repeated node may cost, so that no sum of costs overflows.
inline constexpr double max_graph_cost = 2e9;

/// An InputError if there are more nodes or edges than the limit. A reader asks first, with its
/// file, because the builder would find out only after seconds of reading.
void refuse_too_many(std::size_t count, std::size_t limit, std::string_view noun,
                     const std::shared_ptr<const Source>& file = nullptr);

/// The number as a cost with eight decimals. Empty if it lies beyond `max_graph_cost`.
std::optional<trace::Cost> graph_cost(double number);

/// Gathers nodes and edges in any order. Its numbers for nodes hold only until `finish`.
/// A name that cannot be one, or a graph beyond the limits, is an InputError without a place.
class GraphBuilder {
 public:
  /// The node of this name, which is added if it is new.
  trace::Node node(std::string_view name);
  [[nodiscard]] std::optional<trace::Node> find(std::string_view name) const;
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  void place(trace::Node node, GraphPoint point);
  [[nodiscard]] const std::optional<GraphPoint>& place_of(trace::Node node) const {
    return places_[node];
  }
  void add(const GraphEdge& edge);
  [[nodiscard]] const std::vector<GraphEdge>& edges() const { return edges_; }

  /// The first node without a place, if other nodes have one.
  [[nodiscard]] std::optional<trace::Node> unplaced() const;
  /// The graph, with its edges in the order given, and with places if every node has one.
  /// It starts at the first node that was named, and has no goal.
  [[nodiscard]] Graph finish() &&;

 private:
  std::vector<std::string> names_;
  std::unordered_map<std::string, trace::Node> numbers_;
  std::vector<std::optional<GraphPoint>> places_;
  std::vector<GraphEdge> edges_;
};

}  // namespace pathreel::worlds
