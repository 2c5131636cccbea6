#pragma once

#include <span>
#include <vector>

#include "canvas/picture.hpp"
#include "style/theme.hpp"
#include "words/mention.hpp"

namespace pathreel::paint {

/// The colour that a node in this role has in the picture of a world.
Color role_color(const style::Theme& theme, words::MentionRole role);

/// `text` with each name in its node's colour, made legible on `ground`. The words that `mentions`
/// belong to start `offset` bytes into it.
canvas::Text with_names_lit(canvas::Text text, std::span<const words::Mention> mentions,
                            const style::Theme& theme, Color ground, std::size_t offset = 0);

}  // namespace pathreel::paint
