#include <fmt/format.h>

#include "support/workplace.hpp"

namespace pathreel::test {
namespace {

using testing::EndsWith;

class GraphCommands : public Workplace {
 protected:
  void SetUp() override {
    folder.write("g.yaml",
                 "graph:\n  edges: [S -> 010: 1, S -> G: 5, '010 -- =a \"b\": 0.5', "
                 "'=a \"b\" -> G: 2']\nalgorithms: [dijkstra]\n");
  }
};

TEST_F(GraphCommands, EveryPublishedGraphGivesItsCostAsABareInput) {
  if (!data_dir()) {
    GTEST_SKIP() << "PATHREEL_TEST_DATA is not set";
  }
  const std::filesystem::path graphs = *data_dir() / "graphs";
  const std::string table = contents(graphs / "expected.tsv");
  const std::vector<std::string_view> lines = split(trim(table), '\n');
  ASSERT_GT(lines.size(), 10U);
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string_view> row = split(line, '\t');
    const bool negative = row[0].find("EWDn") != std::string_view::npos;
    const std::string runs = succeed(fmt::format(
        "pathreel run {} --set graph.start={} --set graph.goal={} --algorithms {} --json",
        shell_word((graphs / row[0]).string()), row[1], row[2],
        negative ? "bellman-ford" : "dijkstra,astar,bellman-ford"));
    for (const std::string_view run : split(trim(runs), '\n')) {
      if (const std::optional<double> cost = parse_number(row[3])) {
        const std::string_view rest = run.substr(run.find("\"cost\": ") + 8);
        EXPECT_NEAR(parse_number(rest.substr(0, rest.find(','))).value_or(-1), *cost, 1e-6) << line;
      } else {
        EXPECT_THAT(run, HasSubstr(fmt::format(R"("outcome": "{}")", row[3])));
      }
    }
  }
}

TEST_F(GraphCommands, JsonAndStepsGiveNamesAsText) {
  EXPECT_THAT(succeed("pathreel run g.yaml --json"),
              testing::AllOf(HasSubstr(R"("start": "S", "goal": "G")"),
                             HasSubstr(R"("path": ["S", "010", "=a \"b\"", "G"])")));
  EXPECT_EQ(succeed("pathreel export g.yaml --to steps"),
            R"(world,id,step,x,y,from_x,from_y,board,g,h,f,frontier,side,iteration,node,from
1,dijkstra,1,,,,,,0,,,2,forward,,S,
1,dijkstra,2,,,,,,1,,,2,forward,,010,S
1,dijkstra,3,,,,,,1.5,,,1,forward,,"'=a ""b""",010
1,dijkstra,4,,,,,,3.5,,,0,forward,,G,"'=a ""b"""
)");
  EXPECT_EQ(refusal("pathreel export g.yaml --to map"),
            "error: a graph has no map of cells; export it to json or scenario\n");
}

TEST_F(GraphCommands, EfficiencyCountsAPathsNodesWhateverTheUnitOfCost) {
  // The cheapest path has 5 towns. Dijkstra expands 13 and A* 6.
  folder.write("r.yaml", "graph: {example: romania}\nalgorithms: [dijkstra, astar]\n");
  const std::string shares = "efficiency\n0.384615385\n0.833333333\n";
  EXPECT_EQ(succeed("pathreel run r.yaml --csv --trace r.jsonl | cut -d, -f18"), shares);
  EXPECT_EQ(succeed("pathreel run r.jsonl --csv | cut -d, -f18"), shares);

  folder.write("n.yaml",
               "graph: {edges: [S -> A: 1, A -> G: -3, S -> G: 1]}\n"
               "algorithms: [bfs, {use: dfs, order: name}]\n");
  EXPECT_EQ(succeed("pathreel run n.yaml --csv | cut -d, -f18"), "efficiency\n0\n0.666666667\n");
}

TEST_F(GraphCommands, ANodeMayHaveTheNameOfAKeyThatHoldsAPath) {
  folder.write("base.yaml",
               "graph: {edges: [strings -> G: 2], start: strings}\n"
               "algorithms: [{use: astar, heuristic: {strings: 1, G: 0}}]\n");
  folder.write("below/a.yaml", "extends: ../base.yaml\n");
  EXPECT_EQ(succeed("pathreel run below/a.yaml --csv | cut -d, -f8"), "cost\n2\n");
}

TEST_F(GraphCommands, AProgramCanEchoTheExportAsItsWorld) {
  const std::string world = succeed("pathreel export g.yaml --to json");
  EXPECT_EQ(world, R"({"start": "S", "goal": "G", "neighbours": {"010": {"=a \"b\"": 0.5}, )"
                   R"("=a \"b\"": {"010": 0.5, "G": 2}, "G": {}, "S": {"010": 1, "G": 5}}})"
                   "\n");
  folder.write("mine.jsonl", fmt::format("{{\"graph\": {}}}\n", trim(world)) + R"({"expand": "S"}
{"expand": "010"}
{"expand": "=a \"b\""}
{"expand": "G"}
{"path": ["S", "010", "=a \"b\"", "G"]}
)");
  succeed("pathreel verify mine.jsonl --against g.yaml");
  EXPECT_THAT(succeed("pathreel run mine.jsonl --json"), HasSubstr(R"("cost": 3.5,)"));
}

