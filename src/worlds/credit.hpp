#pragma once

#include <string_view>

#include "trace/world.hpp"

namespace pathreel::worlds {

/// The line that the licence of a world's data asks for on every picture. It is empty for most.
std::string_view credit_for(const trace::World& world);

}  // namespace pathreel::worlds
