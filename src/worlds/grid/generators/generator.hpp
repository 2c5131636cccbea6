#pragma once

#include <span>
#include <string_view>

#include "base/options.hpp"
#include "worlds/grid/generators/grid_builder.hpp"
#include "worlds/random.hpp"

namespace pathreel::worlds {

/// The start and the goal, unless the scenario gives its own.
struct DefaultEnds {
  Point start;
  Point goal;
};

/// One value of `grid.generator`. The world that it gives for a seed must never change.
struct Generator {
  std::string_view name;
  std::string_view summary;
  std::span<const OptionSpec> options;
  Size default_size;
  bool bordered = false;  ///< The outermost ring is wall, and stays so.
  DefaultEnds (*generate)(GridBuilder& builder, Random& random, const Options& options) = nullptr;
};

std::span<const Generator* const> generator_table();
/// Null if there is none.
const Generator* find_generator(std::string_view name);

/// The open cells nearest the top left and the bottom right. Without two such cells, the corners
/// within the border.
DefaultEnds corner_ends(const GridBuilder& builder);

}  // namespace pathreel::worlds
