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
void smooth_rock(Plot& plot) {
  const std::vector<std::uint8_t> before = plot.grid().cells;
  for (int y = 1; y < plot.height() - 1; ++y) {
    check_interrupt();
    for (int x = 1; x < plot.width() - 1; ++x) {
      int rock = 0;
      for (int near = 0; near < 9; ++near) {
        const trace::Node cell = plot.grid().node({x + near % 3 - 1, y + near / 3 - 1});
        rock += before[cell] == Plot::wall ? 1 : 0;
      }
      if (rock >= 5) {
        plot.fill({x, y});
      } else {
        plot.open({x, y});
      }
    }
  }
}

void keep_largest_cavern(Plot& plot) {
  std::vector<bool> kept(plot.grid().cells.size());
  for (const trace::Node cell : largest_region(plot.grid())) {
    kept[cell] = true;
  }
  for (trace::Node cell = 0; cell < kept.size(); ++cell) {
    if (!kept[cell]) {
      plot.fill(plot.grid().point(cell));
    }
  }
}

Ends generate_caves(Plot& plot, Random& random, const Options& options) {
  const double obstacles = options.number("obstacles");
  plot.begin_from_walls();
  for (int y = 1; y < plot.height() - 1; ++y) {
    for (int x = 1; x < plot.width() - 1; ++x) {
      if (random.unit() >= obstacles) {
        plot.open({x, y});
      }
    }
  }
  for (int round = 0; round < smoothing_rounds; ++round) {
    smooth_rock(plot);
  }
  keep_largest_cavern(plot);
  return corner_ends(plot);
}

}  // namespace

const Generator* caves_generator() {
  static constexpr Generator generator{
      "caves", "one cavern, smoothed out of noise", caves_options, {48, 32}, true, generate_caves};
  return &generator;
}

}  // namespace pathreel::worlds
