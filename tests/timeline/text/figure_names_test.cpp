#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>

#include "search/lineup.hpp"
#include "support/lesson.hpp"

namespace pathreel::test {
namespace {

std::string saying(const std::string& lineup, const std::string& words) {
  return fmt::format(
      "grid: {{generator: empty, size: 5, diagonal: no-cut}}\nalgorithms: [{}]\n"
      "cues: [{{at: 1, say: '{}'}}]\n",
      lineup, words);
}

std::string said_of(const std::string& lineup, const std::string& words) {
  return Lesson(saying(lineup, words)).timeline().texts(0).sayings.at(0);
}

TEST(FigureNames, TakeEverySpellingOfAnAlgorithm) {
  for (const search::AlgorithmInfo& algorithm : search::algorithms("grid")) {
    EXPECT_EQ(said_of(fmt::format("{{use: {}, label: Mine}}", algorithm.name),
                      fmt::format("{{{}.label}}", algorithm.label)),
              "Mine");
  }
  EXPECT_EQ(said_of("dijkstra, dstar-lite, astar, {use: astar, label: Second}",
                    "{UCS.label}, {dstar_lite.label}, {a*-2.label}"),
            "Dijkstra, D* Lite, Second");
}

TEST(FigureNames, OfAnEntryThatIsNotThereAreErrors) {
  EXPECT_THAT(
      Lesson(saying("bfs", "{A*.expanded} {D* Lite.cost} {Jump point.cost} {IDA*.cots}")).errors(),
      testing::ElementsAre(testing::StartsWith("{A*.expanded} names no entry of this scene"),
                           testing::StartsWith("{D* Lite.cost} names no entry"),
                           testing::StartsWith("{Jump point.cost} names no entry"),
                           testing::StartsWith("unknown figure {IDA*.cots}")));
}

TEST(FigureNames, AreNotFoundInFormulas) {
  const std::string typed = "{A*} {w * node.h} {n.g + n.h} {best - n.g} {A*, B*.}";
  EXPECT_EQ(said_of("astar", typed + " {{A*.cost}}"), typed + " {A*.cost}");
}

}  // namespace
}  // namespace pathreel::test
