#include "worlds/grid/maps/image.hpp"

#include "base/input_file.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/grid_limits.hpp"

namespace pathreel::worlds {
namespace {

/// The middle of the only gap in a side that runs `length` cells from `corner`, if it has just one.
std::optional<Point> only_gap(const Grid& grid, Point corner, Point step, int length) {
  int first = -1;
  int last = -1;
  int open = 0;
  for (int along = 0; along < length; ++along) {
    if (!grid.is_wall(grid.node(moved(corner, step, along)))) {
      first = first < 0 ? along : first;
      last = along;
      ++open;
    }
  }
  if (first <= 0 || last == length - 1 || open != last - first + 1) {
    return std::nullopt;
  }
  return moved(corner, step, (first + last) / 2);
}

void find_gaps(LoadedMap& map) {
  const Grid& grid = map.grid;
  std::vector<Point> gaps;
  for (const std::optional<Point>& gap :
       {only_gap(grid, {0, 0}, {1, 0}, grid.width), only_gap(grid, {0, 0}, {0, 1}, grid.height),
        only_gap(grid, {grid.width - 1, 0}, {0, 1}, grid.height),
        only_gap(grid, {0, grid.height - 1}, {1, 0}, grid.width)}) {
    if (gap) {
      gaps.push_back(*gap);
    }
  }
  if (gaps.size() >= 2) {
    map.start = GivenCell{gaps.front(), map.where, "the start"};
    map.goals = {{gaps.back(), map.where, "the goal"}};
  }
}

}  // namespace

GreyImage read_image(const NamedFile& file) {
  const std::string bytes = read_bytes(file.path, max_map_file_bytes, file.where);
  if (bytes.starts_with("\x89PNG")) {
    return decode_png(bytes, whole_file(file.path));
  }
  if (bytes.starts_with("P5") || bytes.starts_with("P2")) {
    return decode_pgm(bytes, whole_file(file.path));
  }
  throw InputError(whole_file(file.path), "this is neither a PNG nor a PGM image; save it as one");
}

LoadedMap map_of(GreyImage image, const std::array<bool, 256>& open) {
  LoadedMap map;
  map.where = image.where;
  map.grid.width = image.size.width;
  map.grid.height = image.size.height;
  map.grid.terrains = {wall_terrain(), plain_terrain()};
  map.grid.cells = std::move(image.greys);
  for (std::uint8_t& cell : map.grid.cells) {
    cell = open[cell] ? 1 : 0;
  }
  return map;
}

LoadedMap read_maze_image(const MapFile& map) {
  std::array<bool, 256> light{};
  std::fill(light.begin() + 128, light.end(), true);
  LoadedMap maze = map_of(read_image(map.file), light);
  find_gaps(maze);
  return maze;
}

}  // namespace pathreel::worlds
