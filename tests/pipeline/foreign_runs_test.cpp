#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <random>

#include "pipeline/prepared_output.hpp"
#include "pipeline/trace_race.hpp"
#include "pipeline/writers/writers.hpp"
#include "support/layout_check.hpp"
#include "support/painted_scenario.hpp"
#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

class ForeignRuns : public Workplace {
 protected:
  ForeignRuns() {
    folder.write("own.yaml",
                 "grid: {map: \"S..\\n...\\n..G\", diagonal: no-cut}\n"
                 "algorithms: [astar, dijkstra]\nvideo: {size: 960x540}\n");
  }

  void claim(const std::string& path, const std::string& result = "{}") {
    folder.write("mine.jsonl", fmt::format("{{\"expand\": [0, 0]}}\n{{\"path\": {}}}\n"
                                           "{{\"result\": {}}}\n",
                                           path, result));
  }

  /// The outcome, cost and `optimal` of mine.jsonl in a race with own.yaml.
  std::string judgement() {
    return succeed(
        "pathreel render own.yaml mine.jsonl -q -o race.jsonl && "
        "pathreel run race.jsonl --csv | tail -n 1 | cut -d, -f6,8,9");
  }

  /// The words of that race's last frame, and then its alt text.
  std::vector<std::string> shown_words() {
    const std::vector<pipeline::Input> inputs{{folder / "own.yaml"}, {folder / "mine.jsonl"}};
    const pipeline::LoadedJob race = pipeline::load_race(inputs, {.files = {"a.png"}});
    Notices notices;
    const pipeline::PreparedOutput output(race.job.outputs.at(0), *race.recorded, notices);
    const story::Storyboard& storyboard = output.output.storyboard;
    paint::Painter painter(*race.recorded, storyboard, *output.timeline, typesetter());
    std::vector<std::string> words = texts_of(painter.paint(output.timeline->still({})));
    words.push_back(pipeline::alt_text(*race.recorded, storyboard));
    return words;
  }
};

TEST_F(ForeignRuns, AnIllegalPathWinsNothing) {
  claim("[[0, 0]]");
  EXPECT_EQ(judgement(), "illegal,,\n");
  const std::vector<std::string> words = shown_words();
  EXPECT_THAT(words, ::testing::Contains("illegal"));
  EXPECT_THAT(words, ::testing::Contains(StartsWith("Cheapest: A*")));
  EXPECT_THAT(words.back(), ::testing::EndsWith("mine expands 1 node and claims an illegal path."));
}

TEST_F(ForeignRuns, TheSamePathCostsTheSameWhoeverWalksIt) {
  claim("[[0, 0], [1, 1], [2, 2]]");
  judgement();
  const auto report = nlohmann::json::parse(succeed("pathreel run race.jsonl --json"));
  EXPECT_EQ(report.at("badges").at("cheapest_path"), nlohmann::json({"astar", "dijkstra", "mine"}));
}

TEST_F(ForeignRuns, ClaimsAreReplacedByOurOwnJudgement) {
  claim("[[0, 0], [1, 0], [2, 0], [2, 1], [2, 2]]", R"({"optimal": true, "cost": 1})");
  EXPECT_EQ(judgement(), "found,4,false\n");
  EXPECT_THAT(shown_words(), ::testing::Contains("+41% cost"));
  claim("null");
  EXPECT_EQ(judgement(), "stopped,,\n");
}

TEST_F(ForeignRuns, APathMustVisitEveryGoalAndKeepOutOfNewWalls) {
  folder.write("own.yaml", "grid: {map: \"S.G\\nG..\"}\nalgorithms: [bfs]\n");
  claim("[[0, 0], [0, 1]]");
  EXPECT_EQ(judgement(), "illegal,,\n");
  claim("[[0, 0], [1, 0], [2, 0], [2, 1], [1, 1], [0, 1]]");
  EXPECT_EQ(judgement(), "found,5,\n");
  folder.write("own.yaml",
               "grid: {map: \"S..G\\n....\", changes: [{after: 1, wall: [2, 0]}]}\n"
               "algorithms: [bfs]\n");
  claim("[[0, 0], [1, 0], [2, 0], [3, 0]]");
  EXPECT_EQ(judgement(), "illegal,,\n");
  claim("[[0, 0], [1, 0], [1, 1], [2, 1], [3, 1], [3, 0]]");
  EXPECT_EQ(judgement(), "found,5,\n");
}

