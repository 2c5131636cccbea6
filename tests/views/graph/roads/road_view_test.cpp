#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "../../../worlds/graph/roads/osm_files.hpp"
#include "style/theme.hpp"
#include "support/files.hpp"
#include "support/layout_check.hpp"
#include "support/painted_scenario.hpp"

namespace pathreel::test {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class RoadPictures : public ::testing::Test {
 protected:
  static std::string harbour(const std::string& more, const std::string& size = "960x540") {
    return "graph: {file: '" + (source_dir() / "scenarios/features/harbour.osm").string() +
           "', start: 20, goal: 17}\nvideo: {size: " + size + "}\n" + more;
  }
  /// A primary road runs east for 1 km from the start, and a street runs north from its end.
  std::string corner(const std::string& keys, const std::string& more = "algorithms: [dijkstra]") {
    const auto file = folder.write(
        "corner.osm",
        osm_file(osm_way(1, "100 190", "highway=primary name=Eastway") +
                 osm_way(2, "190 195", "highway=residential name=Northway oneway=yes")));
    return "graph: {file: '" + file.string() + "', start: 100, goal: 195, " + keys +
           "}\nvideo: {size: 960x540}\n" + more;
  }
  static canvas::Segments streets_of(const canvas::Picture& picture) {
    return std::get<canvas::Segments>(std::ranges::find_if(picture.items, [](const auto& item) {
                                        return std::holds_alternative<canvas::Segments>(item.shape);
                                      })->shape);
  }
  /// As the scale bar tells it: a line with a tick at each end, and then its label.
  static double metres_a_pixel(const canvas::Picture& picture) {
    const auto bar =
        std::ranges::adjacent_find(picture.items, [](const auto& line, const auto& label) {
          const auto* text = std::get_if<canvas::Text>(&label.shape);
          return std::holds_alternative<canvas::Lines>(line.shape) && text != nullptr &&
                 text->text.ends_with("0\u00a0m");
        });
    if (bar == picture.items.end()) {
      throw std::logic_error("the picture has no scale bar");
    }
    const auto& points = std::get<canvas::Lines>(bar->shape).strokes.at(0);
    return std::stod(std::get<canvas::Text>(bar[1].shape).text) /
           (points.back().x - points.front().x);
  }

