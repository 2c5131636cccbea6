#pragma once

#include "base/options.hpp"
#include "worlds/grid/generators/generator.hpp"

namespace pathreel::worlds {

/// The keys that a `grid` mapping takes whatever its generator.
std::span<const OptionSpec> grid_keys();

/// Checks a `grid` mapping against the common keys and its generator's, if it has one. A key that
/// belongs to another source of cells is reported as such.
Options read_grid_keys(const Value& grid, const Generator* generator, Errors& errors);

/// Whether the mapping says `goal: none`.
bool has_no_goal(const Value& grid);

}  // namespace pathreel::worlds
