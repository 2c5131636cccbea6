#include <algorithm>
#include <array>
#include <cmath>

#include "worlds/grid/generators/maze.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::array<OptionSpec, 4> terrain_options{{
    {"loops", OptionType::number, "0.18", "the share of inner walls that are knocked out", "", 0,
     1},
    {"mud", OptionType::number, "0.4", "the share of open cells that are mud", "", 0, 1},
    {"water", OptionType::number, "0.15", "the share of open cells that are water", "", 0, 1},
    {"coins", OptionType::number, "0.5", "the share of mud and water that has a coin", "", 0, 1},
}};
constexpr int patch_cells = 10;
constexpr int cluster_cells = 14;

/// Changes `count` cells by `change`, in patches that grow along the corridors. A cell may change
/// if it is `eligible`, and is then eligible no more.
template <class Eligible, class Change>
void grow_patches(GridBuilder& builder, Random& random, std::int64_t count, int patch_size,
                  const Eligible& eligible, const Change& change) {
  std::vector<Point> origins;
  for (trace::Node node = 0; node < builder.grid().cells.size(); ++node) {
    if (eligible(builder.grid().point(node))) {
      origins.push_back(builder.grid().point(node));
    }
  }
  std::vector<Point> edge;
  while (count > 0 && !origins.empty()) {
    edge.assign(1, random.take(origins));
    for (int left = random.between(patch_size / 2, patch_size * 3 / 2);
         left > 0 && count > 0 && !edge.empty();) {
      const Point cell = random.take(edge);
      if (eligible(cell)) {
        change(cell);
        --left;
        --count;
        for (const Point step : straight_steps) {
          edge.push_back(moved(cell, step));
        }
      }
    }
  }
}

DefaultEnds generate_terrain(GridBuilder& builder, Random& random, const Options& options) {
  const DefaultEnds ends = generate_backtracker(builder, random, options);
  const std::vector<std::uint8_t>& cells = builder.grid().cells;
  const auto count = [&cells](std::uint8_t ground) {
    return std::count(cells.begin(), cells.end(), ground);
  };
  const auto share = [&options](std::string_view key, std::int64_t of) {
    return std::llround(options.number(key) * static_cast<double>(of));
  };
  const auto is_plain = [&](Point cell) {
    return cells[builder.grid().node(cell)] == GridBuilder::floor && cell != ends.start &&
           cell != ends.goal;
  };

  const std::uint8_t mud = builder.add_ground(mud_terrain());
  const std::uint8_t water = builder.add_ground(water_terrain());
  const std::int64_t open = count(GridBuilder::floor);
  grow_patches(builder, random, share("water", open), patch_cells, is_plain,
               [&](Point cell) { builder.set_ground(cell, water); });
  grow_patches(builder, random, share("mud", open), patch_cells, is_plain,
               [&](Point cell) { builder.set_ground(cell, mud); });

  const std::uint8_t mud_coin = builder.add_ground(with_coin(mud_terrain()));
  const std::uint8_t water_coin = builder.add_ground(with_coin(water_terrain()));
  grow_patches(
      builder, random, share("coins", count(mud) + count(water)), cluster_cells,
      [&](Point cell) { return builder.ground(cell) == mud || builder.ground(cell) == water; },
      [&](Point cell) {
        builder.set_ground(cell, builder.ground(cell) == mud ? mud_coin : water_coin);
      });
  return ends;
}

}  // namespace

const Generator* terrain_generator() {
  static constexpr Generator generator{
      "terrain",
      "a maze with loops, patches of mud and water, and coins on them",
      terrain_options,
      {41, 41},
      true,
      generate_terrain};
  return &generator;
}

}  // namespace pathreel::worlds
