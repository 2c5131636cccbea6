#pragma once

#include "search/core/search_tree.hpp"

namespace pathreel::search {

/// The cheapest node so far at which the two sides of a bidirectional search join.
class Meeting {
 public:
  [[nodiscard]] Cost cost() const { return cost_; }

  /// Call with each arrival, and the tree of the other side.
  template <class Listener>
  void consider(const Arrival& at, const SearchTree& other, Listener& listener) {
    if (other.reached(at.node) && at.g + other.g(at.node) < cost_) {
      node_ = at.node;
      cost_ = at.g + other.g(at.node);
      listener.meet(node_, cost_, at.side);
    }
  }

  /// Empty if the sides never met.
  [[nodiscard]] Route route(const SearchTree& forward, const SearchTree& backward) const {
    Route route = forward.route_to(node_);
    if (!route.empty()) {
      const Route rest = backward.route_to(node_);
      route.insert(route.end(), rest.rbegin() + 1, rest.rend());
    }
    return route;
  }

 private:
  Node node_ = no_node;
  Cost cost_ = infinite_cost;
};

}  // namespace pathreel::search
