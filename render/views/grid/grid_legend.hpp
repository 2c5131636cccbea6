#pragma once

#include <string>
#include <vector>

#include "paint/legend_row.hpp"
#include "trace/run_summary.hpp"
#include "views/grid/cells/cell_colors.hpp"

namespace pathreel::paint::grids {

/// What cells have room for.
struct CellDetail {
  std::string numbers;  ///< Their meaning; empty for none.
  bool arrows = false;
  bool explain = false;
};

/// The meaning of each mark that a panel's map can show.
std::vector<LegendItem> grid_legend(const SceneContext& context, std::size_t panel,
                                    const trace::RunSummary& summary, const CellLayout& layout,
                                    const CellColors& palette, const CellDetail& detail);

/// The flat colours of a panel's map, the most important first.
std::vector<Color> grid_colors(const SceneContext& context, const trace::RunSummary& summary,
                               const CellLayout& layout, const CellColors& palette);

}  // namespace pathreel::paint::grids
