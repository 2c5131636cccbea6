#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "style/theme.hpp"
#include "support/layout_check.hpp"
#include "support/matchers.hpp"
#include "support/painted_scenario.hpp"

namespace pathreel::test {
namespace {

template <typename Shape>
std::vector<Shape> all_shapes(const canvas::Picture& picture) {
  std::vector<Shape> shapes;
  for (const canvas::Item& item : picture.items) {
    if (const auto* shape = std::get_if<Shape>(&item.shape)) {
      shapes.push_back(*shape);
    }
  }
  return shapes;
}

TEST(Walls, AreOneMassThatStandsOutMoreThanTheFloor) {
  for (const style::ThemeInfo& info : style::themes()) {
    PaintedScenario painted(
        "grid: {map: S..G/####/####}\nalgorithms: [bfs]\nvideo: {size: 160x120}\n"
        "look: {layout: bare, theme: " +
        std::string(info.name) + "}");
    const style::Theme theme = info.make();
    const Bitmap bitmap = rasterise(painted.at_step(0), typesetter());
    for (int i = 0; i < 160 * 80; ++i) {
      ASSERT_EQ(bitmap.at(i % 160, 40 + i / 160), theme.wall) << info.name << " " << i;
    }
    EXPECT_GT(wcag_contrast(theme.wall, theme.panel), 2 * wcag_contrast(theme.floor, theme.panel))
        << info.name;
  }
}

TEST(Print, LeavesUnexpandedGroundWhiteWhateverItCosts) {
  for (const std::string size : {"120x40", "900x200"}) {
    PaintedScenario painted("grid: {map: S.9mwG}\nalgorithms: [bfs]\nvideo: {size: " + size +
                            "}\nlook: {layout: bare, theme: print}");
    const canvas::Picture picture = painted.at_step(0);
    for (const int x : {2, 3, 4}) {
      EXPECT_EQ(maps_of(picture).at(0)->tiles.at(x).fill, rgb(0xffffff)) << size << " " << x;
    }
  }
  EXPECT_TRUE(std::ranges::all_of(style::make_theme({.theme = "print"}).series, style::is_grey));
}

const std::string wide_lesson =
    "grid: {generator: empty, size: [60, 30], start: [0, 3], goal: [59, 3]}\n"
    "algorithms: [astar]\nlook: {layout: explain}\nvideo: {size: 1280x720}\n";

/// The moment just after the expansion of a step.
timeline::Moment expanding(const PaintedScenario& painted, int step, double settled) {
  timeline::Moment moment = painted.timeline->still({story::At::Kind::step, step - 1});
  ++moment.panels[0].events;
  moment.panels[0].step = step;
  moment.panels[0].settled = settled;
  return moment;
}

TEST(Camera, ZoomsInOnTheFirstStepAndOutForThePath) {
  PaintedScenario painted(wide_lesson);
  const auto pitch = [&](const timeline::Moment& moment) {
    const canvas::Picture picture = painted.painter->paint(moment);
    return maps_of(picture).at(0)->pitch;
  };
  timeline::Moment end = painted.timeline->still({});
  const int whole = pitch(end);
  const int close = pitch(expanding(painted, 1, 1));
  EXPECT_EQ(pitch(expanding(painted, 1, 0)), whole);
  EXPECT_THAT(pitch(expanding(painted, 1, 0.5)),
              testing::AllOf(testing::Gt(whole), testing::Lt(close)));
  end.panels[0].traced = 0.3;
  EXPECT_THAT(pitch(end), testing::AllOf(testing::Gt(whole), testing::Lt(close)));
}

TEST(Camera, GlidesAndPointsToAGoalOutOfSight) {
  PaintedScenario painted(wide_lesson);
  const Color red = style::make_theme({}).current;
  const auto current_x = [&](int step, double settled) {
    const canvas::Picture picture = painted.painter->paint(expanding(painted, step, settled));
    const canvas::Tiles& map = *maps_of(picture).at(0);
    const auto index = std::ranges::find(map.tiles, red, &canvas::Tile::fill) - map.tiles.begin();
    return map.origin.x + static_cast<int>(index) % map.columns * map.pitch;
  };
  int glides = 0;
  for (int step = 25; step < 29; ++step) {
    // The cell of the step before stays red until the chosen row arrives, late in the glide.
    glides += current_x(step, 0) != current_x(step, 0.8) ? 1 : 0;
    EXPECT_NEAR(current_x(step, 0.4), (current_x(step, 0) + current_x(step, 0.8)) / 2.0, 1);
  }
  EXPECT_GT(glides, 0);
  const canvas::Picture picture = painted.at_step(27);
  const Rect map = area_of(*maps_of(picture).at(0));
  EXPECT_TRUE(std::ranges::any_of(all_shapes<canvas::Circle>(picture), [&](const auto& circle) {
    return std::abs(circle.centre.x - map.right()) < 30 && circle.centre.y < map.bottom();
  }));
}

TEST(ParentArrow, SwingsRoundOnAnImprovement) {
  PaintedScenario painted(
      "grid: {generator: city, size: 8, diagonal: always}\nalgorithms: [astar]\n"
      "look: {layout: explain}");
  const std::vector<trace::Event>& events = painted.run(0).events;
  const auto better = std::ranges::find(events, trace::EventKind::improve, &trace::Event::kind);
  ASSERT_NE(better, events.end());
  const auto arrows = [&](std::ptrdiff_t count, double settled) {
    timeline::Moment moment = painted.timeline->still({story::At::Kind::step, 1});
    moment.panels[0].events = count;
    moment.panels[0].settled = settled;
    std::set<std::pair<long, long>> tips;
    for (const auto& arrow : all_shapes<canvas::Polygon>(painted.painter->paint(moment))) {
      tips.emplace(std::lround(arrow.corners[0].x + 0.01), std::lround(arrow.corners[0].y + 0.01));
    }
    return tips;
  };
  const std::ptrdiff_t before = better - events.begin();
  EXPECT_EQ(arrows(before + 1, 0), arrows(before, 1));
  EXPECT_NE(arrows(before + 1, 0.5), arrows(before, 1));
  EXPECT_NE(arrows(before + 1, 0.5), arrows(before + 1, 1));
}

TEST(Quiz, ChoicesCarryTheirLettersOnTheMap) {
  for (const std::string look : {"{layout: explain}", "{layout: bare}"}) {
    PaintedScenario painted("grid: {generator: empty, size: 12}\nalgorithms: [astar]\nlook: " +
                            look);
    timeline::Moment moment = painted.timeline->still({story::At::Kind::step, 1});
    moment.question = timeline::Question{.seconds_left = 3, .countdown = 5, .nodes = {1, 12}};
    const canvas::Picture picture = painted.painter->paint(moment);
    const canvas::Tiles& map = *maps_of(picture).at(0);
    std::vector<std::pair<std::string, Point>> letters;
    for (const canvas::Text& text : all_shapes<canvas::Text>(picture)) {
      if (text.text == "A" || text.text == "B") {
        letters.emplace_back(text.text,
                             Point{(text.at.x - map.origin.x) / map.pitch,
                                   (text.at.y + text.font.size / 2 - map.origin.y) / map.pitch});
      }
    }
    EXPECT_THAT(letters, testing::ElementsAre(testing::Pair("A", Point{1, 0}),
                                              testing::Pair("B", Point{0, 1})))
        << look;
  }
}

}  // namespace
}  // namespace pathreel::test
