#pragma once

#include <string>

#include "encode/muxer.hpp"

namespace pathreel::encode {

/// Stores what `read_recipe` finds. An empty recipe stores nothing.
void attach_recipe(const std::string& recipe, Muxer& muxer);

}  // namespace pathreel::encode
