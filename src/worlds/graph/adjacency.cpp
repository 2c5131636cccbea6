#include "worlds/graph/adjacency.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace pathreel::worlds {

Adjacency::Adjacency(std::size_t nodes, std::span<const GraphEdge> edges, ArcDirection direction,
                     ArcOrder order)
    : starts_(nodes + 1) {
  const auto each_arc = [&](const auto& visit) {
    for (std::uint32_t index = 0; index < edges.size(); ++index) {
      const GraphEdge& edge = edges[index];
      if (edge.both_ways || direction == ArcDirection::out) {
        visit(edge.from, GraphArc{edge.to, index, edge.cost});
      }
      if (edge.both_ways || direction == ArcDirection::in) {
        visit(edge.to, GraphArc{edge.from, index, edge.cost});
      }
    }
  };
  each_arc([&](trace::Node owner, const GraphArc& /*arc*/) { ++starts_[owner + 1]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  arcs_.resize(starts_.back());
  std::vector<std::uint32_t> next = starts_;
  each_arc([&](trace::Node owner, const GraphArc& arc) { arcs_[next[owner]++] = arc; });

  merge_parallel_arcs();
  if (order == ArcOrder::name) {
    for (std::size_t node = 0; node < nodes; ++node) {
      std::sort(arcs_.data() + starts_[node], arcs_.data() + starts_[node + 1],
                [](const GraphArc& a, const GraphArc& b) { return a.node < b.node; });
    }
  }
}

std::vector<trace::Node> Adjacency::reached_from(trace::Node source) const {
  std::vector<trace::Node> reached{source};
  std::vector<bool> seen(starts_.size());
  seen[source] = true;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const GraphArc& arc : (*this)[reached[next]]) {
      if (!seen[arc.node]) {
        seen[arc.node] = true;
        reached.push_back(arc.node);
      }
    }
  }
  return reached;
}

void Adjacency::merge_parallel_arcs() {
  // For each node, one more than the place of the latest arc to it that was kept.
  std::vector<std::uint32_t> kept_at(starts_.size());
  std::uint32_t kept = 0;
  for (std::size_t node = 0; node + 1 < starts_.size(); ++node) {
    const std::uint32_t first = std::exchange(starts_[node], kept);
    for (std::uint32_t index = first; index < starts_[node + 1]; ++index) {
      const GraphArc arc = arcs_[index];
      std::uint32_t& place = kept_at[arc.node];
      if (place <= starts_[node]) {
        arcs_[kept] = arc;
        place = ++kept;
      } else if (arc.cost < arcs_[place - 1].cost) {
        arcs_[place - 1] = arc;
      }
    }
  }
  starts_.back() = kept;
  arcs_.resize(kept);
}

}  // namespace pathreel::worlds
