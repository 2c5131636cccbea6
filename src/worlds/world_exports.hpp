#pragma once

namespace pathreel::worlds {

/// How a kind of world is written for other programs.
struct WorldExports {};

}  // namespace pathreel::worlds
