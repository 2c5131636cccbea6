#pragma once

namespace pathreel::worlds {

/// How a scenario describes a kind of world.
struct WorldSource {};

}  // namespace pathreel::worlds
