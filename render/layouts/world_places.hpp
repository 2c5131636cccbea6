#pragma once

#include <vector>

#include "paint/scene_context.hpp"

namespace pathreel::paint {

/// Keeps a world in place through the scenes that show it one after another. `areas` has, for each
/// scene, those that its layout chose for its worlds. Explanations share an area where that costs
/// them little; between other scenes the world glides.
std::vector<WorldPlaces> place_worlds(const trace::Trace& trace,
                                      const story::Storyboard& storyboard,
                                      std::vector<std::vector<Rect>> areas);

}  // namespace pathreel::paint
