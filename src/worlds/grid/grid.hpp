#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "trace/cost.hpp"
#include "trace/world.hpp"
#include "worlds/goal_order.hpp"

namespace pathreel::worlds {

enum class Diagonal : std::uint8_t { never, no_cut, cut, always };

inline constexpr std::array<std::string_view, 4> diagonal_names{"never", "no-cut", "cut", "always"};

/// A kind of cell.
struct Terrain {
  trace::Cost cost = 0;  ///< Of entering it, from 0.01 to 255 in hundredths; 0 is a wall.
  bool coin = false;
  std::string name{};  ///< "mud", "water", or empty.
  bool operator==(const Terrain&) const = default;
};

/// A wall that appears or goes once the agent has made `after_moves` moves (waits count).
/// It never touches the agent's cell. A cleared cell that began as a wall costs 1.
struct Change {
  int after_moves = 0;
  trace::Node cell = 0;
  bool wall = true;
  bool operator==(const Change&) const = default;
};

/// A moving wall. It starts on the first cell of `round`, takes the next with each of the agent's
/// moves, and after the last begins again. It stands still rather than enter the agent's cell.
struct Guard {
  std::vector<trace::Node> round;
  bool operator==(const Guard&) const = default;
};

/// One cell that a generator opened or filled.
struct Carve {
  trace::Node cell = 0;
  bool wall = false;
  bool operator==(const Carve&) const = default;
};

/// A map of square cells. The number of a cell is `y × width + x`.
struct Grid final : trace::World {
  int width = 0;
  int height = 0;
  std::vector<Terrain> terrains;    ///< At most 256.
  std::vector<std::uint8_t> cells;  ///< Row by row, indices into `terrains`.
  trace::Node start = 0;
  std::vector<trace::Node> goals;  ///< None for a search that goes everywhere.
  GoalOrder goal_order = GoalOrder::given;
  Diagonal diagonal = Diagonal::never;
  trace::Cost diagonal_cost = trace::root_two;  ///< `root_two` or `unit_cost`.
  std::vector<Change> changes;                  ///< By `after_moves`.
  std::vector<Guard> guards;
  int patience = 0;  ///< The most waits in a row before the agent gives up.

  std::string generator;          ///< Empty for a drawn map or a file.
  bool maze = false;              ///< Rooms lie on odd coordinates, so walls can be drawn thin.
  bool carved_from_walls = true;  ///< Whether carving starts from all walls or from all floor.
  std::vector<Carve> carving;     ///< In order; played to the end it gives the walls of `cells`.

  [[nodiscard]] trace::Node node(Point p) const {
    return static_cast<trace::Node>(p.y * width + p.x);
  }
  [[nodiscard]] Point point(trace::Node n) const {
    return {static_cast<int>(n) % width, static_cast<int>(n) / width};
  }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
  }
  [[nodiscard]] const Terrain& terrain(trace::Node n) const { return terrains[cells[n]]; }
  [[nodiscard]] bool is_wall(trace::Node n) const { return terrain(n).cost == 0; }
  /// Whether an agent walks it and plans again as it changes.
  [[nodiscard]] bool changing() const { return !changes.empty() || !guards.empty(); }

  [[nodiscard]] std::string_view kind() const override { return "grid"; }
  [[nodiscard]] bool equals(const trace::World& other) const override;
  [[nodiscard]] std::optional<std::string> difference(const trace::World& world) const override;
  [[nodiscard]] trace::SharedWorld copy() const override { return trace::share(*this); }
  [[nodiscard]] trace::SharedWorld without_generator() const override;
  [[nodiscard]] trace::WorldTraits traits() const override;
  [[nodiscard]] std::string summary() const override;
  [[nodiscard]] std::optional<Size> size() const override { return Size{width, height}; }
  [[nodiscard]] std::string_view node_noun() const override { return "cell"; }
  [[nodiscard]] std::size_t node_count(const trace::Run& run) const override;
  [[nodiscard]] std::string node_name(trace::Node node) const override;
  [[nodiscard]] std::optional<std::vector<trace::NextNode>> next_nodes(
      const trace::Run& run, trace::Node node) const override;
  [[nodiscard]] std::string node_text(const trace::Run& run, trace::Node node) const override;
  [[nodiscard]] bool is_goal(const trace::Run& run, trace::Node node) const override;
  [[nodiscard]] std::int64_t coins() const override;
  [[nodiscard]] std::optional<Point> coordinates(trace::Node node) const override {
    return point(node);
  }
  [[nodiscard]] trace::Node start_node() const override { return start; }
  [[nodiscard]] std::vector<trace::Node> goal_nodes() const override { return goals; }
  [[nodiscard]] std::vector<trace::Node> guard_starts() const override;
  [[nodiscard]] const trace::WorldRecords& records() const override;
  void price_path(trace::Result& result, bool any_angle) const override;
};

/// Null if the world is of another kind.
inline const Grid* as_grid(const trace::World& world) { return dynamic_cast<const Grid*>(&world); }
/// For code that only grids reach.
inline const Grid& grid_of(const trace::World& world) { return dynamic_cast<const Grid&>(world); }

/// "[3, 4]".
std::string cell_text(const Grid& grid, trace::Node cell);

}  // namespace pathreel::worlds
