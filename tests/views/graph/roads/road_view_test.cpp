#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <variant>

#include "../../../worlds/graph/roads/osm_files.hpp"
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

TEST_F(RoadPictures, CostsReadAsPeopleSayThem) {
  // Fourteen lattice steps of 111.195 m, which take 18.7 minutes at 5 km/h.
  EXPECT_THAT(texts_of(PaintedScenario(corner("")).at_end()), Contains("1.56\u00a0km"));
  EXPECT_THAT(texts_of(PaintedScenario(corner("travel: walk, cost: time")).at_end()),
              testing::IsSupersetOf({"18.7\u00a0min", "On foot · least time"}));
}

TEST_F(RoadPictures, CaptionsNameStreets) {
  PaintedScenario painted(corner("", "algorithms: [dijkstra]\nlook: {layout: explain}"));
  EXPECT_THAT(texts_of(painted.at_step(2)),
              Contains(testing::AllOf(HasSubstr("Eastway / Northway"), HasSubstr("1.56\u00a0km"))));
}

TEST_F(RoadPictures, TheScaleBarIsTrueAndLargerRoadsAreWider) {
  const canvas::Picture picture = PaintedScenario(corner("")).at_end();
  const auto pieces = streets_of(picture).pieces;
  double eastway = 0;
  for (const canvas::Segment& piece : *pieces) {
    eastway += std::abs(piece.to.x - piece.from.x);
  }
  EXPECT_GT(pieces->back().width, 1.5 * pieces->front().width);
  const auto bar =
      std::ranges::adjacent_find(picture.items, [](const auto& line, const auto& label) {
        const auto* text = std::get_if<canvas::Text>(&label.shape);
        return std::holds_alternative<canvas::Lines>(line.shape) && text != nullptr &&
               text->text.ends_with("0\u00a0m");
      });
  ASSERT_NE(bar, picture.items.end());
  const auto& points = std::get<canvas::Lines>(bar->shape).strokes.at(0);
  EXPECT_NEAR((points.back().x - points.front().x) / eastway * 9 * 111.195,
              std::stod(std::get<canvas::Text>(bar[1].shape).text), 0.5);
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
