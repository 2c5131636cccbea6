#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "trace/event.hpp"

namespace pathreel::search {

using trace::Cost;
using trace::EventKind;
using trace::infinite_cost;
using trace::no_node;
using trace::Node;
using trace::Side;
using trace::unit_cost;
using trace::unknown_cost;

/// The nodes from start to goal. Empty if there is no path.
using Route = std::vector<Node>;

/// How a search came to a node.
struct Arrival {
  Node node = no_node;
  Node parent = no_node;
  Cost g = 0;
  Cost h = unknown_cost;
  Side side = Side::forward;
};

/// A neighbour, and what the move between the two costs the search.
struct Edge {
  Node node;
  Cost cost;
};

/// The edges of one node, for a space that makes them on demand and never has more than `most`.
/// A space that stores its edges can return any other range with the same two members.
template <std::size_t most>
class FewEdges {
 public:
  void add(Node node, Cost cost) { edges_[size_++] = {node, cost}; }
  [[nodiscard]] const Edge* begin() const { return edges_.data(); }
  [[nodiscard]] const Edge* end() const { return edges_.data() + size_; }

 private:
  std::array<Edge, most> edges_;
  std::size_t size_ = 0;
};

constexpr std::size_t index_of(Side side) { return side == Side::forward ? 0 : 1; }
constexpr Side opposite(Side side) {
  return side == Side::forward ? Side::backward : Side::forward;
}

constexpr Cost weighted(Cost h, Cost weight) {
  return weight == unit_cost ? h : trace::scaled(h, weight);
}

}  // namespace pathreel::search
