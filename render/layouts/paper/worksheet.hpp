#pragma once

#include "layouts/paper/booklet.hpp"

namespace pathreel::paint {

/// For each entry its rules, the world and a table of steps: blank, or filled in for a key.
void write_worksheets(Booklet& booklet, const SceneContext& context,
                      const timeline::Timeline& timeline);

}  // namespace pathreel::paint
