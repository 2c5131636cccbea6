#pragma once

#include <string>
#include <vector>

#include "paint/grid/palette.hpp"
#include "paint/grid/survey.hpp"
#include "paint/parts/legend.hpp"

namespace pathreel::paint::grids {

/// The meaning of each mark that a panel's map can show. `figures` names those in its cells.
std::vector<LegendItem> grid_legend(const Stage& stage, std::size_t panel, const Survey& survey,
                                    const Lattice& lattice, const Palette& palette,
                                    const std::string& figures);

/// The flat colours of a panel's map, the most important first.
std::vector<Color> grid_colors(const Stage& stage, const Survey& survey, const Lattice& lattice,
                               const Palette& palette);

}  // namespace pathreel::paint::grids
