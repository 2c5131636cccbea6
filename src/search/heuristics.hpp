#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pathreel::search {

enum class Heuristic : std::uint8_t {
  manhattan,
  octile,
  chebyshev,
  euclidean,
  zero,
  misplaced,
  linear_conflict,
};

struct HeuristicInfo {
  std::string_view name;
  std::string_view label;
  std::string_view summary;
  bool on_grids = false;
  bool on_puzzles = false;
};

/// In the order of `Heuristic`.
inline constexpr std::array<HeuristicInfo, 7> heuristics{{
    {"manhattan", "Manhattan", "Columns plus rows to go; for a puzzle, summed over its tiles", true,
     true},
    {"octile", "octile", "The way across open ground, with diagonals of √2", true, false},
    {"chebyshev", "Chebyshev", "The greater of the columns and the rows to go", true, false},
    {"euclidean", "Euclidean", "The straight line", true, false},
    {"zero", "h = 0", "No estimate at all", true, false},
    {"misplaced", "misplaced tiles", "The tiles that are not home", false, true},
    {"linear-conflict", "linear conflict",
     "Manhattan, plus 2 for each tile that must leave its line to let others by", false, true},
}};

constexpr const HeuristicInfo& info(Heuristic heuristic) {
  return heuristics[static_cast<std::size_t>(heuristic)];
}

}  // namespace pathreel::search
