#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "trace/cost.hpp"
#include "trace/world.hpp"

namespace pathreel::worlds {

struct GraphEdge {
  trace::Node from = 0;
  trace::Node to = 0;
  /// It may be 0 or negative. It has eight decimals at most, so no sum is `trace::unknown_cost`.
  trace::Cost cost = trace::unit_cost;
  bool both_ways = false;
  bool operator==(const GraphEdge&) const = default;
};

/// An edge as one of its ends sees it.
struct GraphArc {
  trace::Node node = 0;    ///< The other end.
  std::uint32_t edge = 0;  ///< Its place among the edges.
  trace::Cost cost = 0;
};

enum class ArcDirection : std::uint8_t { out, in };
enum class ArcOrder : std::uint8_t { name, listed };

/// Each node's arcs, all in one array. Of parallel edges only the cheapest has an arc, which
/// stands where the first of them was listed.
class Adjacency {
 public:
  Adjacency() = default;
  Adjacency(std::size_t nodes, std::span<const GraphEdge> edges, ArcDirection direction,
            ArcOrder order);

  [[nodiscard]] std::span<const GraphArc> operator[](trace::Node node) const {
    return {arcs_.data() + starts_[node], arcs_.data() + starts_[node + 1]};
  }
  [[nodiscard]] std::span<const GraphArc> all() const { return arcs_; }
  /// The source and every node that the arcs lead to from it, by rising number of moves.
  [[nodiscard]] std::vector<trace::Node> reached_from(trace::Node source) const;

 private:
  void merge_parallel_arcs();

  std::vector<std::uint32_t> starts_;
  std::vector<GraphArc> arcs_;
};

}  // namespace pathreel::worlds
