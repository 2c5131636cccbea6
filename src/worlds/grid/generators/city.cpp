#include <algorithm>
#include <array>

#include "worlds/grid/generators/generator.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::array<OptionSpec, 1> city_options{{
    {"obstacles", OptionType::number, "0.2", "the chance that a cell is a wall", "", 0, 1},
}};

/// The draws and their order are those of the published Python program.
DefaultEnds generate_city(GridBuilder& builder, Random& random, const Options& options) {
  const double obstacles = options.number("obstacles");
  std::array<std::uint8_t, 6> street{};
  for (int cost = 1; cost <= 5; ++cost) {
    street[cost] = builder.add_ground(plain_terrain(cost));
  }
  for (int y = 0; y < builder.height(); ++y) {
    for (int x = 0; x < builder.width(); ++x) {
      if (random.unit() < obstacles) {
        builder.fill({x, y});
      }
      builder.set_ground({x, y}, street[random.between(1, 5)]);
    }
  }
  return {{std::min(1, builder.width() - 1), std::min(1, builder.height() - 1)},
          {std::max(0, builder.width() - 2), std::max(0, builder.height() - 2)}};
}

}  // namespace

const Generator* city_generator() {
  static constexpr Generator generator{
      "city",       "scattered walls among streets that cost 1 to 5", city_options, {20, 20}, false,
      generate_city};
  return &generator;
}

}  // namespace pathreel::worlds
