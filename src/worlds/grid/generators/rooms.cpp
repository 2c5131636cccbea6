#include <algorithm>
#include <array>
#include <cstdlib>

#include "worlds/grid/generators/generator.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::array<OptionSpec, 1> rooms_options{{
    {"room_size", OptionType::integer, "10", "the longest side of a room", "", 3, 1000},
}};

Point middle_of(const Rect& room) { return {room.x + room.width / 2, room.y + room.height / 2}; }

void dig_room(GridBuilder& builder, const Rect& room) {
  for (int y = room.y; y < room.bottom(); ++y) {
    for (int x = room.x; x < room.right(); ++x) {
      builder.open({x, y});
    }
  }
}

void dig_corridor(GridBuilder& builder, Random& random, Point from, Point to) {
  const Point bend = random.below(2) == 0 ? Point{to.x, from.y} : Point{from.x, to.y};
  for (const Point end : {from, to}) {
    dig_room(builder, hull({end.x, end.y, 1, 1}, {bend.x, bend.y, 1, 1}));
  }
}

Point nearest_middle(const std::vector<Point>& middles, std::size_t first, std::size_t last,
                     Point to) {
  const auto distance = [to](Point p) { return std::abs(p.x - to.x) + std::abs(p.y - to.y); };
  return *std::min_element(middles.begin() + static_cast<std::ptrdiff_t>(first),
                           middles.begin() + static_cast<std::ptrdiff_t>(last),
                           [&](Point a, Point b) { return distance(a) < distance(b); });
}

/// Halves `area` until a room fits each part, and joins the halves by their nearest rooms.
void dig_rooms(GridBuilder& builder, Random& random, const Rect& area, int room_size,
               std::vector<Point>& middles) {
  const int longest = std::max(area.width, area.height);
  if (longest <= room_size) {
    Rect room;
    room.width = random.between(area.width - area.width / 3, area.width);
    room.height = random.between(area.height - area.height / 3, area.height);
    room.x = random.between(area.x, area.right() - room.width);
    room.y = random.between(area.y, area.bottom() - room.height);
    dig_room(builder, room);
    middles.push_back(middle_of(room));
    return;
  }
  const int least = std::max(1, longest * 2 / 5);
  const int cut = random.between(least, longest - 1 - least);
  const bool wide = area.width == longest;
  const Rect near{area.x, area.y, wide ? cut : area.width, wide ? area.height : cut};
  const Rect far = wide ? Rect{area.x + cut + 1, area.y, longest - cut - 1, area.height}
                        : Rect{area.x, area.y + cut + 1, area.width, longest - cut - 1};
  const std::size_t first = middles.size();
  dig_rooms(builder, random, near, room_size, middles);
  const std::size_t second = middles.size();
  dig_rooms(builder, random, far, room_size, middles);
  const Point from = nearest_middle(middles, first, second, middle_of(area));
  dig_corridor(builder, random, from, nearest_middle(middles, second, middles.size(), from));
}

DefaultEnds generate_rooms(GridBuilder& builder, Random& random, const Options& options) {
  builder.begin_from_walls();
  std::vector<Point> middles;
  dig_rooms(builder, random, Rect{0, 0, builder.width(), builder.height()}.inset(1, 1),
            static_cast<int>(options.integer("room_size")), middles);
  return corner_ends(builder);
}

}  // namespace

const Generator* rooms_generator() {
  static constexpr Generator generator{"rooms",       "rectangular rooms joined by corridors",
                                       rooms_options, {48, 32},
                                       true,          generate_rooms};
  return &generator;
}

}  // namespace pathreel::worlds
