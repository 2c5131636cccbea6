#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <variant>
#include <vector>

#include "base/geometry.hpp"
#include "trace/cost.hpp"

namespace pathreel::trace {

/// On a grid, `y × width + x`. In a puzzle, an index into the run's `boards`.
using Node = std::uint32_t;
inline constexpr Node no_node = std::numeric_limits<Node>::max();

enum class Diagonal : std::uint8_t { never, no_cut, cut, always };
enum class GoalOrder : std::uint8_t { given, nearest, best };

/// A kind of cell.
struct Terrain {
  Cost cost = 0;  ///< Of entering it, from 0.01 to 255 in hundredths; 0 is a wall.
  bool coin = false;
  std::string name{};  ///< "mud", "water", or empty.
  bool operator==(const Terrain&) const = default;
};

/// A wall that appears or goes once the agent has made `after_moves` moves (waits count).
/// It never touches the agent's cell. A cleared cell that began as a wall costs 1.
struct Change {
  int after_moves = 0;
  Node cell = 0;
  bool wall = true;
  bool operator==(const Change&) const = default;
};

/// A moving wall. It starts on the first cell of `round`, takes the next with each of the agent's
/// moves, and after the last begins again. It stands still rather than enter the agent's cell.
struct Guard {
  std::vector<Node> round;
  bool operator==(const Guard&) const = default;
};

/// One cell that a generator opened or filled.
struct Carve {
  Node cell = 0;
  bool wall = false;
  bool operator==(const Carve&) const = default;
};

struct Grid {
  int width = 0;
  int height = 0;
  std::vector<Terrain> terrains;    ///< At most 256.
  std::vector<std::uint8_t> cells;  ///< Row by row, indices into `terrains`.
  Node start = 0;
  std::vector<Node> goals;  ///< At least one.
  GoalOrder goal_order = GoalOrder::given;
  Diagonal diagonal = Diagonal::never;
  Cost diagonal_cost = root_two;  ///< `root_two` or `unit_cost`.
  std::vector<Change> changes;    ///< By `after_moves`.
  std::vector<Guard> guards;
  int patience = 0;  ///< The most waits in a row before the agent gives up.

  std::string generator;          ///< Empty for a drawn map or a file.
  bool maze = false;              ///< Rooms lie on odd coordinates, so walls can be drawn thin.
  bool carved_from_walls = true;  ///< Whether carving starts from all walls or from all floor.
  std::vector<Carve> carving;     ///< In order; played to the end it gives the walls of `cells`.

  [[nodiscard]] Node node(Point p) const { return static_cast<Node>(p.y * width + p.x); }
  [[nodiscard]] Point point(Node n) const {
    return {static_cast<int>(n) % width, static_cast<int>(n) / width};
  }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
  }
  [[nodiscard]] const Terrain& terrain(Node n) const { return terrains[cells[n]]; }
  [[nodiscard]] bool is_wall(Node n) const { return terrain(n).cost == 0; }
  /// Whether an agent walks it and plans again as it changes.
  [[nodiscard]] bool changing() const { return !changes.empty() || !guards.empty(); }
  bool operator==(const Grid&) const = default;
};

/// Tiles row by row, with 0 for the blank.
using Board = std::vector<std::uint8_t>;

struct Puzzle {
  int width = 0;  ///< From 2 to 16, like the height.
  int height = 0;
  Board start;
  Board goal;
  bool operator==(const Puzzle&) const = default;
};

using World = std::variant<Grid, Puzzle>;

}  // namespace pathreel::trace
