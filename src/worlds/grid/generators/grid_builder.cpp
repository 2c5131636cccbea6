#include "worlds/grid/generators/grid_builder.hpp"

namespace pathreel::worlds {

GridBuilder::GridBuilder(Size size, bool keep_carving)
    : ground_(static_cast<std::size_t>(size.width) * size.height, floor),
      keep_carving_(keep_carving) {
  grid_.width = size.width;
  grid_.height = size.height;
  grid_.terrains = {wall_terrain(), plain_terrain()};
  grid_.cells = ground_;
  grid_.carved_from_walls = false;
}

void GridBuilder::begin_from_walls() {
  grid_.cells.assign(grid_.cells.size(), wall);
  grid_.carved_from_walls = true;
}

void GridBuilder::open(Point cell) { set(cell, false); }

void GridBuilder::fill(Point cell) { set(cell, true); }

void GridBuilder::set(Point cell, bool is_wall_now) {
  if (is_wall(cell) == is_wall_now) {
    return;
  }
  const trace::Node node = grid_.node(cell);
  grid_.cells[node] = is_wall_now ? wall : ground_[node];
  if (keep_carving_) {
    grid_.carving.push_back({node, is_wall_now});
  }
}

void GridBuilder::set_ground(Point cell, std::uint8_t ground) {
  const trace::Node node = grid_.node(cell);
  ground_[node] = ground;
  if (!is_wall(cell)) {
    grid_.cells[node] = ground;
  }
}

}  // namespace pathreel::worlds
