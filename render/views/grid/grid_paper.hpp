#pragma once

#include <memory>
#include <optional>

#include "views/view_kinds.hpp"

namespace pathreel::paint::grids {

/// How `room` holds a whole grid with its rulers and the numbers in its cells, if it can.
std::optional<PaperFit> fit_whole_grid(const SceneContext& page, std::size_t panel, Size room);

/// The cells that `steps` expand, look at or add.
std::unique_ptr<WorldPart> make_grid_part(const SceneContext& context, std::size_t panel,
                                          story::StepRange steps);

}  // namespace pathreel::paint::grids
