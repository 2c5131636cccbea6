#include <gmock/gmock.h>

#include <utility>

#include "canvas/rasteriser.hpp"
#include "graph_scene.hpp"
#include "layouts/paper/paper_pages.hpp"
#include "style/theme.hpp"
#include "support/layout_check.hpp"
#include "support/lesson.hpp"

namespace pathreel::test {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

const std::string explained = "look: {layout: explain}\nvideo: {size: 1280x720}\n";
const std::string bare = "look: {layout: bare}\nvideo: {size: 640x360}\n";

style::Theme dark() { return style::make_theme({}); }

Color pixel_at(const Bitmap& bitmap, canvas::Vec at) {
  return bitmap.at(static_cast<int>(at.x), static_cast<int>(at.y));
}

/// Just outside the first disc, on the straight way to the second.
canvas::Vec leaving(const canvas::Circle& from, const canvas::Circle& to) {
  const double share = (from.radius + 7) / apart(from.centre, to.centre);
  return {from.centre.x + (to.centre.x - from.centre.x) * share,
          from.centre.y + (to.centre.y - from.centre.y) * share};
}

std::ptrdiff_t count_text(const canvas::Picture& picture, const std::string& words) {
  return std::ranges::count(texts_of(picture), words);
}

/// The texts that a thin box runs through.
std::vector<std::string> struck_out(const canvas::Picture& picture) {
  std::vector<std::string> struck;
  for (const canvas::Box& box : shapes_of<canvas::Box>(picture)) {
    for (const canvas::Text& text : shapes_of<canvas::Text>(picture)) {
      if (box.rect.height <= 3 && !intersection(box.rect, ink_of(text)).empty()) {
        struck.push_back(text.text);
      }
    }
  }
  return struck;
}

TEST(GraphPicture, NodesAndEdgesHaveTheColoursOfTheirStates) {
  PaintedScenario scene(exam + exam_astar + bare);
  const canvas::Picture picture = scene.at_step(2);
  const Bitmap bitmap = rasterise(picture, typesetter());
  const auto disc = [&](const char* name) { return disc_with(picture, name).value(); };
  const auto above = [&](const char* name, double share) {
    return pixel_at(bitmap, {disc(name).centre.x, disc(name).centre.y - disc(name).radius * share});
  };
  EXPECT_EQ(above("S", -0.75), dark().gradient.front());
  EXPECT_EQ(above("B", 0.75), dark().current);
  EXPECT_EQ(above("A", 0.75), dark().floor);
  EXPECT_EQ(disc("A").outline, dark().frontier);
  EXPECT_EQ(disc("C").outline, dark().highlight);
  EXPECT_EQ(pixel_at(bitmap, leaving(disc("B"), disc("C"))), dark().highlight);
  EXPECT_EQ(pixel_at(bitmap, leaving(disc("S"), disc("B"))), dark().gradient.front());
  EXPECT_THAT(texts_of(picture), IsSupersetOf({"f=2", "f=5", "f=4", "h=0"}));
  EXPECT_THAT(texts_of(PaintedScenario(exam + exam_astar + explained).at_step(2)),
              IsSupersetOf({"0+2=2", "1+4=5", "1+1=2", "3+1=4", "h=0"}));
}

TEST(GraphPicture, ThePathIsTheOneThatWasFound) {
  PaintedScenario scene(exam + exam_astar + bare);
  const canvas::Picture picture = scene.at_end();
  const Bitmap bitmap = rasterise(picture, typesetter());
  const auto on = [&](const char* from, const char* to) {
    return pixel_at(bitmap,
                    leaving(disc_with(picture, from).value(), disc_with(picture, to).value()));
  };
  EXPECT_EQ(on("S", "B"), dark().path);
  EXPECT_EQ(on("B", "C"), dark().path);
  EXPECT_EQ(on("C", "G"), dark().path);
  EXPECT_NE(on("A", "C"), dark().path);
}

TEST(GraphPicture, EachOneWayEdgeHasAnArrowheadAtItsEndAndACostOfItsOwn) {
  PaintedScenario scene(tangle + "algorithms: [bellman-ford]\nlook: {layout: bare}\n");
  const canvas::Picture picture = scene.at_step(0);
  const auto heads_at = [&](const char* name) {
    const canvas::Circle disc = disc_with(picture, name).value();
    return std::ranges::count_if(shapes_of<canvas::Polygon>(picture), [&](const auto& head) {
      return head.corners.size() == 4 && apart(head.corners[0], disc.centre) < disc.radius + 8;
    });
  };
  EXPECT_EQ(heads_at("S"), 0);
  EXPECT_EQ(heads_at("A"), 3);
  EXPECT_EQ(heads_at("B"), 2);
  EXPECT_EQ(heads_at("C"), 2);
  EXPECT_EQ(heads_at("D"), 2);
  EXPECT_EQ(heads_at("E"), 0);
  EXPECT_THAT(texts_of(picture),
              IsSupersetOf({"4", "9", "5", "−2", "3", "−3", "2", "7", "1", "6"}));
}

TEST(GraphPicture, AFaultOfTheHeuristicIsPointedOutOnceItIsReached) {
  PaintedScenario inconsistent(exam + exam_astar + explained);
  EXPECT_THAT(texts_of(inconsistent.at_step(0)), Not(Contains("h: 4 > 1 + 1")));
  EXPECT_THAT(texts_of(inconsistent.at_step(1)),
              IsSupersetOf({"h: 4 > 1 + 1", "h is inconsistent"}));
  PaintedScenario high(
      exam + "algorithms: [{use: astar, heuristic: {S: 2, A: 9, B: 1, C: 1, G: 0}}]\n" + explained);
  EXPECT_THAT(texts_of(high.at_end()), IsSupersetOf({"h = 9 > true cost 4", "h overestimates"}));
}

TEST(GraphPicture, AQuizLettersItsChoicesAndACueRingsItsNode) {
  PaintedScenario scene(romania + "algorithms: [astar]\n" + explained +
                        "cues: [{at: 2, quiz: next}, {at: 4, say: Look, highlight: [Iasi]}]\n");
  bool asked = false;
  bool pointed = false;
  for (std::int64_t index = 0; index < scene.timeline->frame_count(); index += 10) {
    const timeline::Moment moment = scene.timeline->frame(index);
    if (moment.question && moment.question->unanswered && !std::exchange(asked, true)) {
      const canvas::Picture picture = scene.painter->paint(moment);
      for (const char* letter : {"A", "B", "C", "D"}) {
        EXPECT_EQ(count_text(picture, letter), 2) << "on the map and among the choices";
      }
      EXPECT_GE(picture.choice_areas.size(), 4U);
      EXPECT_THAT(layout_faults(picture, typesetter(), 14), IsEmpty());
    } else if (moment.say == "Look" && !std::exchange(pointed, true)) {
      EXPECT_EQ(std::ranges::count_if(shapes_of<canvas::Circle>(scene.painter->paint(moment)),
                                      [](const canvas::Circle& ring) {
                                        return ring.fill.alpha == 0 &&
                                               ring.outline == dark().highlight;
                                      }),
                1);
    }
  }
  EXPECT_TRUE(asked && pointed);
}

TEST(GraphPicture, APartlyRedrawnFrameEqualsAFullOne) {
  const std::string clip = "video: {size: 480x270, duration: 4s, fps: 5}\n";
  for (const std::string& yaml :
       {(romania + "algorithms: [iddfs]\nlook: {layout: explain}\n").append(clip),
        "graph: {generator: planar, size: 900}\nalgorithms: [dijkstra]\n" + clip,
        (romania + "algorithms: [bfs, astar]\nlook: {view: paths}\n").append(clip)}) {
    PaintedScenario scene(yaml);
    canvas::Rasteriser rasteriser(typesetter());
    std::vector<Bitmap> frames;
    for (std::int64_t index = 0; index < scene.timeline->frame_count(); ++index) {
      frames.push_back(copy_of(rasteriser.draw(scene.frame(index))));
    }
    // Going backwards also makes each view start again.
    for (std::int64_t index = std::ssize(frames) - 1; index >= 0; index -= 3) {
      EXPECT_TRUE(frames[index] == rasterise(scene.frame(index), typesetter())) << yaml << index;
    }
    EXPECT_FALSE(frames.front() == frames.back());
  }
}

TEST(GraphPicture, AStepOnALargeGraphRedrawsLittle) {
  PaintedScenario scene("graph: {generator: planar, size: 3000}\nalgorithms: [dijkstra]\n" + bare);
  canvas::Rasteriser rasteriser(typesetter());
  rasteriser.draw(scene.at_step(1500));
  canvas::Picture next = scene.at_step(1501);
  EXPECT_LT(next.items.size(), 150U);
  int redrawn = 0;
  for (const Rect& area : rasteriser.draw(std::move(next)).damage) {
    redrawn += area.width * area.height;
  }
  EXPECT_GT(redrawn, 0);
  EXPECT_LT(redrawn, 640 * 360 / 20);
}

TEST(SearchTreeCard, GrowsStepByStepAndStrikesOutWhatIsReplaced) {
  PaintedScenario scene(romania + "algorithms: [astar]\n" + explained);
  EXPECT_THAT(texts_of(scene.at_step(1)), IsSupersetOf({"Arad 366", "Sibiu 393", "Zerind 449"}));
  EXPECT_THAT(texts_of(scene.at_step(1)), Not(Contains("Fagaras 415")));
  EXPECT_THAT(texts_of(scene.at_step(4)), Contains("Bucharest 450"));
  EXPECT_THAT(struck_out(scene.at_step(4)), IsEmpty());
  EXPECT_THAT(struck_out(scene.at_step(5)), testing::ElementsAre("Bucharest 450"));
  EXPECT_THAT(texts_of(scene.at_step(5)), Contains("Bucharest 418"));
}

TEST(SearchTreeCard, RepeatsAStateThatATreeSearchReachesAgain) {
  const std::string line = "graph: {edges: [A -- B: 1, B -- C: 5], start: A, goal: C}\n";
  PaintedScenario tree(line + "algorithms: [{use: dijkstra, prune: none}]\n" + explained);
  EXPECT_THAT(texts_of(tree.at_step(4)),
              IsSupersetOf({"A 0", "B 1", "A 2", "C 6", "B 3", "A 4", "C 8"}));
  PaintedScenario graph(line + "algorithms: [dijkstra]\n" + explained);
  EXPECT_THAT(texts_of(graph.at_end()), Not(Contains("A 2")));
}

TEST(SearchTreeCard, IsTheDefaultOnlyOnASmallGraph) {
  const auto has_tree = [](const std::string& world, const std::string& key) {
    PaintedScenario scene(world + "algorithms: [astar]\nlook: {layout: explain" + key + "}\n");
    const std::vector<std::string> texts = texts_of(scene.at_step(1));
    return std::ranges::find(texts, "Search tree") != texts.end();
  };
  EXPECT_TRUE(has_tree(romania, ""));
  EXPECT_FALSE(has_tree(romania, ", search_tree: false"));
  EXPECT_FALSE(has_tree("graph: {generator: planar, size: 500}\n", ""));
  EXPECT_FALSE(has_tree("grid: {generator: empty, size: 5}\n", ""));
  EXPECT_TRUE(has_tree("grid: {generator: empty, size: 5}\n", ", search_tree: true"));
}

/// The cells of the first table's first rows, which may be in several blocks with headings.
std::vector<std::string> table_of(const canvas::Picture& picture, std::size_t rows) {
  std::vector<std::string> texts = texts_of(picture);
  texts.erase(texts.begin(), std::ranges::find(texts, "parent"));
  for (const char* heading : {"node", "g", "parent"}) {
    std::erase(texts, heading);
  }
  texts.resize(3 * rows);
  return texts;
}

TEST(DistanceCard, ListsDistancesAndParentsAndNamesANegativeCycle) {
  const std::string edges =
      "graph: {edges: [S -> A: 4, S -> B: 1, B -> A: 2, C -> S], start: S, goal: none}\n";
  PaintedScenario scene(edges + "algorithms: [dijkstra]\n" + explained);
  EXPECT_THAT(table_of(scene.at_step(1), 4),
              testing::ElementsAre("A", "4", "S", "B", "1", "S", "C", "∞", "–", "S", "0", "–"));
  EXPECT_THAT(table_of(scene.at_end(), 1), testing::ElementsAre("A", "3", "B"));
  PaintedScenario cycle(tangle + "algorithms: [bellman-ford]\n" + explained);
  EXPECT_THAT(texts_of(cycle.at_end()), Contains("Negative cycle: A → B → C → A"));
  EXPECT_THAT(texts_of(cycle.at_step(1)), Contains("Distances in pass 1"));
}

TEST(DistanceCard, GivesSpareRoomToLargerType) {
  PaintedScenario scene(
      "graph: {edges: [S -> A: 4], start: S, goal: none}\nalgorithms: [dijkstra]\n"
      "look: {layout: explain, hide: [frontier, pseudocode]}");
  int size = 0;
  for (const canvas::Text& text : shapes_of<canvas::Text>(scene.at_end())) {
    size = text.font.mono ? std::max(size, text.font.size) : size;
  }
  EXPECT_GE(size, 30);
}

TEST(BellmanFord, EndsOnTheLineOfCodeThatEndsIt) {
  const auto last_line = [](const std::string& graph) {
    PaintedScenario scene(graph + "algorithms: [bellman-ford]\n" + explained);
    return scene.run(0).method.pseudocode.at(scene.timeline->still({}).panels[0].line - 1);
  };
  EXPECT_EQ(last_line(tangle), "there is a negative cycle");
  EXPECT_EQ(last_line("graph: {edges: [S -> A: 4], start: S, goal: none}\n"),
            "  if nothing changed: stop");
}

std::vector<canvas::Picture> pages_of(const std::string& yaml, const std::string& show) {
  Lesson lesson(yaml + "outputs: [{file: a.pdf, show: " + show + "}]\n");
  return paint::paint_pages(lesson.trace, lesson.output, lesson.timeline(), typesetter());
}

TEST(GraphOnPaper, AWorksheetGivesEveryCostAndEstimateAndNoAnswer) {
  const std::vector<std::string> texts = texts_of(pages_of(exam + exam_astar, "worksheet").at(0));
  EXPECT_THAT(texts, IsSupersetOf({"h=4", "h=1", "h=0", "3", "2"}));
  EXPECT_THAT(texts, Not(Contains(testing::AnyOf("6+0=6", "h is inconsistent", "Thrown away"))));
  EXPECT_THAT(texts_of(pages_of(exam + exam_astar, "key").at(0)), Contains("6+0=6"));
  EXPECT_THAT(texts_of(pages_of(romania + "algorithms: [astar]\n", "worksheet").at(0)),
              IsSupersetOf({"Neamt\nh=234", "211"}));
}

TEST(GraphOnPaper, ALargeGraphShowsThePartThatItsStepsNeed) {
  const std::string large = "graph: {generator: planar, size: 500}\nalgorithms: [dijkstra]\n";
  EXPECT_THAT(texts_of(pages_of(large, "worksheet").at(0)),
              Contains("This is part of a graph of 500 nodes."));
}

TEST(GraphOnPaper, EveryPageIsClean) {
  for (const char* show : {"handout", "key"}) {
    for (const std::string& yaml :
         {romania + "algorithms: [astar]\n", tangle + "algorithms: [bellman-ford]\n"}) {
      EXPECT_THAT(layout_faults(pages_of(yaml, show).at(0), typesetter(), 11), IsEmpty())
          << yaml << show;
    }
  }
}

}  // namespace
}  // namespace pathreel::test
