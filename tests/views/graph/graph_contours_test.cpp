#include <gmock/gmock.h>

#include "graph_scene.hpp"
#include "support/layout_check.hpp"

namespace pathreel::test {
namespace {

/// The curves are the only lines in the colour of text.
const std::string ringed_look = "layout: bare, colors: {text: '#ff00ff'}";

/// For each curve, from the innermost on, which of the discs with these values it encloses.
std::vector<std::vector<std::string>> enclosed(const canvas::Picture& picture,
                                               const std::vector<std::string>& values) {
  std::vector<std::vector<std::string>> rings;
  for (const canvas::Lines& curve : shapes_of<canvas::Lines>(picture)) {
    if (curve.color != rgb(0xff00ff)) {
      continue;
    }
    rings.emplace_back();
    for (const std::string& value : values) {
      // A ray from within a closed curve crosses it an odd number of times.
      const canvas::Vec centre = disc_with(picture, value).value_or(canvas::Circle{}).centre;
      const auto crosses = [y = centre.y + 0.01, x = centre.x](const auto& piece) {
        return (piece[0].y < y) != (piece[1].y < y) && piece[0].x > x;
      };
      if (std::ranges::count_if(curve.strokes, crosses) % 2 == 1) {
        rings.back().push_back(value);
      }
    }
  }
  return rings;
}

TEST(GraphContours, RingTheTownsThatRussellAndNorvigRing) {
  PaintedScenario painted(romania + "algorithms: [astar]\nlook: {contours: [380, 400, 420], " +
                          ringed_look + "}");
  const std::vector<std::string> towns{"366", "393", "413", "415", "417",
                                       "418", "447", "449", "526", "671"};
  using testing::ElementsAre;
  EXPECT_THAT(enclosed(painted.at_end(), towns),
              ElementsAre(ElementsAre("366"), ElementsAre("366", "393"),
                          ElementsAre("366", "393", "413", "415", "417", "418")));
  EXPECT_THAT(enclosed(painted.at_step(2), {"366", "393"}), ElementsAre(ElementsAre("366")));
  EXPECT_THAT(texts_of(painted.at_end()), testing::Contains("f ≤ 420"));
}

TEST(GraphContours, ThatArePickedClaimNoMoreThanTheSearchHasSeen) {
  // Urziceni lies at 503 km, and is never reached.
  PaintedScenario painted(romania + "algorithms: [ucs]\nlook: {contours: true, " + ringed_look +
                          "}");
  std::vector<std::string> labels = texts_of(painted.at_end());
  std::erase_if(labels, [](const std::string& text) { return !text.starts_with("g ≤"); });
  EXPECT_THAT(labels, testing::ElementsAre("g ≤ 200", "g ≤ 400", "g ≤ 418"));
}

}  // namespace
}  // namespace pathreel::test
