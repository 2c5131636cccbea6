#include "worlds/grid/grid_limits.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathreel::worlds {

Size checked_size(std::int64_t width, std::int64_t height, const Location& where) {
  if (width < 1 || height < 1) {
    throw InputError(where, fmt::format("a grid of {}x{} has no cells; each side must be 1 or more",
                                        width, height));
  }
  if (width > max_side || height > max_side || width * height > max_cells) {
    throw InputError(
        where, fmt::format("a grid of {}x{} is too large; the limit is {} cells, and {} a side",
                           width, height, with_commas(max_cells), with_commas(max_side)));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace pathreel::worlds
