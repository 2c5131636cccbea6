#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "worlds/grid/grid.hpp"
#include "worlds/kinds.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/world_exports.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::test {

/// Reads a scenario whose only key is `grid` or `puzzle`. Faults are thrown.
std::shared_ptr<const worlds::WorldSpec> spec_of(const std::string& yaml,
                                                 const std::filesystem::path& folder = ".");
worlds::Grid grid_of(const std::string& yaml, std::uint64_t seed = 1,
                     const std::filesystem::path& folder = ".");
worlds::Puzzle puzzle_of(const std::string& yaml, std::uint64_t seed = 1,
                         const std::filesystem::path& folder = ".");
std::vector<std::string> notices_of(const std::string& yaml, std::uint64_t seed = 1,
                                    const std::filesystem::path& folder = ".");

inline std::string text_of(const trace::World& world) {
  return worlds::kind_of(world).exports.text(world);
}
inline std::string json_of(const trace::World& world) {
  return worlds::kind_of(world).exports.json(world);
}

/// Every fault of reading and building, as "line:column: message" a line. One in another file
/// begins with that file's name.
std::string faults_of(const std::string& yaml, const std::filesystem::path& folder = ".");

/// The cost of the cheapest way from the start to each cell, or -1. Diagonals never cut a corner.
/// Coins are discounted by `greed`. Worked out apart from the program's own searches.
std::vector<double> costs_from_start(const worlds::Grid& grid, bool diagonals = false,
                                     int greed = 0);
/// A cheapest way to the first goal under `greed`, goal first.
std::vector<trace::Node> cheapest_way(const worlds::Grid& grid, int greed);

}  // namespace pathreel::test
