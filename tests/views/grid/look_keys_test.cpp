#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "style/theme.hpp"
#include "support/layout_check.hpp"
#include "support/matchers.hpp"
#include "support/painted_scenario.hpp"
#include "words/cell_names.hpp"

namespace pathreel::test {
namespace {

/// BFS needs far more steps here than A*.
std::string uneven_race(int size) {
  return "grid: {generator: empty, size: " + std::to_string(size) +
         ", start: [0, 0], goal: [-1, -1]}\nalgorithms: [bfs, astar]\n";
}

TEST(Scale, IsEachPanelsOwnWhenAskedOrWhenOneRunDwarfsAnother) {
  const auto spans_gradient = [](const std::string& yaml) {
    const canvas::Picture picture = PaintedScenario(yaml).at_end();
    return maps_of(picture).at(1)->tiles.back().fill == style::make_theme({}).gradient.back();
  };
  EXPECT_FALSE(spans_gradient(uneven_race(12)));
  EXPECT_TRUE(spans_gradient(uneven_race(12) + "look: {scale: own}"));
  EXPECT_TRUE(spans_gradient(uneven_race(40)));
  EXPECT_FALSE(spans_gradient(uneven_race(40) + "look: {scale: shared}"));
}

TEST(OwnClocks, EndEveryRunTogether) {
  const PaintedScenario painted(uneven_race(12) + "video: {clock: own}");
  const timeline::Moment half = painted.timeline->still({story::At::Kind::step, 72});
  EXPECT_EQ(half.panels[0].step, 72);
  EXPECT_EQ(half.panels[1].step, 11);
  EXPECT_FALSE(painted.timeline->still({story::At::Kind::step, 143}).panels[1].finished);
  EXPECT_TRUE(painted.timeline->still({story::At::Kind::step, 144}).panels[1].finished);
}

TEST(Contours, RingTheCellsWithinTheirValueOnceTheSearchHasPassedIt) {
  PaintedScenario painted(
      "grid: {generator: empty, size: 11, start: [5, 5], goal: [0, 0]}\nalgorithms: [dijkstra]\n"
      "look: {layout: bare, contours: [2], colors: {text: '#ff00ff'}}\nvideo: {size: 220x220}");
  const auto sides = [&](int step) {
    std::vector<std::vector<canvas::Vec>> found;
    for (const canvas::Item& item : painted.at_step(step).items) {
      const auto* lines = std::get_if<canvas::Lines>(&item.shape);
      found = lines != nullptr && lines->color == rgb(0xff00ff) ? lines->strokes : found;
    }
    return found;
  };
  // Thirteen cells lie within two moves, and their diamond has twenty sides.
  EXPECT_THAT(sides(13), IsEmpty());
  EXPECT_EQ(sides(14).size(), 20U);
  EXPECT_EQ(sides(60).size(), 20U);
}

TEST(CellNames, CountColumnsAsASpreadsheetDoes) {
  EXPECT_EQ(words::lettered_name({2, 3}), "C4");
  EXPECT_EQ(words::lettered_name({25, 0}), "Z1");
  EXPECT_EQ(words::lettered_name({26, 9}), "AA10");
  EXPECT_EQ(words::lettered_name({702, 0}), "AAA1");
}

TEST(CellNames, LeaveNoCoordinatesInALesson) {
  PaintedScenario painted(
      "grid: {map: S../.#./..G}\nalgorithms: [astar]\nlook: {layout: explain, cell_names: "
      "letters}\n"
      "video: {fps: 1}\nscenes: [{cues: [{at: 1, quiz: next}]}]");
  EXPECT_THAT(texts_of(painted.at_step(1)), testing::IsSupersetOf({"C", "B1", "A2"}));
  for (std::int64_t index = 0; index < painted.timeline->frame_count(); ++index) {
    EXPECT_THAT(texts_of(painted.frame(index)),
                testing::Not(Contains(testing::ContainsRegex("\\([0-9], [0-9]\\)"))));
  }
}

}  // namespace
}  // namespace pathreel::test
