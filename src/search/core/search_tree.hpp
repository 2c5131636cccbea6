#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "search/core/node_array.hpp"
#include "search/core/nodes.hpp"

namespace pathreel::search {

/// The parent and cost of each node that a search has reached.
class SearchTree {
 public:
  /// It grows past `nodes` if the space numbers more of them.
  explicit SearchTree(std::size_t nodes) : records_(nodes) {}

  [[nodiscard]] bool reached(Node node) const {
    return node < records_.size() && records_[node].ticket != unseen;
  }
  [[nodiscard]] bool expanded(Node node) const {
    return node < records_.size() && records_[node].ticket == closed;
  }
  [[nodiscard]] Cost g(Node node) const { return records_[node].g; }
  [[nodiscard]] Node parent(Node node) const { return records_[node].parent; }
  [[nodiscard]] Arrival arrival(Node node, Side side = Side::forward) const {
    return {node, parent(node), g(node), unknown_cost, side};
  }

  /// Notes an arrival and returns its ticket, a serial number that tells it from earlier arrivals.
  std::uint32_t reach(const Arrival& at) {
    records_.set(at.node, {at.g, at.parent, ++tickets_});
    return tickets_;
  }
  /// Whether the node still waits under this ticket: it has neither arrived anew nor been closed.
  [[nodiscard]] bool waits(Node node, std::uint32_t ticket) const {
    return records_[node].ticket == ticket;
  }
  void close(Node node) { records_[node].ticket = closed; }
  void forget(Node node) { records_[node].ticket = unseen; }

  /// From the root to `node`.
  [[nodiscard]] Route route_to(Node node) const {
    Route route;
    for (; node != no_node; node = parent(node)) {
      route.push_back(node);
    }
    std::reverse(route.begin(), route.end());
    return route;
  }

 private:
  static constexpr std::uint32_t unseen = 0;
  static constexpr std::uint32_t closed = std::numeric_limits<std::uint32_t>::max();

  struct Record {
    Cost g;
    Node parent;
    std::uint32_t ticket;
  };

  NodeArray<Record> records_;
  std::uint32_t tickets_ = 0;
};

}  // namespace pathreel::search
