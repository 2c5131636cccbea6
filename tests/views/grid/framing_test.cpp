#include <gtest/gtest.h>

#include <string>

#include "support/painted_scenario.hpp"
#include "views/grid/cells/framed_cells.hpp"

namespace pathreel::test {
namespace {

/// A room of 10 × 6 cells at [30, 20], in 60 × 50 cells of wall.
std::string room_in_rock(const std::string& keys) {
  std::string yaml =
      "algorithms: [bfs]\ngrid:\n  start: [30, 20]\n  goal: [39, 25]\n" + keys + "  map: |\n";
  for (int y = 0; y < 50; ++y) {
    yaml += "    " + std::string(60, '#').replace(30, 10, 10, y >= 20 && y < 26 ? '.' : '#') + "\n";
  }
  return yaml;
}

TEST(Framing, AMapThatIsMostlyWallShowsItsOpenPartAtItsOwnCoordinates) {
  PaintedScenario scenario(room_in_rock(""));
  EXPECT_EQ(paint::grids::framed_cells(scenario.grid()), (Rect{28, 18, 14, 10}));
  EXPECT_EQ(scenario.grid().point(scenario.grid().start), (Point{30, 20}));
  const canvas::Picture picture = scenario.at_end();
  const canvas::Tiles& map = *maps_of(picture).at(0);
  ASSERT_EQ((Size{map.columns, map.rows}), (Size{14, 10}));
  for (int tile = 0; tile < 140; ++tile) {
    const bool in_room = Rect{2, 2, 10, 6}.contains({tile % 14, tile / 14, 1, 1});
    EXPECT_EQ(map.tiles[tile].fill != map.tiles[0].fill, in_room) << tile;
  }
}

TEST(Framing, ACellThatChangesIsInTheFrame) {
  const PaintedScenario scenario(room_in_rock("  changes: [{after: 1, clear: [20, 20]}]\n"));
  EXPECT_EQ(paint::grids::framed_cells(scenario.grid()), (Rect{18, 18, 24, 10}));
}

}  // namespace
}  // namespace pathreel::test
