#include "search/core/path_space.hpp"

#include <algorithm>
#include <utility>

namespace pathreel::search {
namespace {

/// About 2 GB in all. A search that would make more ends as if its budget had.
constexpr std::size_t max_paths = 32'000'000;

}  // namespace

std::span<const Edge> PathSpace::neighbours(Node path) {
  edges_.clear();
  list_edges_(end_of(path), edges_);
  if (skips_cycles_) {
    mark_nodes_of(path);
    std::erase_if(edges_, [&](const Edge& edge) {
      return edge.node < on_line_.size() && on_line_[edge.node];
    });
  }
  if (paths_.size() + edges_.size() > max_paths) {
    throw OutOfBudget{};
  }
  for (Edge& edge : edges_) {
    const Path longer{edge.node, path, paths_[path].moves + 1};
    edge.node = static_cast<Node>(paths_.size());
    paths_.push_back(longer);
  }
  return edges_;
}

// Only the part in which the path differs from the one before is marked anew.
void PathSpace::mark_nodes_of(Node path) {
  const auto is_marked = [&](Node part) {
    return paths_[part].moves < line_.size() && line_[paths_[part].moves] == part;
  };
  Route fresh;
  for (; path != no_node && !is_marked(path); path = paths_[path].shorter) {
    fresh.push_back(path);
  }
  for (; !line_.empty() && line_.back() != path; line_.pop_back()) {
    on_line_[end_of(line_.back())] = false;
  }
  for (; !fresh.empty(); fresh.pop_back()) {
    const Node node = end_of(fresh.back());
    on_line_.resize(std::max<std::size_t>(on_line_.size(), node + 1));
    on_line_[node] = true;
    line_.push_back(fresh.back());
  }
}

Route PathSpace::ends_of(Route paths) const {
  for (Node& path : paths) {
    path = end_of(path);
  }
  return paths;
}

void PathSpace::hold(Node path) {
  ++held_;
  ++paths_[path].holders;
  if (const Node shorter = paths_[path].shorter; shorter != no_node) {
    ++paths_[shorter].holders;
  }
}

void PathSpace::release(Node path) {
  for (; path != no_node && --paths_[path].holders == 0; path = paths_[path].shorter) {
    --held_;
  }
}

template <class Tell>
void PathListener::tell(const Tell& tell) const {
  if (counters_->recording != nullptr) {
    tell(Listener<true>(*counters_));
  } else {
    tell(Listener<false>(*counters_));
  }
}

Arrival PathListener::at_end(const Arrival& at) const {
  if (at.g > max_path_cost) {
    throw OutOfBudget{};
  }
  return {paths_->end_of(at.node), paths_->end_of(at.parent), at.g, at.h};
}

void PathListener::push(const Arrival& at) {
  counters_->counts.held = paths_->held();
  paths_->hold(at.node);
  tell([&](auto listener) { listener.push(at_end(at)); });
}

void PathListener::expand(const Arrival& at) {
  paths_->release(std::exchange(expanded_, at.node));
  tell([&](auto listener) { listener.expand(at_end(at)); });
}

void PathListener::too_deep(const Arrival& at) {
  tell([&](auto listener) { listener.too_deep(at_end(at)); });
}

void PathListener::extend(const Arrival& at, std::int64_t length) {
  tell([&](auto listener) { listener.extend(at_end(at), length); });
}

void PathListener::enter(const Arrival& at, std::int64_t length) {
  tell([&](auto listener) { listener.enter(at_end(at), length); });
}

void PathListener::leave(Node path) {
  tell([&](auto listener) { listener.leave(paths_->end_of(path)); });
}

}  // namespace pathreel::search
