#pragma once

#include <span>
#include <vector>

#include "canvas/picture.hpp"
#include "paint/scene_context.hpp"
#include "style/theme.hpp"
#include "words/mention.hpp"

namespace pathreel::paint {

/// The colour that a node in this role has in the picture of a world.
Color role_color(const style::Theme& theme, words::MentionRole role);

/// For a picture in which the node that was to be expanded is marked otherwise.
std::vector<words::Mention> with_current_as(std::vector<words::Mention> mentions,
                                            words::MentionRole role);

/// The nodes that the panel's caption passes over, once the rest of its step has happened.
std::vector<trace::Node> passed_over_nodes(const SceneContext& context,
                                           const timeline::Moment& moment, std::size_t panel);

/// A cue's words, with the names of the places that it points out in `color`.
canvas::Text with_places_lit(canvas::Text text, std::span<const PlaceName> places, Color color);

/// `text` with each name in its node's colour, made legible on `ground`. The words that `mentions`
/// belong to start `offset` bytes into it.
canvas::Text with_names_lit(canvas::Text text, std::span<const words::Mention> mentions,
                            const style::Theme& theme, Color ground, std::size_t offset = 0);

}  // namespace pathreel::paint
