#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "style/theme.hpp"
#include "support/layout_check.hpp"
#include "support/matchers.hpp"
#include "support/painted_scenario.hpp"
#include "support/sample_scenarios.hpp"

namespace pathreel::test {
namespace {

const style::Theme& dark() {
  static const style::Theme theme = style::make_theme({});
  return theme;
}

bool same_picture(const canvas::Picture& a, const canvas::Picture& b) {
  return std::equal(
      a.items.begin(), a.items.end(), b.items.begin(), b.items.end(),
      [](const auto& x, const auto& y) { return x.shape == y.shape && x.clip == y.clip; });
}

/// A corridor, in which BFS expands the cell x at step x + 1.
constexpr const char* corridor =
    "grid: {map: \"S..................G\\n####################\"}\nalgorithms: [bfs]\n"
    "video: {size: 400x40}\n";

TEST(Cells, ShowTheirStateAtAKnownStep) {
  PaintedScenario painted(std::string(corridor) +
                          "look: {layout: bare, gradient: ['#000000', '#0000ff']}\n");
  const canvas::Picture picture = painted.at_step(11);
  const Bitmap bitmap = rasterise(picture, typesetter());
  const canvas::Tiles& map = *maps_of(picture).at(0);
  for (int x = 1; x < 10; ++x) {
    EXPECT_NEAR(probe(bitmap, map, {x, 0}, 0.5, 0.5).blue, 255.0 * x / 19, 4) << x;
  }
  EXPECT_EQ(probe(bitmap, map, {10, 0}, 0.5, 0.5), dark().current);
  EXPECT_EQ(probe(bitmap, map, {11, 0}, 0.5, 0), dark().frontier);
  EXPECT_EQ(probe(bitmap, map, {11, 0}, 0.5, 0.5), dark().floor);
  EXPECT_EQ(probe(bitmap, map, {12, 0}, 0.5, 0), dark().floor);
  EXPECT_EQ(probe(bitmap, map, {5, 1}, 0.5, 0.5), dark().wall);
}

TEST(Cells, ThePathIsTracedBackFromTheGoal) {
  PaintedScenario painted(std::string(corridor) + "look: {layout: bare}\n");
  timeline::Moment moment = painted.timeline->still({});
  moment.panels[0].traced = 0.5;
  const canvas::Picture picture = painted.painter->paint(moment);
  const Bitmap bitmap = rasterise(picture, typesetter());
  for (int x = 1; x < 19; ++x) {
    EXPECT_EQ(probe(bitmap, *maps_of(picture).at(0), {x, 0}, 0.5, 0.5) == dark().path, x >= 10)
        << x;
  }
}

TEST(Cells, AllPanelsShareOneScale) {
  PaintedScenario painted("grid: {generator: empty, size: 30}\nalgorithms: [dijkstra, astar]\n");
  const canvas::Picture picture = painted.at_end();
  const auto color_of_step = [&](std::size_t panel, int step) {
    for (const trace::Event& event : painted.run(panel).events) {
      if (event.kind == trace::EventKind::expand && --step == 0) {
        return maps_of(picture).at(panel)->tiles.at(event.node).fill;
      }
    }
    return Color{};
  };
  EXPECT_EQ(color_of_step(0, 50), color_of_step(1, 50));
  EXPECT_EQ(color_of_step(0, 1), dark().gradient.front());
  EXPECT_EQ(color_of_step(0, static_cast<int>(painted.run(0).result.expanded)),
            dark().gradient.back());
}

TEST(Cells, ASettledCellKeepsAColourThatThePaletteHolds) {
  PaintedScenario painted(
      "grid: {generator: city, size: 64}\nalgorithms: [astar]\nvideo: {size: 480x270, duration: "
      "5s}\n");
  const std::vector<Color> keys = painted.painter->key_colors();
  EXPECT_LE(keys.size(), 160U);
  const canvas::Picture early = painted.at_step(900);
  const canvas::Picture late = painted.at_end();
  int steps = 0;
  for (const trace::Event& event : painted.run(0).events) {
    if (event.kind == trace::EventKind::expand && ++steps < 900) {
      const Color color = maps_of(early)[0]->tiles.at(event.node).fill;
      ASSERT_EQ(maps_of(late)[0]->tiles.at(event.node).fill, color);
      ASSERT_NE(std::find(keys.begin(), keys.end(), color), keys.end());
    }
  }
}

TEST(Cells, ADearerCellLooksDifferentExpandedOrNot) {
  for (const Size size : {Size{200, 40}, Size{60, 12}}) {
    SCOPED_TRACE(size.width);
    PaintedScenario painted(std::string(
        "grid: {map: \"S159mw...G\\n##########\"}\nalgorithms: [bfs]\n"
        "look: {layout: bare, gradient: ['#22cc88', '#22cc88']}\nvideo: {size: 400x80}\n"));
    painted.storyboard.size = size;
    paint::Painter painter(painted.trace, painted.storyboard, *painted.timeline, typesetter());
    for (const int step : {0, 8}) {
      const canvas::Picture picture =
          painter.paint(painted.timeline->still({story::At::Kind::step, step}));
      std::vector<canvas::Tile> tiles = maps_of(picture).at(0)->tiles;
      tiles[1].outline = {};
      for (int a = 1; a <= 5; ++a) {
        EXPECT_EQ(std::count(tiles.begin() + 1, tiles.begin() + 6, tiles[a]), 1)
            << a << " at " << step;
      }
    }
  }
}

TEST(Cells, HoldTheirFiguresWhenLarge) {
  PaintedScenario painted("grid: {map: \"S3G\"}\nalgorithms: [astar]\n");
  EXPECT_THAT(texts_of(painted.at_step(1)), testing::IsSupersetOf({"0 + 2", "3 + 1", "+3"}));
  EXPECT_THAT(texts_of(painted.at_step(1)), testing::Not(Contains("4 + 0")));
  EXPECT_THAT(texts_of(painted.at_step(2)), Contains("4 + 0"));
}

TEST(Cells, ShowNoFWhereATraceGivesNoH) {
  const std::string yaml = "grid: {map: \"S3G\"}\nalgorithms: [astar]\nlook: {layout: bare}\n";
  const auto forget_h_of_start = [](trace::Trace& trace) {
    for (trace::Event& event : trace.problems[0].runs[0].events) {
      event.h = event.g == 0 ? trace::unknown_cost : event.h;
    }
  };
  EXPECT_THAT(texts_of(PaintedScenario(yaml, forget_h_of_start).at_step(1)),
              testing::UnorderedElementsAre("+3", "4", "3 + 1"));
}

TEST(Cells, OfATwelveByTwelveLessonShowGAndH) {
  PaintedScenario painted(
      "grid: {generator: empty, size: 12, start: [0, 0], goal: [11, 11]}\nalgorithms: "
      "[astar]\nlook: {layout: explain}\n");
  const canvas::Picture picture = painted.at_step(1);
  const canvas::Tiles& map = *maps_of(picture).at(0);
  const Rect cell{map.origin.x + map.pitch, map.origin.y, map.pitch, map.pitch};
  std::vector<std::string> figures;
  for (const canvas::Item& item : picture.items) {
    const auto* text = std::get_if<canvas::Text>(&item.shape);
    if (text != nullptr && cell.contains(typesetter().bounds(*text))) {
      figures.push_back(text->text);
    }
  }
  EXPECT_THAT(figures, testing::ElementsAre("22", "1+21"));
}

TEST(Cells, ThePathIsStillSeenWithManyCellsToAPixel) {
  PaintedScenario painted(
      "grid: {generator: empty, size: 400}\nalgorithms: [astar]\nlook: {layout: bare}\nvideo: "
      "{size: 160x160}\n");
  const Bitmap bitmap = rasterise(painted.at_end(), typesetter());
  const std::vector<trace::Node>& path = painted.run(0).result.path;
  for (std::size_t i = 30; i + 30 < path.size(); i += 10) {
    const Point cell = painted.grid().point(path[i]);
    const int x = cell.x * 160 / 400;
    const int y = cell.y * 160 / 400;
    std::vector<Color> near;
    near.reserve(9);
    for (int j = 0; j < 9; ++j) {
      near.push_back(
          bitmap.at(std::clamp(x + j % 3 - 1, 0, 159), std::clamp(y + j / 3 - 1, 0, 159)));
    }
    ASSERT_THAT(near, Contains(dark().path)) << i;
  }
}

TEST(Cells, EveryPathOfALineupShowsWhereAllShareCells) {
  PaintedScenario painted(
      "grid: {map: \"S......G\"}\nalgorithms: [bfs, dfs, dijkstra, astar]\n"
      "look: {layout: bare, view: paths}\nvideo: {size: 320x40}\n");
  const Bitmap bitmap = rasterise(painted.at_end(), typesetter());
  std::vector<Color> cut;
  cut.reserve(40);
  for (int y = 0; y < 40; ++y) {
    cut.push_back(bitmap.at(150, y));
  }
  EXPECT_THAT(cut, testing::IsSupersetOf(dark().series.begin(), dark().series.begin() + 4));
}

TEST(Cells, RulersComeWhenACueNamesACell) {
  const std::string yaml =
      "grid: {generator: empty, size: 18}\nalgorithms: [bfs]\nlook: {chart: false}\n";
  EXPECT_THAT(texts_of(PaintedScenario(yaml).at_step(0)), testing::Not(Contains("17")));
  EXPECT_THAT(
      texts_of(PaintedScenario(yaml + "scenes: [{cues: [{at: 3, say: 'Look at (2, 1).'}]}]\n")
                   .at_step(0)),
      Contains("17"));
}

TEST(Cells, AHighlightRingsItsCell) {
  PaintedScenario painted(std::string(corridor) +
                          "look: {layout: bare, colors: {highlight: '#ff00ff'}}\n");
  timeline::Moment moment = painted.timeline->still({story::At::Kind::step, 2});
  moment.highlights = {Point{7, 0}};
  const canvas::Picture picture = painted.painter->paint(moment);
  const Bitmap bitmap = rasterise(picture, typesetter());
  EXPECT_EQ(probe(bitmap, *maps_of(picture).at(0), {7, 0}, 0, 0.5), rgb(0xff00ff));
  EXPECT_EQ(probe(bitmap, *maps_of(picture).at(0), {9, 0}, 0, 0.5), dark().floor);
}

TEST(Cells, AllThatJoinInAnExplainedStepAreRinged) {
  PaintedScenario painted(R"(grid: {map: "...\n.S.\n..G"}
algorithms: [bfs]
look: {layout: explain, colors: {highlight: '#ff00ff'}})");
  const canvas::Picture picture = painted.at_step(2);
  const Bitmap bitmap = rasterise(picture, typesetter());
  const auto ringed = [&](Point cell) {
    return probe(bitmap, *maps_of(picture).at(0), cell, 0, 0.25) == rgb(0xff00ff);
  };
  EXPECT_TRUE(ringed({0, 0}));
  EXPECT_TRUE(ringed({2, 0}));
  EXPECT_FALSE(ringed({0, 1}));
}

TEST(Cells, TheAgentGlidesAndNewWallsAppear) {
  PaintedScenario painted(
      "grid: {map: \"S....G\\n......\", changes: [{after: 1, wall: [3, 0]}]}\n"
      "algorithms: [dstar-lite]\nlook: {layout: bare}\nvideo: {size: 180x60}\n");
  const std::vector<trace::Event>& events = painted.run(0).events;
  const auto move = std::find_if(events.begin(), events.end(), [](const auto& event) {
    return event.kind == trace::EventKind::move;
  });
  timeline::Moment moment = painted.timeline->still({story::At::Kind::step, 1});
  moment.panels[0].events = move - events.begin() + 1;
  moment.panels[0].glide = 0.5;
  const Bitmap gliding = rasterise(painted.painter->paint(moment), typesetter());
  EXPECT_EQ(gliding.at(30, 15), dark().current);
  EXPECT_NE(gliding.at(97, 7), dark().wall);
  EXPECT_EQ(rasterise(painted.at_end(), typesetter()).at(97, 7), dark().wall);
}

TEST(Cells, GoalsAreNumberedInTheOrderOfTheirVisits) {
  PaintedScenario painted(
      "grid: {generator: empty, size: [9, 3], start: [0, 1], goals: [[8, 1], [2, 1]], goal_order: "
      "nearest}\n"
      "algorithms: [astar]\nlook: {layout: bare}\nvideo: {size: 540x180}\n");
  EXPECT_THAT(texts_of(painted.at_end()), testing::ElementsAre("2", "1"));
}

TEST(Camera, KeepsTheCurrentCellInSight) {
  PaintedScenario painted(
      "grid: {generator: empty, size: 60}\nalgorithms: [astar]\nlook: {layout: explain}\nvideo: "
      "{size: 1280x720}\n");
  for (const int step : {1, 30, 70, 110}) {
    const canvas::Picture picture = painted.at_step(step);
    const canvas::Tiles& map = *maps_of(picture).at(0);
    EXPECT_LT(map.rows, 20);
    EXPECT_THAT(map.tiles, Contains(testing::Field(&canvas::Tile::fill, dark().current))) << step;
  }
  const canvas::Picture end = painted.at_end();
  EXPECT_EQ(maps_of(end).at(0)->rows, 60);
}

TEST(Moments, GiveTheSamePicturesInAnyOrder) {
  std::vector<std::string> scenarios(sample_scenarios.begin(), sample_scenarios.end());
  scenarios.emplace_back("grid: {generator: caves, size: 300}\nalgorithms: [bfs, dfs]\n");
  scenarios.emplace_back(
      "grid: {generator: city, size: 30}\nalgorithms: [astar]\nlook: {layout: explain}\nsearch: "
      "{budget: 25}\n");
  std::mt19937 random(7);
  for (const std::string& scenario : scenarios) {
    SCOPED_TRACE(scenario);
    PaintedScenario painted(scenario + "video: {size: 640x360, fps: 10}\n");
    const std::int64_t count = painted.timeline->frame_count();
    std::vector<std::pair<std::int64_t, canvas::Picture>> played;
    for (std::int64_t index = 0; index < count; ++index) {
      canvas::Picture picture = painted.frame(index);
      if (static_cast<std::int64_t>(random() % count) < 10) {
        played.emplace_back(index, std::move(picture));
      }
    }
    std::shuffle(played.begin(), played.end(), random);
    for (const auto& [index, picture] : played) {
      ASSERT_TRUE(same_picture(painted.frame(index), picture)) << "frame " << index;
    }
  }
}

TEST(Moments, QuickIterationsDoNotMakeTheMapFlash) {
  PaintedScenario painted(
      "grid: {generator: lattice, size: 21}\nalgorithms: [iddfs]\nvideo: {size: 480x270, duration: "
      "6s}\n");
  // As WCAG counts them: a flash is a fall of a tenth in luminance over a quarter of the map.
  std::vector<double> before;
  std::vector<std::int64_t> flashes;
  for (std::int64_t index = 0; index < painted.timeline->frame_count(); ++index) {
    const canvas::Picture picture = painted.frame(index);
    std::vector<double> now;
    std::size_t darkened = 0;
    for (const canvas::Tile& tile : maps_of(picture).at(0)->tiles) {
      now.push_back(0.05 * wcag_contrast(tile.fill, rgb(0)));
      darkened += !before.empty() && before[now.size() - 1] - now.back() > 0.1 ? 1 : 0;
    }
    if (darkened * 4 > now.size() / 2) {
      flashes.push_back(index);
    }
    before = std::move(now);
  }
  for (std::size_t i = 3; i < flashes.size(); ++i) {
    EXPECT_GE(flashes[i] - flashes[i - 3], 30) << "at frame " << flashes[i];
  }
}

/// Viénot, Brettel and Mollon's simulation, in linear light; or else the luminance alone.
std::array<double, 3> as_seen(Color color, bool deuteranope) {
  const auto linear = [](int value) { return std::pow(value / 255.0, 2.2); };
  const auto shown = [](double value) {
    return 255 * std::pow(std::clamp(value, 0.0, 1.0), 1 / 2.2);
  };
  const double r = linear(color.red);
  const double g = linear(color.green);
  const double b = linear(color.blue);
  if (deuteranope) {
    const double yellow = shown(0.29275 * r + 0.70725 * g);
    return {yellow, yellow, shown(-0.02234 * r + 0.02234 * g + b)};
  }
  const double grey = shown(0.2126 * r + 0.7152 * g + 0.0722 * b);
  return {grey, grey, grey};
}

TEST(LastFrame, StartGoalFrontierAndPathDifferInGreyAndToADeuteranope) {
  for (const style::ThemeInfo& theme : style::themes()) {
    PaintedScenario painted(
        "grid: {map: \".......\\n.......\\n.S...G.\\n.......\\n.......\"}\nalgorithms: [astar]\n"
        "video: {size: 168x120}\nlook: {layout: bare, theme: " +
        std::string(theme.name) + "}\n");
    const canvas::Picture picture = painted.at_end();
    const Bitmap bitmap = rasterise(picture, typesetter());
    const canvas::Tiles& map = *maps_of(picture).at(0);
    // Start, goal, path, frontier and an untouched cell.
    const std::vector<Point> cells{{1, 2}, {5, 2}, {3, 2}, {3, 1}, {3, 0}};
    for (const bool deuteranope : {false, true}) {
      for (std::size_t a = 0; a < cells.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
          int differing = 0;
          for (int i = 0; i < 400; ++i) {
            const double x = (i % 20) / 20.0;
            const double y = std::floor(i / 20.0) / 20;
            const auto one = as_seen(probe(bitmap, map, cells[a], x, y), deuteranope);
            const auto other = as_seen(probe(bitmap, map, cells[b], x, y), deuteranope);
            differing +=
                std::max(std::abs(one[0] - other[0]), std::abs(one[2] - other[2])) > 64 ? 1 : 0;
          }
          EXPECT_GT(differing, 60) << theme.name << ": " << a << " and " << b;
        }
      }
    }
  }
}

}  // namespace
}  // namespace pathreel::test
