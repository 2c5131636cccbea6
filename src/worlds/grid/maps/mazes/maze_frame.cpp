#include "worlds/grid/maps/mazes/maze_frame.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "worlds/grid/cells.hpp"

namespace pathreel::worlds {
namespace {

struct FrameSide {
  Point corner;
  Point step;
  Point inward;
  int length = 0;
};

/// Top, left, right, bottom: the start is on the earlier side.
std::array<FrameSide, 4> sides_of(Rect box) {
  return {{{{box.x, box.y}, {1, 0}, {0, 1}, box.width},
           {{box.x, box.y}, {0, 1}, {1, 0}, box.height},
           {{box.right() - 1, box.y}, {0, 1}, {-1, 0}, box.height},
           {{box.x, box.bottom() - 1}, {1, 0}, {0, -1}, box.width}}};
}

/// The stretches of a side that are open to a depth of one or two cells, in order.
std::vector<Rect> openings_in(const Grid& grid, const FrameSide& side, int depth) {
  const auto is_open = [&](Point cell) {
    return grid.contains(cell) && !grid.is_wall(grid.node(cell));
  };
  std::vector<Rect> openings;
  bool within = false;
  for (int along = 0; along < side.length; ++along) {
    const Point cell = moved(side.corner, side.step, along);
    const bool open = is_open(cell) && is_open(moved(cell, side.inward, depth - 1));
    if (open && !within) {
      openings.emplace_back();
    }
    if (open) {
      openings.back() = hull(openings.back(), {cell.x, cell.y, 1, 1});
    }
    within = open;
  }
  return openings;
}

bool covers(Rect area, Point cell) { return area.contains({cell.x, cell.y, 1, 1}); }

/// The openings of the sides that have just one, away from their corners.
std::vector<Rect> lone_gaps(const Grid& grid, Rect box) {
  std::vector<Rect> gaps;
  for (const FrameSide& side : sides_of(box)) {
    const std::vector<Rect> openings = openings_in(grid, side, 1);
    if (openings.size() == 1 && !covers(openings[0], side.corner) &&
        !covers(openings[0], moved(side.corner, side.step, side.length - 1))) {
      gaps.push_back(openings[0]);
    }
  }
  return gaps;
}

/// The openings that lead inside, which the ragged edge of a blurred wall does not.
std::vector<Rect> all_gaps(const Grid& grid, Rect box) {
  std::vector<Rect> gaps;
  for (const FrameSide& side : sides_of(box)) {
    for (const Rect opening : openings_in(grid, side, 2)) {
      // An opening at a corner lies in two sides.
      if (std::ranges::all_of(gaps, [&](Rect gap) { return intersection(gap, opening).empty(); })) {
        gaps.push_back(opening);
      }
    }
  }
  return gaps;
}

GivenCell end_in(Rect gap, const LoadedMap& map, std::string_view role) {
  return {{gap.x + (gap.width - 1) / 2, gap.y + (gap.height - 1) / 2}, map.where, role};
}

/// The first line that has more than half the walls of the fullest, and the count up to the last.
std::pair<int, int> full_lines(const std::vector<int>& walls) {
  const int most = std::ranges::max(walls);
  const auto is_full = [most](int count) { return 2 * count > most; };
  const auto first = std::ranges::find_if(walls, is_full);
  const auto end = std::find_if(walls.rbegin(), walls.rend(), is_full).base();
  return {static_cast<int>(first - walls.begin()), static_cast<int>(end - first)};
}

std::int64_t area_of(Rect box) { return std::int64_t{box.width} * box.height; }

std::int64_t walls_in(const Grid& grid, Rect box) {
  std::int64_t walls = 0;
  for (int y = box.y; y < box.bottom(); ++y) {
    for (int x = box.x; x < box.right(); ++x) {
      walls += grid.is_wall(grid.node({x, y})) ? 1 : 0;
    }
  }
  return walls;
}

}  // namespace

std::optional<Rect> find_frame(const Grid& grid) {
  std::vector<int> in_column(grid.width);
  std::vector<int> in_row(grid.height);
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      if (grid.is_wall(grid.node({x, y}))) {
        ++in_column[x];
        ++in_row[y];
      }
    }
  }
  const auto [x, width] = full_lines(in_column);
  const auto [y, height] = full_lines(in_row);
  const Rect box{x, y, width, height};
  const auto is_walled = [&grid](const FrameSide& side) {
    const Point last = moved(side.corner, side.step, side.length - 1);
    const Rect line = hull({side.corner.x, side.corner.y, 1, 1}, {last.x, last.y, 1, 1});
    return 2 * walls_in(grid, line) > side.length;
  };
  // A block that is nearly solid is an obstacle.
  if (std::min(width, height) < 3 || !std::ranges::all_of(sides_of(box), is_walled) ||
      5 * walls_in(grid, box) > 4 * area_of(box)) {
    return std::nullopt;
  }
  return box;
}

void find_picture_ends(LoadedMap& map) {
  const Rect whole{0, 0, map.grid.width, map.grid.height};
  std::vector<Rect> gaps = lone_gaps(map.grid, whole);
  if (const std::optional<Rect> frame = gaps.size() < 2 ? find_frame(map.grid) : whole) {
    if (gaps.size() < 2) {
      gaps = all_gaps(map.grid, *frame);
      gaps = gaps.size() == 2 ? gaps : lone_gaps(map.grid, *frame);
    }
    // A small box without a way through is a thing in a field.
    if (gaps.size() >= 2 || 2 * area_of(*frame) > area_of(whole)) {
      map.frame = frame;
    }
  }
  if (gaps.size() >= 2) {
    map.start = end_in(gaps.front(), map, "the start");
    map.goals = {end_in(gaps.back(), map, "the goal")};
  }
}

void find_text_ends(LoadedMap& map, bool indented) {
  const std::size_t missing = (map.start ? 0 : 1) + (map.goals.empty() ? 1 : 0);
  const std::optional<Rect> frame = missing > 0 ? find_frame(map.grid) : std::nullopt;
  if (!frame || frame->height < map.grid.height || (frame->width < map.grid.width && !indented)) {
    return;
  }
  std::vector<Rect> gaps = all_gaps(map.grid, *frame);
  std::erase_if(gaps, [&map](Rect gap) {
    const auto lies_in_gap = [gap](const GivenCell& end) { return covers(gap, end.typed); };
    return (map.start && lies_in_gap(*map.start)) || std::ranges::any_of(map.goals, lies_in_gap);
  });
  if (gaps.size() != missing) {
    return;
  }
  map.frame = frame;
  if (!map.start) {
    map.start = end_in(gaps.front(), map, "the start");
  }
  if (map.goals.empty()) {
    map.goals = {end_in(gaps.back(), map, "the goal")};
  }
}

}  // namespace pathreel::worlds
