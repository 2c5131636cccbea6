#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "search/core/node_array.hpp"
#include "search/core/nodes.hpp"

namespace pathreel::search {

/// A binary heap of nodes. No two ranks are equal, so they come out in one order on every system.
class Heap {
 public:
  struct Item {
    Cost first = 0;
    Cost second = 0;
    std::uint32_t rank = 0;
    Node node = no_node;

    /// By `first`, `second`, then `rank`. Carrying each comparison into the next needs no
    /// branch, and the branches of a heap cannot be predicted.
    bool operator<(const Item& other) const {
      return first < other.first + (second < other.second + (rank < other.rank ? 1 : 0) ? 1 : 0);
    }
  };

  [[nodiscard]] bool empty() const { return !leader_ && items_.size() == 0; }
  [[nodiscard]] const Item& top() const { return leader_ ? *leader_ : items_[0]; }

  void push(Item item) {
    if (empty() || item < top()) {
      if (!leader_) {
        leader_ = item;
        return;
      }
      std::swap(item, *leader_);
    }
    items_.push_back(item);
    rise(items_.size() - 1, item);
  }

  void pop() {
    if (leader_) {
      return leader_.reset();
    }
    const std::size_t size = items_.size() - 1;
    const Item last = items_[size];
    std::size_t hole = 0;
    for (std::size_t child = 1; child < size; child = 2 * hole + 1) {
      child += items_[child + 1] < items_[child] ? 1 : 0;
      items_[hole] = items_[child];
      hole = child;
    }
    rise(hole, last);
    items_.pop_back();
  }

 private:
  void rise(std::size_t hole, const Item& item) {
    for (; hole > 0 && item < items_[(hole - 1) / 2]; hole = (hole - 1) / 2) {
      items_[hole] = items_[(hole - 1) / 2];
    }
    items_[hole] = item;
  }

  NodeArray<Item> items_;
  /// An item that goes before all the others. A* often takes next what it has just pushed, and
  /// that one then never has to climb the heap and leave a hole in it.
  std::optional<Item> leader_;
};

}  // namespace pathreel::search
