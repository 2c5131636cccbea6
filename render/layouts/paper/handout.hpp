#pragma once

#include "layouts/paper/booklet.hpp"
#include "storyboard/output.hpp"

namespace pathreel::paint {

/// Chosen steps, each with its world, its frontier and its caption.
void write_handout(Booklet& booklet, const SceneContext& context, const story::Output& output,
                   const timeline::Timeline& timeline);

}  // namespace pathreel::paint