TEST_F(ForeignRuns, APuzzlesSolutionIsJudgedToo) {
  const auto verdict = [&](const std::string& tiles) {
    folder.write("p.jsonl",
                 "{\"puzzle\": {\"start\": [[1, 2], [0, 3]]}}\n{\"path\": " + tiles + "}\n");
    return succeed("pathreel run p.jsonl --csv | tail -n 1 | cut -d, -f6,8,9");
  };
  EXPECT_EQ(verdict("[3]"), "found,1,true\n");
  EXPECT_EQ(verdict("[1, 1, 3]"), "found,3,false\n");
  EXPECT_EQ(verdict("[1]"), "illegal,,\n");
}

TEST_F(ForeignRuns, OurOwnRunsKeepTheirResultsWhenTheyAreJudgedAgain) {
  for (const char* scenario :
       {"grid: {generator: caves, size: 14, diagonal: no-cut}\nalgorithms: [theta, jps, dfs]",
        "grid: {map: \"S...G\", guards: [{patrol: [[2, 0], [3, 0]]}], patience: 3}",
        "grid: {map: \"S.#.G\", changes: [{after: 4, clear: [2, 0]}]}\nalgorithms: [astar]"}) {
    folder.write("a.yaml", scenario);
    const std::string columns = " --csv | cut -d, -f3-12";
    const std::string own = succeed("pathreel run a.yaml --trace a.jsonl" + columns);
    EXPECT_EQ(own, succeed("grep -Ev '^.\"(check|end|digest|pathreel)\"' a.jsonl > b.jsonl && "
                           "pathreel run b.jsonl" +
                           columns))
        << scenario;
  }
}

/// The cost of a path on a 3 × 3 map of digits with four-way moves; 0 if it is illegal.
int true_cost(const std::string& cells, const std::vector<int>& path) {
  int cost = 0;
  for (std::size_t move = 1; move < path.size(); ++move) {
    const int from = path[move - 1];
    const int to = path[move];
    if (std::abs(from % 3 - to % 3) + std::abs(from / 3 - to / 3) != 1 || cells[to] == '#') {
      return 0;
    }
    cost += to % 8 == 0 ? 1 : cells[to] - '0';
  }
  return path.front() == 0 && path.back() == 8 ? cost : 0;
}

/// By trying every way on from the end of `path`.
int least_cost(const std::string& cells, std::vector<int> path = {0}) {
  int least = true_cost(cells, path) > 0 ? true_cost(cells, path) : 1000;
  for (const int step : {-3, -1, 1, 3}) {
    const int next = path.back() + step;
    if (next >= 0 && next < 9 && std::ranges::count(path, next) == 0) {
      path.push_back(next);
      least = std::min(least, least_cost(cells, path));
      path.pop_back();
    }
  }
  return least;
}

