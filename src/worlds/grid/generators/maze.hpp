#pragma once

#include <array>
#include <vector>

#include "worlds/grid/generators/generator.hpp"

// A maze's rooms lie on odd coordinates, with one cell between neighbours: a wall or a door.
namespace pathreel::worlds {

inline constexpr Size default_maze_size{25, 25};
inline constexpr std::array<OptionSpec, 1> maze_options{{
    {"loops", OptionType::number, "0", "the share of inner walls that are knocked out", "", 0, 1},
}};

/// Two neighbouring rooms.
struct RoomPair {
  Point from;
  Point to;
  [[nodiscard]] Point door() const { return {(from.x + to.x) / 2, (from.y + to.y) / 2}; }
};

/// Up to four rooms.
class NearRooms {
 public:
  void add(Point room) { rooms_[count_++] = room; }
  [[nodiscard]] std::size_t size() const { return count_; }
  [[nodiscard]] bool empty() const { return count_ == 0; }
  Point operator[](std::size_t index) const { return rooms_[index]; }
  [[nodiscard]] const Point* begin() const { return rooms_.data(); }
  [[nodiscard]] const Point* end() const { return rooms_.data() + count_; }

 private:
  std::array<Point, 4> rooms_;
  std::size_t count_ = 0;
};

/// The rooms next to `room` for which `wanted` holds, in neighbour order.
template <class Wanted>
NearRooms rooms_beside(const GridBuilder& builder, Point room, const Wanted& wanted) {
  NearRooms rooms;
  for (const Point step : straight_steps) {
    const Point next = moved(room, step, 2);
    if (builder.inside(next) && wanted(next)) {
      rooms.add(next);
    }
  }
  return rooms;
}

inline constexpr Point first_room{1, 1};
/// An even side leaves a spare line of cells, which thickens the far border.
Point last_room(const GridBuilder& builder);
Point random_room(const GridBuilder& builder, Random& random);
/// Every pair of neighbouring rooms, row by row.
std::vector<RoomPair> all_passages(const GridBuilder& builder);

/// Opens both rooms and the door between them.
void dig(GridBuilder& builder, const RoomPair& passage);
/// Fills every cell outside the rooms and their doors.
void build_border(GridBuilder& builder);
/// Knocks out the share of walls that `loops` asks for, and gives the first and last rooms.
DefaultEnds finish_maze(GridBuilder& builder, Random& random, const Options& options);

/// A depth-first walk that digs to a random new room, and backs up when there is none.
DefaultEnds generate_backtracker(GridBuilder& builder, Random& random, const Options& options);

}  // namespace pathreel::worlds
