#include <fmt/format.h>

#include <cstdlib>
#include <set>

#include "support/layout_check.hpp"
#include "support/matchers.hpp"
#include "support/painted_scenario.hpp"

namespace pathreel::test {
namespace {

/// The bold text that stands nearest above each map.
std::vector<std::string> names_over_maps(const canvas::Picture& picture) {
  std::vector<std::string> names;
  for (const canvas::Tiles* map : maps_of(picture)) {
    const canvas::Text* nearest = nullptr;
    const auto distance = [&](const canvas::Text& text) {
      return std::abs(map->origin.x - text.at.x) + 4 * (map->origin.y - text.at.y);
    };
    for (const canvas::Item& item : picture.items) {
      const auto* text = std::get_if<canvas::Text>(&item.shape);
      if (text != nullptr && text->font.weight == canvas::Weight::bold &&
          text->at.y < map->origin.y && text->at.x < map->origin.x + 20 &&
          (nearest == nullptr || distance(*text) < distance(*nearest))) {
        nearest = text;
      }
    }
    names.push_back(nearest == nullptr ? "" : nearest->text);
  }
  return names;
}

std::vector<std::string> names_at_end(const std::string& lineup, const char* size) {
  PaintedScenario painted(fmt::format(
      "grid: {{generator: city}}\nvideo: {{size: {}}}\nalgorithms: [{}]\n", size, lineup));
  EXPECT_THAT(layout_faults(painted.at_end(), typesetter(), 12), IsEmpty());
  return names_over_maps(painted.at_end());
}

TEST(Labels, KeepWhatTellsThemApartAndTheirNumbersWhole) {
  std::string lineup = "bidirectional-bfs, bidirectional-astar";
  for (const char* weight : {"1.25", "1.5", "1.75", "2", "3", "10", "12"}) {
    lineup += fmt::format(
        ", {{use: astar, weight: {0}, label: 'A* (weight {0})'}}, "
        "{{use: astar, label: 'Experiment{0}b with a long tail'}}",
        weight);
  }
  for (const char* size : {"1080x1080", "600x600"}) {
    const std::vector<std::string> names = names_at_end(lineup, size);
    EXPECT_EQ(std::set(names.begin(), names.end()).size(), 16U) << testing::PrintToString(names);
    EXPECT_THAT(names[0], testing::MatchesRegex("(Bidirectional|B.*…) BFS"));
    EXPECT_THAT(names[2], testing::MatchesRegex("A\\*.* 1\\.25"));
    EXPECT_THAT(names[3], testing::MatchesRegex("E.*…1\\.25.*"));
  }
}

TEST(Labels, OfOneLongWordKeepItsDifferentEnd) {
  std::string lineup;
  for (char last = 'a'; last < 'a' + 16; ++last) {
    lineup += fmt::format("{{use: bfs, label: heuristic_variant_{}}}, ", last);
  }
  const std::vector<std::string> names = names_at_end(lineup, "1080x1080");
  EXPECT_THAT(names.front(), testing::MatchesRegex("heu.*…a"));
  EXPECT_THAT(names.back(), testing::MatchesRegex("heu.*…p"));
}

TEST(Legend, NamesArrowsAndRingsOnlyWhereTheyAreDrawn) {
  const std::string small = "grid: {generator: city, size: 6}\nalgorithms: [astar]\n";
  EXPECT_THAT(texts_of(PaintedScenario(small + "look: {layout: explain}").at_step(2)),
              IsSupersetOf({"To parent", "Just joined"}));
  EXPECT_THAT(texts_of(PaintedScenario(small + "look: {layout: explain, theme: print}").at_step(2)),
              Not(Contains("Just joined")));
  EXPECT_THAT(texts_of(PaintedScenario(small).at_step(2)),
              testing::AllOf(Contains("To parent"), Not(Contains("Just joined"))));
  EXPECT_THAT(texts_of(PaintedScenario("grid: {generator: city, size: 200}").at_step(2)),
              testing::AllOf(Not(Contains("To parent")), Contains("5 (darker)")));
}

TEST(Legend, SaysOnceWhatAllCellsShow) {
  const std::string pair = "grid: {generator: city, size: 6}\nalgorithms: [dijkstra, astar]\n";
  EXPECT_THAT(texts_of(PaintedScenario(pair + "look: {color_by: g}").at_step(2)),
              Contains("Cells show g"));
  EXPECT_THAT(texts_of(PaintedScenario(pair).at_step(2)),
              IsSupersetOf({"Dijkstra shows g", "A* shows f = g + h"}));
}

TEST(Subtitle, NamesAnUnusualGoalOrCostOfDiagonals) {
  const auto says = [](const std::string& world, const std::string& subtitle) {
    EXPECT_THAT(texts_of(PaintedScenario(world + "\nalgorithms: [astar]").at_step(0)),
                Contains(subtitle));
  };
  says("puzzle: {size: 3x2, shuffle: 3}", "5-puzzle · 3 × 2 board");
  says("puzzle: {size: 3x2, shuffle: 3, goal: blank-first}",
       "5-puzzle · 3 × 2 board · goal: blank first");
  says("puzzle: {shuffle: 3, goal: [[1, 2, 3], [4, 0, 5]]}",
       "5-puzzle · 3 × 2 board · goal: 1 2 3 / 4 _ 5");
  says("grid: {map: S../..G, diagonal: cut, diagonal_cost: 1}",
       "3 × 2 grid · eight directions at equal cost");
}

TEST(Closing, SetsNoBracketAfterABracket) {
  PaintedScenario painted(
      "grid: {map: .S..G}\nalgorithms: [bfs, {use: greedy, label: Greedy (hasty)}]\n");
  EXPECT_THAT(texts_of(painted.at_end()),
              Contains(HasSubstr("Fewest expanded: Greedy (hasty) at\u00a04")));
}

}  // namespace
}  // namespace pathreel::test
