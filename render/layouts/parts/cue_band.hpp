#pragma once

#include "paint/scene_context.hpp"

namespace pathreel::paint {

/// The height that the scene's longest saying or question needs at this width; 0 if it has none.
/// Words that no size of type can fit into the frame are an InputError.
int words_height(const SceneContext& context, int width);

/// The room to keep at the foot of the scene's area. The explain layout needs none, because there
/// a cue takes the caption's place.
int band_height(const SceneContext& context);

/// A cue's words, or a question with its countdown or its answer. Nothing if there are neither.
void paint_band(canvas::Picture& picture, const SceneContext& context, Rect band,
                const timeline::Moment& moment);

}  // namespace pathreel::paint
