#include <fmt/format.h>
#include <gmock/gmock.h>

#include <future>

#include "graph_scene.hpp"
#include "style/theme.hpp"
#include "support/layout_check.hpp"
#include "views/graph/layout/graphviz_layout.hpp"

namespace pathreel::test {
namespace {

using testing::IsEmpty;

std::string planar(int size) {
  return fmt::format("graph: {{generator: planar, size: {}}}\n", size);
}

const std::string far_names =
    "graph: {edges: [Київ -- Санкт-Петербург: 12, Київ -- Αθήνα: 9, Αθήνα -- Санкт-Петербург: 3,\n"
    "  Αθήνα -- Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch: 4.25,\n"
    "  Київ -- The old railway station by the river at the north end: 7], start: Київ, goal: "
    "Αθήνα}\n";

/// Each text that reaches into a filled disc which it is not in the middle of.
std::vector<std::string> labels_on_nodes(const canvas::Picture& picture) {
  std::vector<std::string> faults;
  const std::vector<canvas::Circle> circles = shapes_of<canvas::Circle>(picture);
  for (const canvas::Text& text : shapes_of<canvas::Text>(picture)) {
    const Rect ink = ink_of(text);
    for (const canvas::Circle& circle : circles) {
      const canvas::Vec nearest{std::clamp<double>(circle.centre.x, ink.x, ink.right()),
                                std::clamp<double>(circle.centre.y, ink.y, ink.bottom())};
      const canvas::Vec middle{ink.x + ink.width / 2.0, ink.y + ink.height / 2.0};
      if (!text.text.empty() && circle.fill.alpha != 0 && apart(middle, circle.centre) > 4 &&
          apart(nearest, circle.centre) < circle.radius) {
        faults.push_back(text.text);
      }
    }
  }
  return faults;
}

void expect_clean(const std::string& yaml, int least, bool has_names) {
  SCOPED_TRACE(yaml);
  PaintedScenario scene(yaml);
  for (const canvas::Picture& picture : {scene.at_step(2), scene.at_end()}) {
    EXPECT_THAT(layout_faults(picture, typesetter(), least), IsEmpty());
    if (has_names) {
      EXPECT_THAT(labels_on_nodes(picture), IsEmpty());
    }
  }
}

TEST(GraphLayout, NothingTouchesInGraphsOfManySizesInManyFrames) {
  const std::vector<std::string> graphs{planar(3),  planar(8),   romania,     far_names,
                                        planar(26), planar(250), planar(3000)};
  const std::vector<std::string> frames{"960x540", "720x720", "540x960", "480x270"};
  const std::vector<std::string> layouts{"explain", "race", "bare"};
  for (std::size_t graph = 0; graph < graphs.size(); ++graph) {
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
      const std::string& layout = layouts[frame == 0 ? 0 : (graph + frame) % layouts.size()];
      expect_clean(fmt::format("{}algorithms: [astar]\nlook: {{layout: {}, theme: {}}}\n"
                               "video: {{size: {}}}\n",
                               graphs[graph], layout,
                               style::themes()[(graph + frame) % style::themes().size()].name,
                               frames[frame]),
                   12, graph < 4);
    }
  }
}

TEST(GraphLayout, EveryKindOfSearchIsCleanInEveryTheme) {
  const std::vector<std::string> lessons{
      exam + exam_astar, tangle + "algorithms: [bellman-ford]\n",
      planar(9) + "algorithms: [{use: bfs, prune: none}, iddfs]\n",
      planar(9) + "algorithms: [beam, bidirectional-bfs]\n",
      exam + "algorithms: [{use: greedy, heuristic: {S: 2, A: 9, B: 1, C: 1, G: 0}}]\n"};
  for (std::size_t i = 0; i < lessons.size(); ++i) {
    expect_clean(fmt::format("{}look: {{layout: explain, theme: {}}}\nvideo: {{size: 1280x720}}\n",
                             lessons[i], style::themes()[i].name),
                 14, true);
  }
}

TEST(GraphLayout, RomaniaIsExplainedWholeInTypeOf24Pixels) {
  PaintedScenario scene(romania + "algorithms: [astar]\nlook: {layout: explain}\n");
  const canvas::Picture picture = scene.at_step(5);
  EXPECT_THAT(texts_of(picture),
              testing::IsSupersetOf({"Arad", "Eforie", "Neamt", "Giurgiu", "211", "71", "86", "366",
                                     "393", "413", "415", "417", "418"}));
  for (const canvas::Text& text : shapes_of<canvas::Text>(picture)) {
    // The step counter's small words stand beside the title.
    EXPECT_TRUE(text.font.size >= 24 || text.at.y < 80) << text.text;
  }
}

TEST(GraphLayout, RomaniaKeepsEveryFigureInACrampedFrame) {
  for (const char* frame : {"look: {layout: explain, text_scale: 1.5}",
                            "look: {layout: explain}\nvideo: {preset: shorts}",
                            "look: {layout: explain}\nvideo: {size: 1080x1080}"}) {
    PaintedScenario scene(romania + "algorithms: [astar]\n" + frame);
    const canvas::Picture picture = scene.at_step(5);
    // These towns have left the frontier, so only the map gives their f.
    for (const char* value : {"366", "393", "413", "415", "417"}) {
      EXPECT_TRUE(disc_with(picture, value)) << frame << ' ' << value;
    }
    EXPECT_THAT(texts_of(picture), testing::IsSupersetOf({"Eforie", "211", "71", "86"})) << frame;
    EXPECT_THAT(layout_faults(picture, typesetter(), 24), IsEmpty()) << frame;
  }
}

TEST(GraphLayout, ARaceOnRomaniaHasItsValuesInAHalfSizeFrame) {
  PaintedScenario scene(romania + "algorithms: [greedy, astar]\nvideo: {size: 960x540}\n");
  EXPECT_TRUE(disc_with(scene.at_end(), "176"));
  EXPECT_TRUE(disc_with(scene.at_end(), "417"));
}

TEST(GraphLayout, ANegativeNumberHasOneSignWhereverItStands) {
  PaintedScenario scene(
      "graph: {edges: [S -> A: -2, A -> B: -3], start: S, goal: none}\n"
      "algorithms: [bellman-ford]\nlook: {layout: explain}\n");
  const std::vector<std::string> texts = texts_of(scene.at_step(2));
  EXPECT_THAT(texts, testing::IsSupersetOf({"g=−5", "−5"}));
  EXPECT_THAT(texts, testing::Each(testing::Not(testing::ContainsRegex("-[0-9]"))));
}

TEST(GraphLayout, ASumOfTypedCostsIsWrittenInFull) {
  PaintedScenario scene(
      "graph: {edges: [Frankfurt -- Würzburg: 217.25, Würzburg -- Erfurt: 186.4], start: "
      "Frankfurt, goal: Erfurt}\nalgorithms: [ucs]\nlook: {layout: explain}\n");
  EXPECT_TRUE(disc_with(scene.at_end(), "217.25"));
  EXPECT_TRUE(disc_with(scene.at_end(), "403.65"));
}

TEST(GraphLayout, ThePseudocodeStaysBelowTheHeadingOfALowFrame) {
  for (int height = 200; height <= 320; height += 20) {
    PaintedScenario scene(fmt::format(
        "title: Heading\n{}algorithms: [astar]\nlook: {{layout: explain, footer: Week 2}}\n"
        "video: {{size: 640x{}}}\n",
        planar(60), height));
    EXPECT_THAT(layout_faults(scene.at_step(2), typesetter(), 12), IsEmpty()) << height;
    for (const canvas::Box& box : shapes_of<canvas::Box>(scene.at_step(2))) {
      EXPECT_GE(box.rect.y, 20) << height;
    }
  }
}

TEST(GraphLayout, AShortEdgeIsLengthenedUntilItShows) {
  PaintedScenario scene(
      "graph: {edges: [A -> B: 7, B -> C: 9], nodes: {A: [0, 0], B: [0.01, 0], C: [10, 3]},\n"
      "  start: A, goal: C}\nalgorithms: [bfs]\nlook: {layout: bare}\nvideo: {size: 640x360}\n");
  const canvas::Picture picture = scene.at_step(0);
  const canvas::Circle a = disc_with(picture, "A").value();
  const canvas::Circle b = disc_with(picture, "B").value();
  EXPECT_GT(apart(a.centre, b.centre), a.radius + b.radius + 20);
}

TEST(GraphLayout, AnEdgeBowsRoundANodeInItsWay) {
  PaintedScenario scene(
      "graph: {edges: [A -- B, B -- C, A -- C], nodes: {A: [0, 0], B: [1, 0], C: [2, 0]},\n"
      "  start: A, goal: C}\nalgorithms: [bfs]\nlook: {layout: bare}\nvideo: {size: 640x360}\n");
  const canvas::Picture picture = scene.at_step(0);
  const canvas::Circle b = disc_with(picture, "B").value();
  const std::vector<std::vector<canvas::Vec>> edges =
      shapes_of<canvas::Lines>(picture).at(0).strokes;
  ASSERT_EQ(edges.size(), 3U);
  const std::vector<canvas::Vec>& bowed = edges[1];
  ASSERT_GT(bowed.size(), 2U);
  for (const canvas::Vec point : bowed) {
    EXPECT_GT(apart(point, b.centre), b.radius + 3);
  }
}

TEST(GraphLayout, ATreeWithCrowdedLeavesIsPlainLines) {
  PaintedScenario scene(
      "graph: {generator: tree, branching: 3, depth: 5}\nalgorithms: [bfs, dfs]\n");
  for (const canvas::Lines& lines : shapes_of<canvas::Lines>(scene.at_step(0))) {
    if (lines.strokes.size() > 100) {
      EXPECT_THAT(lines.strokes, testing::Each(testing::SizeIs(2)));
      return;
    }
  }
  FAIL() << "the edges are missing";
}

TEST(GraphLayout, GraphvizGivesTheSamePlacesEveryTimeAndOnEveryThread) {
  std::vector<paint::graphs::NodePair> edges;
  for (trace::Node node = 1; node < 60; ++node) {
    edges.emplace_back(node / 2, node);
    edges.emplace_back(node - 1, node);
  }
  for (const std::string engine : {"dot", "neato", "sfdp", "twopi"}) {
    const auto places = [&] { return paint::graphs::graphviz_places(engine, 60, edges, 0); };
    const std::vector<canvas::Vec> first = places();
    EXPECT_NE(first.front(), first.back()) << engine;
    auto other = std::async(std::launch::async, places);
    EXPECT_EQ(places(), first) << engine;
    EXPECT_EQ(other.get(), first) << engine;
  }
}

TEST(GraphLayout, ALoneNodeAndSeparatePartsAreDrawn) {
  for (const char* edges : {"A -> A: 2", "A -> B, C -- D, E -> E"}) {
    const std::string yaml = fmt::format(
        "graph: {{edges: [{}], start: A, goal: none}}\nalgorithms: [dijkstra]\n"
        "look: {{layout: explain}}\nvideo: {{size: 960x540}}\n",
        edges);
    expect_clean(yaml, 12, true);
    EXPECT_TRUE(disc_with(PaintedScenario(yaml).at_end(), "A"));
  }
}

}  // namespace
}  // namespace pathreel::test
