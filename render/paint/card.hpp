#pragma once

#include <string>
#include <string_view>

#include "paint/scene_context.hpp"

namespace pathreel::paint {

/// A rounded box in the theme's `panel` colour.
canvas::Box card_box(const SceneContext& context, Rect rect);

/// The least room between a card's side and its words.
int card_padding(const SceneContext& context);

/// The room that a pill takes, with bold text of `size` pixels.
Size pill_size(const SceneContext& context, std::string_view text, int size);

/// A few words on a tint of `tone`, which lies on `ground`. The text is made legible on it.
void add_pill(canvas::Picture& picture, const SceneContext& context, const std::string& text,
              Point top_left, int size, Color tone, Color ground);

/// The ground of a pill.
Color pill_tint(Color tone, Color ground);

}  // namespace pathreel::paint