TEST_F(GraphCommands, AMinimalTraceMayNumberItsNodesAndIsToldOfAnUnknownOne) {
  const std::string world = R"({"graph": {"edges": [[1, 20, 4]], "start": 1, "goal": 20}})";
  folder.write("a.jsonl", world + "\n{\"expand\": 1}\n{\"expand\": 20}\n{\"path\": [1, 20]}\n");
  EXPECT_THAT(succeed("pathreel run a.jsonl --json"), HasSubstr(R"("path": ["1", "20"])"));
  folder.write("a.jsonl", world + "\n{\"expand\": 200}\n");
  EXPECT_THAT(refusal("pathreel run a.jsonl"),
              HasSubstr("a.jsonl:2:1: the name '200' is not a node of the graph; did you mean "
                        "'20'?\n"));
}

TEST_F(GraphCommands, ATraceNeedsNoneOfItsFiles) {
  folder.write("in/e.csv", "from,to,cost\nS,A,2\nA,G,-0.5\nS,G,3\n");
  folder.write("in/n.csv", "id,x,y\nS,0,0\nA,1,1\nG,2,0.1\n");
  folder.write("in/a.yaml",
               "graph: {file: e.csv, nodes: n.csv, directed: true}\nalgorithms: [bellman-ford]\n");
  const std::string world = succeed("pathreel export in/a.yaml --to json");
  succeed("pathreel render in/a.yaml -o a.jsonl && rm -r in && pathreel verify a.jsonl");
  EXPECT_EQ(succeed("pathreel export a.jsonl --to json"), world);
}

TEST_F(GraphCommands, TheKeptTraceStillOpensAndVerifies) {
  const std::string kept =
      shell_word((source_dir() / "tests/trace/kept/graph.trace.jsonl").string());
  succeed("pathreel verify " + kept);
  EXPECT_THAT(succeed("pathreel run --json --algorithms astar " + kept),
              HasSubstr(R"("path": ["Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"])"));
}

TEST_F(GraphCommands, AHighlightNamesANodeOrAnEdge) {
  const auto check = [&](const std::string& highlight) {
    folder.write("a.yaml",
                 "graph: {edges: [1 -> 2, 2 -- Sibiu], start: 1, goal: 2}\n"
                 "algorithms: [bfs]\ncues: [{at: 1, highlight: " +
                     highlight + "}]\n");
    const std::string complaint = shell("pathreel check a.yaml").err;
    return complaint.substr(0, complaint.find('\n'));
  };
  for (const char* sound : {"Sibiu", "[1, 2]", "[1 -> 2, Sibiu -> 2, 2 -- 1]"}) {
    EXPECT_EQ(check(sound), "") << sound;
  }
  EXPECT_THAT(check("[Sibu]"),
              EndsWith("the highlight 'Sibu' is not a node of the graph; did you mean 'Sibiu'?"));
  EXPECT_THAT(check("2 -> 1"),
              EndsWith("no edge leads from '2' to '1'; highlight an edge of the graph"));
}

TEST_F(GraphCommands, AStudyAgreesWithRunsOfItsSeeds) {
  folder.write("s.yaml", "graph: {generator: planar, size: 30}\nalgorithms: [greedy]\n");
  const std::string found =
      succeed("pathreel study s.yaml --seeds 1..12 --where 'not greedy.optimal' --top 12 --json");
  int misled = 0;
  for (int seed = 1; seed <= 12; ++seed) {
    const std::string run = succeed(fmt::format("pathreel run s.yaml --seed {} --json", seed));
    const bool dearer = run.find(R"("optimal": false)") != std::string::npos;
    EXPECT_EQ(found.find(fmt::format("\"seed\": {},", seed)) != std::string::npos, dearer) << seed;
    misled += dearer ? 1 : 0;
  }
  EXPECT_GT(misled, 0);
}

}  // namespace
}  // namespace pathreel::test
