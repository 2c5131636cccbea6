#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

#include "trace/trace.hpp"

namespace pathreel::trace {

enum class NodeStatus : std::uint8_t { unseen, frontier, expanded, cut };

/// What one side of a search knows of a node. Small, because a grid may have millions.
struct NodeState {
  std::uint32_t event = 0;  ///< The index of the event that holds its parent, g and h.
  std::uint32_t step = 0;   ///< When it was last expanded; 0 if not since the last fresh start.
  std::uint16_t times = 0;  ///< How often it was expanded in the whole run so far.
  NodeStatus status = NodeStatus::unseen;
  bool operator==(const NodeState&) const = default;
};

/// The state of a run after any number of its events. The world and the run must outlive it.
class Replay {
 public:
  Replay(const World& world, const Run& run);

  /// Goes to the state after the first `events` events. Going back plays from the start.
  void seek(std::size_t events);
  [[nodiscard]] std::size_t position() const { return position_; }
  /// Changes whenever nodes are forgotten. While it stays, only nodes named by events change.
  [[nodiscard]] std::uint64_t epoch() const { return epoch_; }

  [[nodiscard]] std::int64_t step() const { return now_.step; }
  [[nodiscard]] const NodeState& state(Node node, Side side = Side::forward) const;
  /// The event with the node's parent, g and h; null if it is unseen. In a tree search, it is of
  /// the latest copy to arrive or be expanded, and the status is `frontier` while any copy waits.
  [[nodiscard]] const Event* arrival(Node node, Side side = Side::forward) const;
  /// The latest expansion since the last fresh start, or null.
  [[nodiscard]] const Event* current() const { return now_.current; }
  /// Places the latest event in the search tree, whose nodes are arrivals. For an expansion or a
  /// drop, it is the arrival that left the frontier; for an arrival, a cut or a discard, the
  /// arrival of its parent. Null for a root, and where the trace does not tell.
  [[nodiscard]] const Event* source() const { return now_.source; }
  /// The best meeting of the two sides so far, or null.
  [[nodiscard]] const Event* meeting() const { return now_.meeting; }

  /// Both sides together. For iterative deepening, the length of the line being tried.
  [[nodiscard]] std::int64_t frontier_size() const;
  /// The arrivals of one side's frontier, next out first. For iterative deepening, the line being
  /// tried, deepest first. In a tree search a node is there once for each waiting copy.
  [[nodiscard]] std::vector<const Event*> frontier(Side side = Side::forward) const;

  /// From 1; 0 without iterations.
  [[nodiscard]] std::int64_t iteration() const { return now_.iteration; }
  /// From 1; 0 without passes.
  [[nodiscard]] std::int64_t pass() const { return now_.pass; }
  [[nodiscard]] Cost bound() const { return now_.bound; }
  /// How many plans and repairs have begun, and the latest of them or null.
  [[nodiscard]] std::int64_t plans() const { return now_.plans; }
  [[nodiscard]] const Event* plan() const { return now_.plan; }
  /// The routes found so far, one for each plan; empty for one that has found none.
  [[nodiscard]] const std::vector<std::vector<Node>>& routes() const { return now_.routes; }

  /// The agent's cells from the start on, without waits.
  [[nodiscard]] const std::vector<Node>& walked() const { return now_.walked; }
  [[nodiscard]] Cost walked_cost() const { return now_.walked_cost; }
  /// Moves and waits.
  [[nodiscard]] std::int64_t turns() const { return now_.turns; }
  [[nodiscard]] const std::vector<Node>& guards() const { return now_.guards; }
  /// The cells that changed, and whether each is a wall now.
  [[nodiscard]] const std::map<Node, bool>& changed_walls() const { return now_.walls; }

 private:
  struct Progress {
    std::int64_t step = 0;
    std::int64_t frontier = 0;
    std::int64_t iteration = 0;
    std::int64_t pass = 0;
    std::int64_t plans = 0;
    std::int64_t turns = 0;
    std::ptrdiff_t guards_moved = 0;
    Cost bound = unknown_cost;
    Cost walked_cost = 0;
    const Event* current = nullptr;
    const Event* meeting = nullptr;
    const Event* plan = nullptr;
    const Event* source = nullptr;
    const Event* taken = nullptr;  ///< The arrival of `current`.
    /// The waiting copies of a tree search by node, parent and g, each in order of arrival.
    std::multimap<std::tuple<Node, Node, Cost>, const Event*> copies;
    std::vector<const Event*> line;
    std::vector<std::vector<Node>> routes;
    std::vector<Node> walked;
    std::vector<Node> guards;
    std::map<Node, bool> walls;
  };

  void restart();
  void forget_nodes();
  void apply(const Event& event);
  void follow_line(const Event& event);
  void follow_copies(const Event& event);
  void follow_arrivals(const Event& event);
  [[nodiscard]] bool has_copies() const;
  [[nodiscard]] bool copy_waits(Node node) const;
  void apply_to_node(const Event& event, NodeStatus status);
  void apply_to_walk(const Event& event);

  const World* world_;
  const Run* run_;
  std::size_t node_count_;
  std::size_t position_ = 0;
  std::size_t fresh_start_ = 0;
  std::uint64_t epoch_ = 0;
  std::array<std::vector<NodeState>, 2> nodes_;
  Progress now_;
};

/// An event's value under `f`, `g` or `h`; unknown if the event lacks it.
Cost key_value(const Event& event, SortKey key, const Method& method);

/// Whether `a` leaves the frontier before `b`. Both point into the same run's events.
bool goes_before(const Event* a, const Event* b, const Method& method);

}  // namespace pathreel::trace
