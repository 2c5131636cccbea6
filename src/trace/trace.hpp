#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/value.hpp"
#include "trace/event.hpp"
#include "trace/outcome.hpp"
#include "trace/world.hpp"

namespace pathreel::trace {

enum class FrontierKind : std::uint8_t {
  unknown,  ///< Someone else's trace, without pushes.
  queue,
  stack,
  heap,
  path,  ///< Iterative deepening and recursive DFS: the line from the start to the latest node.
};

/// The lower value goes first. `f` is `g + scaled(h, weight)`.
enum class SortKey : std::uint8_t { f, g, h, first_in, last_in };

/// Which neighbours a search skips. Unless it is `reached`, the search is a tree search: each push
/// is a new copy of its node, and an expansion or a drop takes the first copy in the frontier's
/// order that has its parent and g. With `none`, a drop marks each return along a `path` frontier.
enum class Prune : std::uint8_t {
  reached,
  cycles,  ///< Only a node that is on its own path.
  none,
};

/// What an algorithm says of itself, so that drawing needs no knowledge of algorithms.
struct Method {
  std::string algorithm;  ///< Its name in a scenario.
  std::string rule;       ///< A few words beside the label: "queue", "lowest g + h".
  FrontierKind frontier = FrontierKind::unknown;
  std::vector<SortKey> order;  ///< Of the frontier; it ends in `first_in` or `last_in`.
  std::string heuristic;       ///< Empty without one.
  Cost weight = unit_cost;
  /// The moves in the order that they are tried: "up", "down". Empty if the trace does not say.
  std::vector<std::string> neighbour_order;
  /// Below 1 where some moves cost the search less than 1. Each event's `h` includes it.
  Cost heuristic_scale = unit_cost;
  Cost coin_factor = unit_cost;  ///< Greed multiplies the cost of a node with a coin by this.
  bool counts_moves = false;     ///< `g` counts moves and not their cost.
  bool two_sided = false;
  bool from_goal = false;               ///< It grows from the goal towards the agent.
  bool any_angle = false;               ///< Its path lists corners.
  std::vector<std::string> pseudocode;  ///< For the options in force; two spaces a level.
  Prune prune = Prune::reached;
  std::optional<std::int64_t> limit;  ///< No child is deeper than this many moves.
  std::int64_t width = 0;             ///< How many nodes of each level a beam keeps; 0 without one.
  bool recursive = false;             ///< DFS that goes down its first neighbour at once.
  /// It works in passes over all edges, and a step relaxes those that leave one node. Its frontier
  /// is the nodes whose g has fallen since their last step, and does not tell which step is next.
  bool in_passes = false;
  /// The heuristic's value at each node, in a world that is small enough to show them all.
  std::vector<Cost> estimates;

  [[nodiscard]] bool tree_search() const { return prune != Prune::reached; }
  bool operator==(const Method&) const = default;
};

/// A node whose h is more than the cost of the cheapest way from it to a goal.
struct Overestimate {
  Node node = no_node;
  Cost h = 0;
  Cost true_cost = 0;
  bool operator==(const Overestimate&) const = default;
};

/// An edge along which h falls by more than the edge costs.
struct Inconsistency {
  Node from = no_node;
  Node to = no_node;
  Cost h_from = 0;
  Cost h_to = 0;
  Cost cost = 0;
  bool operator==(const Inconsistency&) const = default;
};

/// What holds of a heuristic, before its weight, over a whole world. Each fault is the largest.
struct HeuristicCheck {
  std::optional<Overestimate> overestimate;
  std::optional<Inconsistency> inconsistency;

  [[nodiscard]] bool admissible() const { return !overestimate; }
  /// A goal with an h above 0 breaks this too, though no edge may be at fault.
  [[nodiscard]] bool consistent() const { return !inconsistency && !overestimate; }
  bool operator==(const HeuristicCheck&) const = default;
};

/// Exact, however much of the run was recorded. The path's figures hold only if it was `found`.
struct Result {
  Outcome outcome = Outcome::no_path;
  std::int64_t expanded = 0;
  std::int64_t generated = 0;
  std::int64_t peak_frontier = 0;
  std::int64_t peak_memory = 0;  ///< The most nodes held at once.
  std::int64_t plans = 1;        ///< Legs and replans.
  /// Cells from start to goal, or the tiles moved. An agent that gave up keeps what it walked.
  std::vector<Node> path;
  std::int64_t moves = 0;
  double cost = 0;     ///< The true cost, without greed.
  double penalty = 0;  ///< Cost beyond the same path on plain ground.
  std::int64_t coins = 0;
  std::optional<bool> optimal;
  std::optional<double> best_cost;  ///< The optimum, whenever `optimal` is known.
  /// For a `complete` search of a graph: by node, the g of the way that it found there, or
  /// `infinite_cost` if there is none.
  std::vector<Cost> distances;
  /// For `negative_cycle`: its nodes in the order of its edges, with the first again at the end.
  std::vector<Node> cycle;
  /// Empty without a heuristic, and in a world whose heuristics are not checked.
  std::optional<HeuristicCheck> heuristic_check;

  [[nodiscard]] bool found() const { return outcome == Outcome::found; }
  [[nodiscard]] double score() const { return 100.0 * static_cast<double>(coins) - cost; }
  bool operator==(const Result&) const = default;
};

/// How many of a puzzle's expansions so far had this depth and this unweighted `g + h`.
struct Tally {
  int depth = 0;
  int f = 0;
  std::int64_t count = 0;
  bool operator==(const Tally&) const = default;
};

/// The exact totals after a step beyond the `record` limit.
struct Sample {
  std::int64_t step = 0;
  std::int64_t generated = 0;
  std::int64_t frontier = 0;
  std::int64_t iteration = 0;  ///< From 1; 0 without iterations.
  Cost bound = unknown_cost;
  Node node = no_node;  ///< The node expanded at that step.
  Cost g = unknown_cost;
  Cost h = unknown_cost;
  std::vector<Tally> tallies;
  bool operator==(const Sample&) const = default;
};

/// Tiles row by row, with 0 for the blank.
using Board = std::vector<std::uint8_t>;

/// One entry of a lineup on one world.
struct Run {
  std::string id;
  std::string label;
  Method method;
  std::vector<Event> events;
  /// A puzzle's nodes, numbered as they first appear. Iterative deepening numbers each child anew.
  std::vector<Board> boards;
  /// A few hundred at most, by step, ending on the last step. Empty if every step is in `events`.
  std::vector<Sample> samples;
  Result result;
  double time_ms = 0;  ///< Never stored in a trace.
  /// As its world's trait, for the statistics that keep runs without their worlds.
  bool has_terrain = true;
  /// Plans, routes, walks, walls and guards are kept even past the `record` limit. These late
  /// events are the last of `events`, and this holds how many steps had been taken before each.
  std::vector<std::int64_t> late_steps;

  /// How many events come before the late ones.
  [[nodiscard]] std::size_t full_events() const { return events.size() - late_steps.size(); }
};

struct Problem {
  SharedWorld world;
  std::vector<Run> runs;
};

/// The version of the file format that is written, and the newest that is read.
inline constexpr int format_version = 2;

/// The record of a scenario: all that drawing may know.
struct Trace {
  Value scenario;  ///< Resolved. Null in someone else's trace.
  std::vector<Problem> problems;
  int version = format_version;        ///< Version 1 has no late events.
  bool sealed = false;                 ///< It was read from a file with a seal.
  std::int64_t lines_passed_over = 0;  ///< Under `Allowances::other_lines`.
};

}  // namespace pathreel::trace
