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
void grow_patches(Plot& plot, Random& random, std::int64_t count, int patch_size,
                  const Eligible& eligible, const Change& change) {
  std::vector<Point> origins;
  for (trace::Node node = 0; node < plot.grid().cells.size(); ++node) {
    if (eligible(plot.grid().point(node))) {
      origins.push_back(plot.grid().point(node));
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

Ends generate_terrain(Plot& plot, Random& random, const Options& options) {
  const Ends ends = generate_backtracker(plot, random, options);
  const std::vector<std::uint8_t>& cells = plot.grid().cells;
  const auto count = [&cells](std::uint8_t ground) {
    return std::count(cells.begin(), cells.end(), ground);
  };
  const auto share = [&options](std::string_view key, std::int64_t of) {
    return std::llround(options.number(key) * static_cast<double>(of));
  };
  const auto is_plain = [&](Point cell) {
    return cells[plot.grid().node(cell)] == Plot::floor && cell != ends.start && cell != ends.goal;
  };

  const std::uint8_t mud = plot.add_ground(mud_terrain());
  const std::uint8_t water = plot.add_ground(water_terrain());
  const std::int64_t open = count(Plot::floor);
  grow_patches(plot, random, share("water", open), patch_cells, is_plain,
               [&](Point cell) { plot.set_ground(cell, water); });
  grow_patches(plot, random, share("mud", open), patch_cells, is_plain,
               [&](Point cell) { plot.set_ground(cell, mud); });

  const std::uint8_t mud_coin = plot.add_ground(with_coin(mud_terrain()));
  const std::uint8_t water_coin = plot.add_ground(with_coin(water_terrain()));
  grow_patches(
      plot, random, share("coins", count(mud) + count(water)), cluster_cells,
      [&](Point cell) { return plot.ground(cell) == mud || plot.ground(cell) == water; },
      [&](Point cell) { plot.set_ground(cell, plot.ground(cell) == mud ? mud_coin : water_coin); });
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
