#pragma once

#include <string>

#include "search/core/heap.hpp"
#include "search/core/search_tree.hpp"
#include "search/core/settings.hpp"
#include "trace/trace.hpp"

namespace pathreel::search {

/// A search tree whose leaves wait in order of g, h or f, with the `ties` and `reopen` in force.
class PriorityFrontier {
 public:
  PriorityFrontier(std::size_t nodes, trace::SortKey priority, const Settings& settings)
      : tree_(nodes),
        priority_(priority),
        weight_(settings.weight),
        by_h_(priority == trace::SortKey::f && settings.ties == Ties::low_h),
        reverse_(settings.ties == Ties::lifo ? ~0U : 0U),
        reopen_(settings.reopen) {}

  [[nodiscard]] const SearchTree& tree() const { return tree_; }

  /// Whether a way to `node` that costs `g` is worth taking.
  [[nodiscard]] bool wants(Node node, Cost g) const {
    return !tree_.reached(node) || (g < tree_.g(node) && (reopen_ || !tree_.expanded(node)));
  }

  /// Pushes, improves or reopens a node.
  template <class Listener>
  void add(const Arrival& at, Listener& listener) {
    if (!tree_.reached(at.node)) {
      listener.push(at);
    } else if (tree_.expanded(at.node)) {
      listener.reopen(at);
    } else {
      listener.improve(at);
    }
    heap_.push({priority_of(at), by_h_ ? at.h : 0, tree_.reach(at) ^ reverse_, at.node});
  }

  /// Ask this before `lowest` or `take`: it throws away the items that newer ones replaced.
  bool empty() {
    while (!heap_.empty() && !tree_.waits(heap_.top().node, heap_.top().rank ^ reverse_)) {
      heap_.pop();
    }
    return heap_.empty();
  }
  [[nodiscard]] Cost lowest() const { return heap_.top().first; }
  Node take() {
    const Node node = heap_.top().node;
    heap_.pop();
    tree_.close(node);
    return node;
  }

 private:
  [[nodiscard]] Cost priority_of(const Arrival& at) const {
    if (priority_ == trace::SortKey::f) {
      return at.g + weighted(at.h, weight_);
    }
    return priority_ == trace::SortKey::g ? at.g : at.h;
  }

  SearchTree tree_;
  Heap heap_;
  trace::SortKey priority_;
  Cost weight_;
  bool by_h_;
  std::uint32_t reverse_;
  bool reopen_;
};

/// "g", "h", "g + h" or "g + 2h".
std::string priority_formula(trace::SortKey priority, const Settings& settings);

/// Fills in what a method says of such a frontier: its kind, order and rule.
void describe_priority(trace::SortKey priority, const Settings& settings, trace::Method& method);

}  // namespace pathreel::search
