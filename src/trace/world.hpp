#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/geometry.hpp"
#include "base/location.hpp"
#include "base/place_name.hpp"
#include "trace/cost.hpp"

namespace pathreel::trace {

struct Result;
struct Run;
struct WorldRecords;
class World;

/// A world never changes once it is built, so traces and threads share it.
using SharedWorld = std::shared_ptr<const World>;

/// The number of a node, which each kind of world gives out in its own way.
using Node = std::uint32_t;
inline constexpr Node no_node = std::numeric_limits<Node>::max();

/// A node that one move leads to, and what that move costs.
struct NextNode {
  Node node = no_node;
  Cost cost = unit_cost;
};

/// What decides which measures, words and parts of a layout suit a world.
struct WorldTraits {
  /// Its nodes are places that exist before any search, so a path is a line through them.
  /// Otherwise each run makes its own nodes, and a path is a list of moves that is played back.
  bool is_map = false;
  /// Moves may differ in cost, so a path's cost is shown apart from its number of moves.
  bool has_costs = false;
  /// A path can cost more than it would on plain ground.
  bool has_terrain = false;
  /// An agent walks it, and plans again as it changes.
  bool changes = false;
  /// The generator that made it from the seed; empty if there is none.
  std::string_view generator;
  /// How many steps the generator's work can be played in.
  std::size_t carving_steps = 0;
  /// It has several goals, which are taken nearest first: a tour of them need not be the cheapest.
  bool nearest_first = false;
  /// "metres" or "seconds"; empty where a cost is a plain number.
  std::string_view cost_unit;
  /// Some move costs less than 0.
  bool negative_costs = false;
  /// The line that the licence of its data asks for on every picture. It is empty for most.
  std::string_view credit;
};

/// Where a node lies on a map of streets.
struct StreetAddress {
  std::vector<std::string> streets;  ///< At most two; none where no street nearby has a name.
  bool nearby = false;               ///< No street at the node itself has a name.
};

/// What is searched. Each kind of world implements this with its plain data, in `src/worlds`.
class World {
 public:
  virtual ~World() = default;

  /// Its key in a scenario and in a trace, and its name in the tables of kinds.
  [[nodiscard]] virtual std::string_view kind() const = 0;
  [[nodiscard]] virtual bool equals(const World& other) const = 0;
  /// The first thing that a search could tell apart in another world of this kind, as in
  /// "[3, 4] is a wall in one and costs 2 in the other". Empty if there is none.
  [[nodiscard]] virtual std::optional<std::string> difference(const World& other) const = 0;
  [[nodiscard]] virtual SharedWorld copy() const = 0;
  /// A copy that names no generator, for a picture that does not know the seed.
  [[nodiscard]] virtual SharedWorld without_generator() const { return copy(); }
  [[nodiscard]] virtual WorldTraits traits() const = 0;
  /// A few words for a heading: "20 × 20 city".
  [[nodiscard]] virtual std::string summary() const = 0;
  /// Its columns and rows, if it has them.
  [[nodiscard]] virtual std::optional<Size> size() const = 0;
  [[nodiscard]] virtual std::int64_t coins() const { return 0; }

  /// What one of its nodes is called: "cell".
  [[nodiscard]] virtual std::string_view node_noun() const = 0;
  /// Every node of the run has a lower number than this.
  [[nodiscard]] virtual std::size_t node_count(const Run& run) const = 0;
  /// The node as a picture or a caption names it: "(3, 5)".
  [[nodiscard]] virtual std::string node_name(Node node) const = 0;
  /// Its name where the noun is said already, as in a column headed "board": "12".
  [[nodiscard]] virtual std::string node_label(Node node) const { return node_name(node); }
  /// The move from a node to its child, where their names do not tell it: the tile "5".
  [[nodiscard]] virtual std::string move_text(const Run& /*run*/, Node /*from*/,
                                              Node /*to*/) const {
    return {};
  }
  /// Nothing unless the world is a map of streets.
  [[nodiscard]] virtual std::optional<StreetAddress> address(Node /*node*/) const { return {}; }
  /// Those of the run's nodes that are one move on from `node`, so that a caption can tell which
  /// were passed over. Nothing if that depends on when it is asked.
  [[nodiscard]] virtual std::optional<std::vector<NextNode>> next_nodes(const Run& run,
                                                                        Node node) const = 0;
  /// The node as a user types it, for messages: "[3, 5]".
  [[nodiscard]] virtual std::string node_text(const Run& run, Node node) const = 0;
  /// The node's column and row, if it has them.
  [[nodiscard]] virtual std::optional<Point> coordinates(Node /*node*/) const { return {}; }
  /// The place that a cue points out, in the form that the world's view draws. A place that the
  /// world lacks is an InputError at `where`. By default it is a column and a row within `size`,
  /// where negative numbers count from the far edge.
  [[nodiscard]] virtual PlaceName resolve_highlight(const PlaceName& typed,
                                                    const Location& where) const;

  [[nodiscard]] virtual Node start_node() const = 0;
  /// Empty where each run numbers its own nodes.
  [[nodiscard]] virtual std::vector<Node> goal_nodes() const = 0;
  [[nodiscard]] virtual bool is_goal(const Run& run, Node node) const = 0;
  /// Where each moving obstacle stands before the agent's first move.
  [[nodiscard]] virtual std::vector<Node> guard_starts() const { return {}; }

  /// How a trace file holds it.
  [[nodiscard]] virtual const WorldRecords& records() const = 0;

  /// Fills in the moves, cost, penalty and coins of `result.path`, whether or not it is legal.
  /// With `any_angle` the path lists only its corners.
  virtual void price_path(Result& result, bool any_angle) const = 0;

 protected:
  World() = default;
  World(const World&) = default;
  World& operator=(const World&) = default;
};

inline bool operator==(const World& a, const World& b) { return a.equals(b); }

/// For `World::difference`: "the start is [0, 0] in one and [1, 0] in the other".
inline std::string contrast(const std::string& subject, std::string_view one,
                            std::string_view other) {
  return (subject + " ").append(one).append(" in one and ").append(other).append(" in the other");
}

template <class Kind>
SharedWorld share(Kind world) {
  return std::make_shared<const Kind>(std::move(world));
}

}  // namespace pathreel::trace