  TempDir folder;
};

TEST_F(RoadPictures, NoLookHidesTheCreditOrClipsAnyText) {
  for (const char* size : {"480x270", "1920x1080"}) {
    for (const char* more :
         {"", "look: {layout: bare}", "look: {theme: light, view: paths}",
          "look: {hide: [title, subtitle, step, legend, counters, verdicts, caption]}",
          "look: {footer: 'Artificial Intelligence 101, autumn term, lecture 4'}"}) {
      const canvas::Picture picture = PaintedScenario(harbour(more, size)).at_end();
      EXPECT_THAT(texts_of(picture), Contains("© OpenStreetMap contributors")) << size << more;
      EXPECT_THAT(layout_faults(picture, typesetter(), 12), IsEmpty()) << size << more;
    }
  }
}

TEST_F(RoadPictures, EveryFrameOfALessonCarriesTheCredit) {
  PaintedScenario lesson(harbour(
      "look: {hide: [title, subtitle, legend, caption]}\nscenes:\n"
      "- {show: card, title: Streets, video: {duration: 2s}}\n- {video: {duration: 3s}}\n"
      "- {look: {layout: explain}, algorithms: [astar], steps: 1..2, video: {duration: 4s}}\n"
      "- {look: {layout: bare}, video: {duration: 3s}}"));
  for (std::int64_t frame = 0; frame < 12 * 30; frame += 7) {
    const canvas::Picture picture = lesson.frame(frame);
    // It is the last thing drawn, so no fade covers it.
    EXPECT_EQ(texts_of(picture).back(), "© OpenStreetMap contributors") << frame;
    EXPECT_TRUE(std::holds_alternative<canvas::Text>(picture.items.back().shape)) << frame;
  }
}

TEST_F(RoadPictures, CostsReadAsPeopleSayThem) {
  // Fourteen lattice steps of 111.195 m, which take 18.7 minutes at 5 km/h.
  EXPECT_THAT(texts_of(PaintedScenario(corner("")).at_end()), Contains("1.56\u00a0km"));
  EXPECT_THAT(texts_of(PaintedScenario(corner("travel: walk, cost: time")).at_end()),
              testing::IsSupersetOf({"19\u00a0min", "On foot · least time"}));
}

TEST_F(RoadPictures, ABoundIsADistanceOrADepth) {
  const auto at_end = [&](const std::string& algorithm) {
    return texts_of(PaintedScenario(corner("", "algorithms: [" + algorithm + "]")).at_end());
  };
  // The last bound of IDA* is the length of the route, which the counter beside it gives too.
  EXPECT_THAT(at_end("idastar"), Contains("1.56\u00a0km").Times(2));
  EXPECT_THAT(at_end("iddfs"), Contains("1.56\u00a0km").Times(1));
}

TEST_F(RoadPictures, EachPanelCanHaveItsOwnScale) {
  const auto drawn = [&](const std::string& scale) {
    return PaintedScenario(harbour("algorithms: [greedy, dijkstra]\nlook: {scale: " + scale + "}"))
        .at_end();
  };
  EXPECT_NE(streets_of(drawn("own")), streets_of(drawn("shared")));
  EXPECT_THAT(texts_of(drawn("own")), Contains("last of each run"));
}

TEST_F(RoadPictures, CaptionsNameStreets) {
  PaintedScenario painted(corner("", "algorithms: [dijkstra]\nlook: {layout: explain}"));
  EXPECT_THAT(texts_of(painted.at_step(2)),
              Contains(testing::AllOf(HasSubstr("Eastway / Northway"), HasSubstr("1.56\u00a0km"))));
}

TEST_F(RoadPictures, ACaptionTellsApartTwoJunctionsOfOneStreet) {
  const auto file = folder.write(
      "long.osm",
      osm_file(osm_way(1, "100 110 120", "highway=primary name=Eastway") + osm_way(2, "110 111")));
  PaintedScenario painted(
      "graph: {file: '" + file.string() +
      "', start: 100, goal: 120}\nalgorithms: [dijkstra]\nlook: {layout: explain}");
  EXPECT_THAT(texts_of(painted.at_step(1)),
              Contains(testing::AllOf(testing::StartsWith("Expand Eastway: "),
                                      HasSubstr("Add another junction on Eastway to"))));
}

TEST_F(RoadPictures, TheFrontierListsStreetsAndCostsInTheirUnit) {
  PaintedScenario painted(
      corner("travel: walk, cost: time", "algorithms: [dijkstra]\nlook: {layout: explain}"));
  // On foot the corner is only a bend, so the goal waits at the end of one edge.
  const std::vector<std::string> texts = texts_of(painted.at_step(1));
  EXPECT_THAT(texts, testing::IsSupersetOf({"Eastway", "18\u00a0min\u00a041\u00a0s"}));
  EXPECT_THAT(texts, testing::Each(testing::Not(HasSubstr("195"))));
}

TEST_F(RoadPictures, TheGradientOfASearchThatCountsMovesIsNotInMetres) {
  PaintedScenario painted(corner("travel: drive", "algorithms: [bfs]\nlook: {color_by: g}"));
  const std::vector<std::string> texts = texts_of(painted.at_end());
  const auto scale = std::ranges::find_if(
      texts, [](const std::string& text) { return text.starts_with("Cost so far, g"); });
  ASSERT_GE(texts.end() - scale, 2);
  EXPECT_EQ(scale[0], "Cost so far, g  0");
  EXPECT_EQ(scale[1], std::to_string(painted.run(0).result.moves));
}

TEST_F(RoadPictures, AJunctionWithoutANameIsKnownByAStreetNearby) {
  const auto file =
      folder.write("lanes.osm", osm_file(osm_way(1, "100 110", "highway=primary name=Eastway") +
                                         osm_way(2, "110 120 130") + osm_way(3, "110 111") +
                                         osm_way(4, "120 121")));
  PaintedScenario painted(
      "graph: {file: '" + file.string() +
      "', start: 130, goal: 100}\nalgorithms: [dijkstra]\nlook: {layout: explain}");
  EXPECT_THAT(texts_of(painted.at_step(1)),
              testing::IsSupersetOf(std::vector<testing::Matcher<std::string>>{
                  testing::StartsWith("Expand a junction near Eastway: "), "near Eastway"}));
}

TEST_F(RoadPictures, TheCameraClosesInOnEachStepAndDrawsBackForThePath) {
  const std::string scenario = "graph: {file: '" +
                               folder.write("blocks.osm", osm_file(osm_blocks())).string() +
                               "', start: 100, goal: 199}\nalgorithms: [dijkstra]\n"
                               "look: {layout: explain}\nvideo: {size: 1280x720}";
  PaintedScenario played(scenario);
  const auto pixels_a_block = [](const canvas::Picture& picture) {
    return 111.195 / metres_a_pixel(picture);
  };
  const double whole = pixels_a_block(played.at_step(0));
  EXPECT_GT(pixels_a_block(played.at_step(2)), 1.5 * whole);
  for (int step = 1; step < 90; step += 4) {
    const canvas::Picture picture = played.at_step(step);
    EXPECT_THAT(texts_of(picture), Contains("a junction")) << step;
    EXPECT_THAT(layout_faults(picture, typesetter(), 12), IsEmpty()) << step;
  }
  EXPECT_EQ(pixels_a_block(played.at_end()), whole);
  const canvas::Segments late = streets_of(PaintedScenario(scenario).at_step(41));
  EXPECT_EQ(streets_of(played.at_step(41)).shades, late.shades);
}

TEST_F(RoadPictures, ALabelLeavesTheStepsOwnStreetsInSight) {
  // The step comes from the west, and its only street on runs north, where a label would go first.
  const canvas::Picture picture =
      PaintedScenario(corner("", "algorithms: [dijkstra]\nlook: {layout: explain}")).at_step(2);
  const auto marker = std::ranges::find_if(picture.items, [](const canvas::Item& item) {
    const auto* circle = std::get_if<canvas::Circle>(&item.shape);
    return circle != nullptr && circle->fill == style::make_theme({}).current;
  });
  const auto label = std::find_if(marker, picture.items.end(), [](const canvas::Item& item) {
    const auto* text = std::get_if<canvas::Text>(&item.shape);
    return text != nullptr && text->text == "Eastway / Northway";
  });
  ASSERT_NE(label, picture.items.end());
  const canvas::Vec junction = std::get<canvas::Circle>(marker->shape).centre;
  const Rect box = typesetter().bounds(std::get<canvas::Text>(label->shape));
  EXPECT_TRUE(box.x > junction.x || box.right() < junction.x || box.y > junction.y);
  EXPECT_TRUE(box.y > junction.y || box.bottom() < junction.y || box.x > junction.x);
}

TEST_F(RoadPictures, TheScaleBarIsTrueAndLargerRoadsAreWider) {
  const canvas::Picture picture = PaintedScenario(corner("")).at_end();
  const auto pieces = streets_of(picture).pieces;
  double eastway = 0;
  for (const canvas::Segment& piece : *pieces) {
    eastway += std::abs(piece.to.x - piece.from.x);
  }
  EXPECT_GT(pieces->back().width, 1.5 * pieces->front().width);
  EXPECT_NEAR(eastway * metres_a_pixel(picture), 9 * 111.195, 1);
}

TEST_F(RoadPictures, ColourOnlySpreadsAndAFrameDoesNotDependOnThoseBefore) {
  PaintedScenario played(harbour("algorithms: [bidirectional-astar]"));
  PaintedScenario sought(harbour("algorithms: [bidirectional-astar]"));
  std::vector<canvas::Segments> steps;
  for (int step = 0; step <= 8; ++step) {
    steps.push_back(streets_of(played.at_step(step)));
  }
  EXPECT_THAT(steps[0].shades, testing::Each(0));
  for (int step = 8; step > 0; --step) {
    EXPECT_EQ(streets_of(sought.at_step(step)).shades, steps[step].shades) << step;
    EXPECT_LT(std::ranges::count(steps[step].shades, 0),
              std::ranges::count(steps[step - 1].shades, 0));
    EXPECT_EQ(steps[step].pieces, steps[0].pieces);
  }
}

}  // namespace
}  // namespace pathreel::test
