#include <array>

#include "base/interrupt.hpp"
#include "worlds/grid/flood.hpp"
#include "worlds/grid/generators/generator.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::array<OptionSpec, 1> caves_options{{
    {"obstacles", OptionType::number, "0.46", "the chance that a cell begins as rock", "", 0, 1},
}};
constexpr int smoothing_rounds = 3;

/// Each cell becomes what most of the nine cells around it were.
void smooth_rock(GridBuilder& builder) {
  const std::vector<std::uint8_t> before = builder.grid().cells;
  for (int y = 1; y < builder.height() - 1; ++y) {
    check_interrupt();
    for (int x = 1; x < builder.width() - 1; ++x) {
      int rock = 0;
      for (int near = 0; near < 9; ++near) {
        const trace::Node cell = builder.grid().node({x + near % 3 - 1, y + near / 3 - 1});
        rock += before[cell] == GridBuilder::wall ? 1 : 0;
      }
      if (rock >= 5) {
        builder.fill({x, y});
      } else {
        builder.open({x, y});
      }
    }
  }
}

void keep_largest_cavern(GridBuilder& builder) {
  std::vector<bool> kept(builder.grid().cells.size());
  for (const trace::Node cell : largest_region(builder.grid())) {
    kept[cell] = true;
  }
  for (trace::Node cell = 0; cell < kept.size(); ++cell) {
    if (!kept[cell]) {
      builder.fill(builder.grid().point(cell));
    }
  }
}

DefaultEnds generate_caves(GridBuilder& builder, Random& random, const Options& options) {
  const double obstacles = options.number("obstacles");
  builder.begin_from_walls();
  for (int y = 1; y < builder.height() - 1; ++y) {
    for (int x = 1; x < builder.width() - 1; ++x) {
      if (random.unit() >= obstacles) {
        builder.open({x, y});
      }
    }
  }
  for (int round = 0; round < smoothing_rounds; ++round) {
    smooth_rock(builder);
  }
  keep_largest_cavern(builder);
  return corner_ends(builder);
}

}  // namespace

const Generator* caves_generator() {
  static constexpr Generator generator{
      "caves", "one cavern, smoothed out of noise", caves_options, {48, 32}, true, generate_caves};
  return &generator;
}

}  // namespace pathreel::worlds
