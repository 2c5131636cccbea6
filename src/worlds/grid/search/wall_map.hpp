#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/core/nodes.hpp"
#include "trace/world.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/search/directions.hpp"

namespace pathreel::search {

/// Which cells of a grid are open now, and so which moves its diagonal rule allows.
class WallMap {
 public:
  explicit WallMap(const worlds::Grid& grid);

  /// `p` may lie one cell off the grid, where all is wall.
  [[nodiscard]] bool open(Point p) const { return open_[index(p)] != 0; }
  void set_open(Point p, bool open) { open_[index(p)] = open ? 1 : 0; }

  /// A bit for each of `directions` in which a move from `p` is allowed.
  [[nodiscard]] unsigned moves(Point p) const {
    const std::uint8_t* here = &open_[index(p)];
    const unsigned straight = here[-stride_] | here[stride_] << 1 | here[-1] << 2 | here[1] << 3;
    const unsigned corners = here[-stride_ - 1] << 4 | here[-stride_ + 1] << 5 |
                             here[stride_ - 1] << 6 | here[stride_ + 1] << 7;
    return straight | (corners & diagonals_[straight]);
  }

 private:
  [[nodiscard]] std::ptrdiff_t index(Point p) const { return (p.y + 1) * stride_ + p.x + 1; }

  std::ptrdiff_t stride_;
  std::vector<std::uint8_t> open_;  ///< With a border, so that no look needs a bounds check.
  std::array<std::uint8_t, 16> diagonals_{};  ///< The diagonals allowed, by which sides are open.
};

}  // namespace pathreel::search
