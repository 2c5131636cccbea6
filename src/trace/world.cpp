#include "trace/world.hpp"

#include <fmt/format.h>

#include "base/error.hpp"

namespace pathreel::trace {

PlaceName World::resolve_highlight(const PlaceName& typed, const Location& where) const {
  const auto [width, height] = size().value();
  const Point given = std::get<Point>(typed);
  const Point cell{given.x < 0 ? given.x + width : given.x,
                   given.y < 0 ? given.y + height : given.y};
  if (cell.x < 0 || cell.y < 0 || cell.x >= width || cell.y >= height) {
    throw InputError(where,
                     fmt::format("the highlight [{}, {}] is outside the {} × {} world; use a cell "
                                 "from [0, 0] to [{}, {}]",
                                 given.x, given.y, width, height, width - 1, height - 1));
  }
  return cell;
}

}  // namespace pathreel::trace
