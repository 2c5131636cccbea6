#pragma once

#include "worlds/grid/cell_source.hpp"

namespace pathreel::worlds {

/// The cells of `grid.map` or `grid.file`. A drawn map is read at once, and a file when it is first
/// needed.
std::unique_ptr<const CellSource> map_source(const Value& grid, const Options& options,
                                             const GridRequest& request,
                                             const std::filesystem::path& folder, Errors& errors);

}  // namespace pathreel::worlds
