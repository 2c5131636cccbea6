#include "worlds/grid/maps/mazes/reduced_maze.hpp"

#include <algorithm>
#include <tuple>

#include "worlds/grid/cells.hpp"
#include "worlds/grid/maps/mazes/maze_bands.hpp"
#include "worlds/grid/maps/mazes/maze_frame.hpp"

namespace pathreel::worlds {
namespace {

struct BlockContents {
  double wall_share = 0;
  std::uint8_t ground = 0;  ///< The dearest terrain, since a room shows its symbol only once.
};

BlockContents contents_of(const Grid& grid, Rect block) {
  BlockContents contents{0, grid.cells[grid.node({block.x, block.y})]};
  int walls = 0;
  for (int y = block.y; y < block.bottom(); ++y) {
    for (int x = block.x; x < block.right(); ++x) {
      const Terrain& here = grid.terrain(grid.node({x, y}));
      const Terrain& dearest = grid.terrains[contents.ground];
      walls += here.cost == 0 ? 1 : 0;
      if (std::tie(here.cost, here.coin) > std::tie(dearest.cost, dearest.coin)) {
        contents.ground = grid.cells[grid.node({x, y})];
      }
    }
  }
  contents.wall_share = static_cast<double>(walls) / block.width / block.height;
  return contents;
}

/// Nothing if more than a few blocks are neither wall nor floor, for then the bands are wrong.
std::optional<Grid> cell_for_each_block(const Grid& drawn, const MazeBands& columns,
                                        const MazeBands& rows) {
  Grid grid = drawn;
  grid.width = columns.count();
  grid.height = rows.count();
  grid.cells.clear();
  const std::uint8_t wall = terrain_index(grid, wall_terrain());
  std::size_t unclear = 0;
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      const BlockContents block =
          contents_of(drawn, {columns.cuts[x], rows.cuts[y], columns.cuts[x + 1] - columns.cuts[x],
                              rows.cuts[y + 1] - rows.cuts[y]});
      // A line may end in the middle of a post.
      const bool post = columns.has_posts && rows.has_posts && x % 2 == 0 && y % 2 == 0;
      unclear += !post && block.wall_share > 0.35 && block.wall_share < 0.55 ? 1 : 0;
      grid.cells.push_back(block.wall_share > (post ? 0.2 : 0.45) ? wall : block.ground);
    }
  }
  return unclear * 100 > grid.cells.size() ? std::nullopt : std::optional(grid);
}

}  // namespace

std::optional<LoadedMap> reduced_maze(const LoadedMap& map) {
  const Rect whole{0, 0, map.grid.width, map.grid.height};
  const Rect box = map.frame ? *map.frame : find_frame(map.grid).value_or(whole);
  const MazeBands columns = find_bands(map.grid, box, MazeAxis::across);
  const MazeBands rows = find_bands(map.grid, box, MazeAxis::down);
  const bool narrower = columns.count() < box.width;
  const bool lower = rows.count() < box.height;
  if ((map.in_pixels && narrower != lower) || (!narrower && !lower && box == whole)) {
    return std::nullopt;
  }
  std::optional<Grid> grid = cell_for_each_block(map.grid, columns, rows);
  if (!grid) {
    return std::nullopt;
  }
  LoadedMap reduced = map;
  reduced.grid = std::move(*grid);
  reduced.frame.reset();
  reduced.unknown.clear();
  reduced.metres_per_cell.reset();
  const auto move_end = [&](GivenCell end) {
    end.typed = {columns.band_of(end.typed.x), rows.band_of(end.typed.y)};
    return end;
  };
  if (map.start) {
    reduced.start = move_end(*map.start);
  }
  reduced.goals.clear();
  for (const GivenCell& drawn : map.goals) {
    const GivenCell goal = move_end(drawn);
    if (std::ranges::count(reduced.goals, goal.typed, &GivenCell::typed) == 0) {
      reduced.goals.push_back(goal);
    }
  }
  return reduced;
}

}  // namespace pathreel::worlds
