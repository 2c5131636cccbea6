#pragma once

#include "layouts/paper/booklet.hpp"

namespace pathreel::paint {

/// Starts the page of an entry with this label, and says whose sheet or key it is.
void write_sheet_heading(Booklet& booklet, const SceneContext& context, const std::string& label);

/// For each entry its rules, the world and a table of steps: blank, or filled in for a key.
void write_worksheets(Booklet& booklet, const SceneContext& context,
                      const timeline::Timeline& timeline);

}  // namespace pathreel::paint
