#include "worlds/kinds.hpp"
#include "worlds/world_exports.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::worlds {

std::string to_json(const trace::World& world) { return kind_of(world).exports.json(world); }

std::string to_moving_ai(const Grid& grid, Notices& notices) {
  return kind_of(grid).exports.map(grid, notices);
}

std::string to_text(const trace::World& world, std::span<const trace::Node> path) {
  const WorldExports& exports = kind_of(world).exports;
  return path.empty() ? exports.text(world) : exports.path_text(world, path);
}

}  // namespace pathreel::worlds
