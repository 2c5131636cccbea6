#pragma once

#include <string>
#include <utility>
#include <vector>

#include "trace/trace.hpp"
#include "trace/world.hpp"

namespace pathreel::worlds {

/// A sliding puzzle. The number of a node is an index into its run's `boards`.
struct Puzzle final : trace::World {
  Puzzle(int width, int height, trace::Board start, trace::Board goal)
      : width(width), height(height), start(std::move(start)), goal(std::move(goal)) {}

  int width;  ///< From 2 to 16, like the height.
  int height;
  trace::Board start;
  trace::Board goal;

  [[nodiscard]] std::string_view kind() const override { return "puzzle"; }
  [[nodiscard]] bool equals(const trace::World& other) const override;
  [[nodiscard]] std::optional<std::string> difference(const trace::World& world) const override;
  [[nodiscard]] trace::SharedWorld copy() const override { return trace::share(*this); }
  [[nodiscard]] trace::WorldTraits traits() const override;
  [[nodiscard]] std::string summary() const override;
  [[nodiscard]] std::optional<Size> size() const override { return Size{width, height}; }
  [[nodiscard]] std::string_view node_noun() const override { return "board"; }
  [[nodiscard]] std::size_t node_count(const trace::Run& run) const override;
  [[nodiscard]] std::string node_name(trace::Node node) const override;
  [[nodiscard]] std::string node_label(trace::Node node) const override;
  [[nodiscard]] std::string move_text(const trace::Run& run, trace::Node from,
                                      trace::Node to) const override;
  [[nodiscard]] std::optional<std::vector<trace::NextNode>> next_nodes(
      const trace::Run& run, trace::Node node) const override;
  [[nodiscard]] std::string node_text(const trace::Run& run, trace::Node node) const override;
  [[nodiscard]] bool is_goal(const trace::Run& run, trace::Node node) const override;
  [[nodiscard]] trace::Node start_node() const override { return 0; }
  [[nodiscard]] std::vector<trace::Node> goal_nodes() const override { return {}; }
  [[nodiscard]] const trace::WorldRecords& records() const override;
  void price_path(trace::Result& result, bool any_angle) const override;
};

/// Null if the world is of another kind.
inline const Puzzle* as_puzzle(const trace::World& world) {
  return dynamic_cast<const Puzzle*>(&world);
}
/// For code that only puzzles reach.
inline const Puzzle& puzzle_of(const trace::World& world) {
  return dynamic_cast<const Puzzle&>(world);
}

/// "1 2 3 / 4 5 6 / 7 8 0".
std::string board_text(const Puzzle& puzzle, const trace::Board& board);

}  // namespace pathreel::worlds
