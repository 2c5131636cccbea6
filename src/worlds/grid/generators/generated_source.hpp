#pragma once

#include "worlds/grid/cell_source.hpp"
#include "worlds/grid/generators/generator.hpp"

namespace pathreel::worlds {

/// An InputError if the size does not suit the generator, or a requested cell is off the grid.
std::unique_ptr<const CellSource> generated_source(const Generator& generator,
                                                   const Options& options,
                                                   const GridRequest& request);

}  // namespace pathreel::worlds
