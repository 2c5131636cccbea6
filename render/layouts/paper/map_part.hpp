#pragma once

#include "layouts/paper/booklet.hpp"

namespace pathreel::paint {

/// Writes the part of a large grid that holds all the cells which `steps` expand, look at or add,
/// with its legend. An InputError, which says how many steps would do, if no page holds them.
void write_map_part(Booklet& booklet, const Stage& stage, std::size_t panel, story::StepRange steps,
                    timeline::Moment moment);

}  // namespace pathreel::paint
