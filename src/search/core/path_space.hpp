#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "search/core/listener.hpp"
#include "search/core/settings.hpp"

namespace pathreel::search {

/// The space whose nodes are the paths of another space. No two ways lead to the same path, so
/// an ordinary search of this space is a tree search of the other.
///
/// It calls the other space indirectly, so that each algorithm is compiled for it only once.
class PathSpace {
 public:
  /// The space must outlive it.
  template <class Space>
  PathSpace(Space& space, Prune prune)
      : skips_cycles_(prune == Prune::cycles),
        is_goal_([&space](Node node) { return space.is_goal(node); }),
        estimate_([&space](Node node) { return space.estimate(node); }),
        list_edges_([&space](Node node, std::vector<Edge>& edges) {
          for (const auto& next : space.neighbours(node)) {
            edges.push_back({next.node, next.cost});
          }
        }),
        paths_{{space.start(), no_node}} {}

  [[nodiscard]] std::size_t size() const { return paths_.size(); }
  [[nodiscard]] static Node start() { return 0; }
  [[nodiscard]] bool is_goal(Node path) const { return is_goal_(end_of(path)); }
  [[nodiscard]] Cost estimate(Node path) const { return estimate_(end_of(path)); }
  /// Makes a new path for each move. The list holds until the next call.
  std::span<const Edge> neighbours(Node path);

  /// The node of the other space on which a path ends.
  [[nodiscard]] Node end_of(Node path) const {
    return path == no_node ? no_node : paths_[path].end;
  }
  [[nodiscard]] Route ends_of(Route paths) const;

  /// A path is held in memory while it waits or is being expanded, and while a longer one is held.
  void hold(Node path);
  void release(Node path);
  [[nodiscard]] std::int64_t held() const { return held_; }

 private:
  struct Path {
    Node end;
    Node shorter;  ///< The same path without its last move.
    std::uint32_t moves = 0;
    std::uint32_t holders = 0;
  };

  void mark_nodes_of(Node path);

  bool skips_cycles_;
  std::function<bool(Node)> is_goal_;
  std::function<Cost(Node)> estimate_;
  std::function<void(Node, std::vector<Edge>&)> list_edges_;
  std::vector<Path> paths_;
  std::vector<Edge> edges_;
  std::vector<Node> line_;     ///< The path that was expanded last and its beginnings, by length.
  std::vector<bool> on_line_;  ///< By node of the other space.
  std::int64_t held_ = 0;
};

/// The listener of a search of a PathSpace. It reports each path as the node on which it ends.
class PathListener {
 public:
  PathListener(PathSpace& paths, RunCounters& counters) : paths_(&paths), counters_(&counters) {}

  static constexpr bool is_recording = false;  ///< Nothing is ever discarded.

  void push(const Arrival& at);
  void expand(const Arrival& at);
  void too_deep(const Arrival& at);
  void give_up() { Listener<false>(*counters_).give_up(); }
  void begin_descent() { Listener<false>(*counters_).begin_descent(); }
  void extend(const Arrival& at, std::int64_t length);
  void enter(const Arrival& at, std::int64_t length);
  void leave(Node path);

  /// No path is reached twice.
  void improve(const Arrival& /*at*/) {}
  void reopen(const Arrival& /*at*/) {}
  /// A descent holds only its line, which the frontier counts.
  void hold(std::int64_t /*nodes*/) {}

 private:
  template <class Tell>
  void tell(const Tell& tell) const;
  [[nodiscard]] Arrival at_end(const Arrival& at) const;

  PathSpace* paths_;
  RunCounters* counters_;
  Node expanded_ = no_node;
};

}  // namespace pathreel::search