TEST_F(ForeignRuns, NothingCallsAPathOptimalOrCheapestUnlessItIs) {
  std::mt19937 random(14);
  std::set<std::string> seen;
  for (int trial = 0; trial < 12; ++trial) {
    std::string cells = "S.......G";
    for (int cell = 1; cell < 8; ++cell) {
      cells[cell] = cell == 4 && random() % 3 == 0 ? '#' : static_cast<char>('1' + random() % 2);
    }
    std::vector<int> path{0};
    while (path.back() != 8) {
      const bool right = path.back() >= 6 || (path.back() % 3 < 2 && random() % 2 == 0);
      path.push_back(path.back() + (right ? 1 : 3));
    }
    if (random() % 4 == 0) {
      path.erase(path.begin() + static_cast<int>(random() % path.size()));
    }
    folder.write("own.yaml", fmt::format("grid: {{map: \"{}\\n{}\\n{}\"}}\nalgorithms: [dijkstra]\n"
                                         "video: {{size: 960x540}}\n",
                                         cells.substr(0, 3), cells.substr(3, 3), cells.substr(6)));
    nlohmann::json places;
    for (const int cell : path) {
      places.push_back({cell % 3, cell / 3});
    }
    claim(places.dump(), R"({"optimal": true, "cost": 0.5, "best_cost": 0.5, "coins": 9})");
    const int cost = true_cost(cells, path);
    const bool best = cost == least_cost(cells);
    const std::string verdict = best ? "optimal" : cost > 0 ? "not optimal" : "illegal";
    SCOPED_TRACE(cells + places.dump());

    const std::vector<std::string> words = shown_words();
    EXPECT_EQ(std::ranges::count(words, "optimal"), best ? 2 : 1);
    EXPECT_THAT(words, best ? Not(::testing::Contains(StartsWith("Cheapest: Dijkstra\u00a0")))
                            : ::testing::Matcher<std::vector<std::string>>(
                                  ::testing::Contains(StartsWith("Cheapest: Dijkstra\u00a0"))));
    EXPECT_THAT(words.back(), ::testing::EndsWith(cost > 0 ? fmt::format(" of cost {}.", cost)
                                                           : " an illegal path."));
    EXPECT_EQ(judgement(), cost > 0 ? fmt::format("found,{},{}\n", cost, best) : "illegal,,\n");
    if (seen.insert(verdict).second) {
      EXPECT_THAT(succeed("pathreel render race.jsonl -q --gallery --set 'outputs=[a.png]' --set "
                          "video.size=480x270 && grep '<bdi>mine</bdi><td>' output/index.html"),
                  ::testing::EndsWith("<td>" + verdict + "\n"));
    }
  }
  EXPECT_THAT(seen, ElementsAre("illegal", "not optimal", "optimal"));
}

TEST_F(ForeignRuns, ARaceTakesTheLookOfTheInputWithAScenario) {
  claim("[[0, 0], [1, 1], [2, 2]]");
  const std::string small = " --set video.size=480x270 --set look.theme=light";
  succeed("pathreel render own.yaml mine.jsonl -o light.png" + small);
  succeed("pathreel run own.yaml --trace own.jsonl" + small);
  succeed("pathreel render own.jsonl mine.jsonl -o same.png && cmp light.png same.png");
  EXPECT_EQ(succeed("pathreel render mine.jsonl own.yaml -q -o both.jsonl && "
                    "pathreel run both.jsonl --csv | cut -d, -f5"),
            "label\nmine\nA*\nDijkstra\n");
  EXPECT_EQ(succeed("pathreel render mine.jsonl own.jsonl -q -o both.png && "
                    "od -An -tu1 -j16 -N8 both.png | xargs"),
            "0 0 1 224 0 0 1 14\n");
}

TEST_F(ForeignRuns, AWorldThatNoScenarioCouldGiveIsRefusedOrJudged) {
  const auto record = [&](const std::string& world, const std::string& run) {
    folder.write("mine.jsonl", world + '\n' + run + '\n');
  };
  record(R"({"grid": {"map": ["S..."], "goals": []}})",
         "{\"run\": {\"any_angle\": true}}\n{\"path\": [[0, 0], [2, 0]]}");
  EXPECT_EQ(succeed("pathreel run mine.jsonl --csv | tail -n 1 | cut -d, -f6"), "illegal\n");

  const std::string no_path = R"({"path": null})";
  record(R"({"grid": {"map": ["SGGGGGGGGGGGGGGGGG"], "goal_order": "best"}})", no_path);
  EXPECT_THAT(refusal("pathreel run mine.jsonl"),
              StartsWith("mine.jsonl:1:1: the grid has more than 16 goals for its goal_order; give "
                         "fewer\n"));
  record(R"({"grid": {"map": ["S#G"], "patience": 2000000000}})", no_path);
  EXPECT_THAT(refusal("pathreel run mine.jsonl"),
              StartsWith("mine.jsonl:1:1: 'patience' cannot be '2000000000'; give a whole number "
                         "from 0 to 100,000\n"));
  record(R"({"graph": {"edges": [["S", "A", -1], ["A", "B"]], "start": "S", )"
         R"("goals": ["A", "B"], "goal_order": "nearest"}})",
         no_path);
  EXPECT_EQ(refusal("pathreel run mine.jsonl"),
            "mine.jsonl: error: no search finds the cheapest path of this world, so no run on it "
            "can be judged; with a negative cost, set goal_order to given\n");
}

}  // namespace
}  // namespace pathreel::test
