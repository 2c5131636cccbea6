#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <utility>

#include "worlds.hpp"

namespace pathreel::test {
namespace {

trace::Result priced(const trace::World& world, std::vector<trace::Node> path, bool any_angle) {
  trace::Result result{.path = std::move(path)};
  world.price_path(result, any_angle);
  return result;
}

TEST(Price, AMoveCostsItsLengthTimesTheCellThatItEnters) {
  const trace::Result result =
      priced(grid_of("grid: {map: S$./.3G, diagonal: cut}"), {0, 1, 0, 4, 5}, false);
  EXPECT_EQ(result.moves, 4);
  EXPECT_DOUBLE_EQ(result.cost, 3 + 3 * std::numbers::sqrt2);
  EXPECT_DOUBLE_EQ(result.penalty, 2 * std::numbers::sqrt2);
  EXPECT_EQ(result.coins, 1);
}

TEST(Price, AWallOrALeapDoesNotMakeAPathCheaper) {
  const worlds::Grid grid = grid_of("grid: {map: S#G/...}");
  EXPECT_EQ(priced(grid, {0, 1, 2}, false).cost, 2);
  EXPECT_EQ(priced(grid, {0, 2}, false).cost, 2);
}

TEST(Price, AnAnyAnglePathTakesTheCoinsThatItCrosses) {
  const trace::Result result = priced(grid_of("grid: {map: S$./..G}"), {0, 5}, true);
  EXPECT_DOUBLE_EQ(result.cost, std::sqrt(5.0));
  EXPECT_EQ(result.coins, 1);
}

TEST(Price, IsWrittenWithoutTrailingZeros) {
  constexpr trace::Cost cost = 1'234'500'000'000;
  EXPECT_EQ(trace::cost_text(cost), "1234.5");
  EXPECT_EQ(trace::cost_text(cost, 2, trace::Thousands::grouped), "1,234.5");
  EXPECT_EQ(trace::cost_text(trace::root_two, 3), "1.414");
  EXPECT_EQ(trace::cost_text(trace::infinite_cost), "∞");
  EXPECT_EQ(trace::cost_text(trace::unknown_cost), "–");
}

}  // namespace
}  // namespace pathreel::test
