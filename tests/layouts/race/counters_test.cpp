#include <gmock/gmock.h>

#include "base/text.hpp"
#include "layouts/race/verdict.hpp"
#include "paint/numbers.hpp"
#include "support/layout_check.hpp"
#include "support/matchers.hpp"
#include "support/painted_scenario.hpp"

namespace pathreel::test {
namespace {

constexpr const char* published_city =
    "seed: 42\ngrid: {generator: city, size: 20}\n"
    "algorithms: [bfs, dfs, dijkstra, {use: astar, ties: fifo}]\n";

/// The bold texts that stand nearest below or to the right of each counter of this name.
std::vector<std::string> counter(const canvas::Picture& picture, const std::string& name) {
  std::vector<const canvas::Text*> texts;
  for (const canvas::Item& item : picture.items) {
    if (const auto* text = std::get_if<canvas::Text>(&item.shape)) {
      texts.push_back(text);
    }
  }
  std::vector<std::string> values;
  for (const canvas::Text* label : texts) {
    if (label->text != name) {
      continue;
    }
    const canvas::Text* nearest = nullptr;
    const auto distance = [&](const canvas::Text* text) {
      return text->at.x - label->at.x + text->at.y - label->at.y;
    };
    for (const canvas::Text* text : texts) {
      const int down = text->at.y - label->at.y;
      const bool below = text->at.x == label->at.x && down > 0 && down < 2 * label->font.size;
      const bool beside =
          text->at.x > label->at.x && text->at.y + typesetter().baseline(text->font) ==
                                          label->at.y + typesetter().baseline(label->font);
      if (text->font.weight == canvas::Weight::bold && (below || beside) &&
          (nearest == nullptr || distance(text) < distance(nearest))) {
        nearest = text;
      }
    }
    if (nearest != nullptr) {
      values.push_back(nearest->text);
    }
  }
  return values;
}

TEST(Counters, KeepEachResultBackAndEndOnThePublishedTable) {
  PaintedScenario painted(published_city);
  const canvas::Picture midway = painted.at_step(236);
  const canvas::Picture end = painted.at_step(323);
  EXPECT_THAT(counter(midway, "Expanded"), ElementsAre("236", "178", "236", "236"));
  EXPECT_THAT(counter(midway, "Frontier"), ElementsAre("17", "87", "23", "24"));
  EXPECT_THAT(counter(midway, "Cost"), ElementsAre("–", "245", "–", "–"));
  EXPECT_THAT(texts_of(midway), Not(Contains("optimal")));

  EXPECT_THAT(counter(end, "Expanded"), ElementsAre("323", "178", "323", "301"));
  EXPECT_THAT(counter(end, "Moves"), ElementsAre("34", "84", "34", "34"));
  EXPECT_THAT(counter(end, "Cost"), ElementsAre("99", "245", "85", "85"));
  EXPECT_THAT(texts_of(end), IsSupersetOf({"+16% cost", "+188% cost", "optimal", "optimal"}));
}

TEST(Counters, StayExactBeyondTheRecord) {
  const std::string yaml = "grid: {generator: lattice, size: 21}\nalgorithms: [iddfs]\n";
  PaintedScenario whole(yaml);
  PaintedScenario sampled(yaml + "search: {record: 50}\n");
  const std::vector<trace::Sample>& samples = sampled.run(0).samples;
  ASSERT_GT(samples.size(), 2U);
  const std::int64_t step = samples[samples.size() / 2].step;
  const canvas::Picture picture = sampled.at_step(step);
  EXPECT_THAT(counter(picture, "Expanded"), ElementsAre(with_commas(step)));
  EXPECT_EQ(counter(picture, "Bound"), counter(whole.at_step(step), "Bound"));
  EXPECT_THAT(texts_of(picture), Contains("Beyond step 50, totals only"));
}

TEST(Counters, KeepTheWordForAStepBesideACountWithASpaceInIt) {
  PaintedScenario race("language: fr\ngrid: {generator: empty, size: 40}\nalgorithms: [bfs]\n");
  const auto gap_before_count = [&](std::int64_t step) {
    const canvas::Picture picture = race.at_step(step);
    const auto word = std::ranges::find_if(picture.items, [](const canvas::Item& item) {
      const auto* text = std::get_if<canvas::Text>(&item.shape);
      return text != nullptr && text->text == "étape";
    });
    const auto bounds = [&](std::ptrdiff_t later) {
      return typesetter().bounds(
          std::get<canvas::Text>(picture.items.at(word - picture.items.begin() + later).shape));
    };
    return bounds(1).x - bounds(0).right();
  };
  EXPECT_NEAR(gap_before_count(1200), gap_before_count(200), 1);
}

TEST(Counters, CountCoinsAndScore) {
  PaintedScenario painted("grid: {map: \"S$.$G\\n..$..\"}\nalgorithms: [dijkstra]\n");
  EXPECT_THAT(counter(painted.at_end(), "Coins"), ElementsAre("2"));
  EXPECT_THAT(counter(painted.at_end(), "Score"), ElementsAre("196"));
}

TEST(Counters, ShowOnlyWhatSomeoneElsesTraceKnows) {
  PaintedScenario painted(
      "grid: {generator: city, size: 5}\nalgorithms: [bfs]\n", [](trace::Trace& trace) {
        trace::Run& run = trace.problems[0].runs[0];
        run.method = {};
        std::erase_if(run.events,
                      [](const auto& event) { return event.kind != trace::EventKind::expand; });
        for (trace::Event& event : run.events) {
          event = {.kind = event.kind, .node = event.node};
        }
      });
  const canvas::Picture picture = painted.at_step(4);
  EXPECT_THAT(counter(picture, "Expanded"), ElementsAre("4"));
  EXPECT_THAT(texts_of(picture), Not(Contains(testing::HasSubstr("Frontier"))));
  EXPECT_THAT(texts_of(picture), Not(Contains("-0")));
}

TEST(Closing, NamesTheWinnersAndWaitsForAQuiz) {
  PaintedScenario painted(published_city);
  timeline::Moment end = painted.timeline->still({});
  const std::string summary =
      "Cheapest: Dijkstra and A*\u00a0(85)  ·  Fewest expanded: DFS\u00a0(178)";
  EXPECT_THAT(texts_of(painted.painter->paint(end)), Contains(summary));
  end.question.emplace();
  EXPECT_THAT(texts_of(painted.painter->paint(end)),
              testing::Each(Not(testing::AnyOf(summary, "optimal", "85", "178"))));
}

TEST(Quiz, HidesTheClockTheKeysRangeAndTheChartUntilItsAnswer) {
  for (const char* world : {"grid: {generator: city, size: 30}\nalgorithms: [dijkstra, astar]\n",
                            "grid: {generator: city, size: 30}\nalgorithms: [dijkstra]\n",
                            "puzzle: {size: 3, shuffle: 20}\nalgorithms: [bfs, iddfs]\n"}) {
    PaintedScenario painted(world);
    timeline::Moment moment = painted.timeline->still({story::At::Kind::step, 347});
    const auto telling = Contains(testing::AnyOf(
        testing::HasSubstr("347"), testing::HasSubstr(with_commas(painted.run(0).result.expanded)),
        testing::HasSubstr("Frontier by step")));
    moment.question.emplace();
    EXPECT_THAT(texts_of(painted.painter->paint(moment)), Not(telling)) << world;
    moment.question->unanswered = false;
    EXPECT_THAT(texts_of(painted.painter->paint(moment)), telling) << world;
  }
}

TEST(Closing, CountsWinnersThatAreTooManyToName) {
  PaintedScenario painted(
      "seed: 42\ngrid: {generator: city, size: 20}\nalgorithms: [dfs, dijkstra, dijkstra, astar, "
      "astar]\n");
  EXPECT_THAT(texts_of(painted.painter->paint(painted.timeline->still({}))),
              Contains(testing::HasSubstr("Cheapest: 4 tied at\u00a085")));
}

TEST(Verdicts, SayNoPathOnScreen) {
  PaintedScenario painted(
      "grid: {map: \"S.#..\\n..#..\\n..#.G\"}\nalgorithms: [dijkstra, astar]\n");
  EXPECT_THAT(texts_of(painted.at_end()),
              IsSupersetOf({"no path", "no path", "No search found a path"}));
}

TEST(Verdicts, CallNoGridPathOptimalBesideAnAnyAnglePath) {
  PaintedScenario painted(
      "grid: {generator: empty, size: [20, 9], diagonal: no-cut}\nalgorithms: [astar, theta]\n");
  EXPECT_THAT(texts_of(painted.at_end()),
              testing::AllOf(Contains("best on grid"), Not(Contains("optimal"))));
}

TEST(Verdicts, CoverEveryOutcome) {
  const auto words = [](const trace::Result& result) {
    return paint::race::verdict_of({}, result).words;
  };
  using trace::Outcome;
  EXPECT_EQ(words({.outcome = Outcome::unsolvable}), "unsolvable");
  EXPECT_EQ(words({.outcome = Outcome::budget}), "out of budget");
  EXPECT_EQ(words({.outcome = Outcome::found, .cost = 12.345}), "cost 12.35");
  EXPECT_EQ(words({.outcome = Outcome::found, .cost = 103.5, .optimal = false, .best_cost = 100}),
            "+3.5% cost");
  EXPECT_EQ(words({.outcome = Outcome::found, .cost = 10001, .optimal = false, .best_cost = 10000}),
            "+0.01% cost");
}

TEST(Numbers, ReadWell) {
  EXPECT_EQ(paint::number_text(-1234567.5), "−1,234,567.5");
  EXPECT_EQ(paint::number_text(-0.001), "0");
  EXPECT_EQ(paint::grouped_cost(1000 * trace::root_two), "1,414.21");
  EXPECT_EQ(paint::compact_text(999'700), "1M");
  EXPECT_EQ(paint::compact_text(1250), "1.25k");
  EXPECT_THAT(paint::axis_ticks(0, 323, 5), ElementsAre(0, 100, 200, 300));
  EXPECT_THAT(paint::axis_ticks(0, 2, 10, true), ElementsAre(0, 1, 2));
  EXPECT_THAT(paint::axis_ticks(7, 7, 4), ElementsAre(7));
}

}  // namespace
}  // namespace pathreel::test
