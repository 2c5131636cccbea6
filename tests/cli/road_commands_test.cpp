#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "../worlds/graph/roads/osm_files.hpp"
#include "base/output_file.hpp"
#include "support/workplace.hpp"
#include "trace/trace_file.hpp"
#include "worlds/graph/graph.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::test {
namespace {

class RoadCommands : public Workplace {
 protected:
  void SetUp() override { folder.write("town.osm", town); }

  static std::vector<double> numbers_after(std::string_view key, const std::string& runs) {
    std::vector<double> numbers;
    const std::string label = fmt::format("\"{}\": ", key);
    for (std::size_t at = 0; (at = runs.find(label, at)) != std::string::npos;) {
      at += label.size();
      if (const auto number = parse_number(runs.substr(at, runs.find_first_of(",}", at) - at))) {
        numbers.push_back(*number);
      }
    }
    return numbers;
  }

  /// The way round by the trunk road is longer, and quicker.
  const std::string town =
      osm_file(osm_way(1, "100 130 160 190", "highway=living_street") +
               osm_way(2, "100 103 133 193 190", "highway=trunk") + osm_way(3, "130 133"));
};

TEST_F(RoadCommands, EveryPublishedRouteHasItsLength) {
  if (!data_dir()) {
    GTEST_SKIP() << "PATHREEL_TEST_DATA is not set";
  }
  const std::filesystem::path roads = *data_dir() / "roads";
  const std::string table = contents(roads / "expected.tsv");
  const std::vector<std::string_view> lines = split(trim(table), '\n');
  ASSERT_GT(lines.size(), 20U);
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const std::vector<std::string_view> row = split(line, '\t');
    const std::string runs = succeed(fmt::format(
        "pathreel run {} --set graph.travel={} --set graph.start={} --set graph.goal={} "
        "--algorithms dijkstra,astar,bidirectional-astar --json",
        shell_word((roads / row[0]).string()), row[1], row[2], row[3]));
    const auto length = testing::DoubleNear(parse_number(row[4]).value_or(0), 0.5);
    EXPECT_THAT(numbers_after("cost", runs), ElementsAre(length, length, length)) << line;
  }
}

TEST_F(RoadCommands, TheStraightLineNeverOverestimatesTime) {
  const std::string runs = succeed(
      "pathreel run town.osm --set graph.cost=time --set graph.start=100 --set graph.goal=190 "
      "--algorithms astar --json");
  // Fifteen lattice steps of 111.195 m at 90 km/h.
  EXPECT_THAT(numbers_after("cost", runs), ElementsAre(testing::DoubleNear(66.717, 0.01)));
  EXPECT_THAT(runs, HasSubstr(R"("admissible": true, "consistent": true)"));
}

TEST_F(RoadCommands, ATraceRendersAndVerifiesWithoutTheExtract) {
  succeed("pathreel render town.osm --set video.size=480x270 -o a.png -o t.jsonl && rm town.osm");
  EXPECT_THAT(contents(folder / "t.jsonl"), HasSubstr("© OpenStreetMap contributors"));
  succeed("pathreel render t.jsonl -o b.png && cmp a.png b.png");
  EXPECT_THAT(succeed("pathreel verify t.jsonl"), StartsWith("t.jsonl: verified: 2 runs, "));
}

TEST_F(RoadCommands, ATraceOfALargeGraphVerifiesWithoutItsFiles) {
  std::string edges = "from,to,cost\n";
  std::string places = "name,x,y\n0,0,0\n";
  for (int node = 1; node <= 10'001; ++node) {
    edges += fmt::format("{},{},1\n", node - 1, node);
    places += fmt::format("{0},{0},0\n", node);
  }
  folder.write("edges.csv", edges);
  folder.write("places.csv", places);
  folder.write(
      "line.yaml",
      "graph: {file: edges.csv, nodes: places.csv, start: 5, goal: 8}\nalgorithms: [astar]");
  succeed("pathreel render line.yaml -o t.jsonl && rm edges.csv places.csv");
  EXPECT_THAT(succeed("pathreel verify t.jsonl"), StartsWith("t.jsonl: verified: 1 run, "));

  // The search is really run again, on the world in the trace.
  trace::Trace edited = worlds::read_trace(folder / "t.jsonl");
  worlds::Graph graph = worlds::graph_of(*edited.problems[0].world);
  graph.start = graph.node("6");
  edited.problems[0].world = trace::share(graph);
  OutputFile file(folder / "edited.jsonl");
  trace::write_trace(edited, file);
  file.commit();
  EXPECT_THAT(shell("pathreel verify edited.jsonl").out, StartsWith("edited.jsonl: differs: "));
}

TEST_F(RoadCommands, ARecipeNamesTheExtractAndRefusesAnother) {
  EXPECT_THAT(succeed("pathreel render town.osm --set video.size=480x270 --set video.duration=1s "
                      "--set video.fps=5 -o a.mp4 2>&1"),
              HasSubstr("note: the recipe names 'town.osm' and its checksum, as that world is too "
                        "large to carry; it is looked for from the video's folder\n"));
  succeed("pathreel verify a.mp4");
  folder.write("town.osm", town + "\n");
  EXPECT_THAT(refusal("pathreel render a.mp4 -o a.png"),
              HasSubstr("'town.osm' is not the file with this checksum; put that one there, or set "
                        "graph.file to use another\n"));
  succeed("mv town.osm other.osm && pathreel render a.mp4 --set graph.file=other.osm -o a.png");
  EXPECT_THAT(
      refusal("pathreel render a.mp4 -o a.png"),
      HasSubstr(
          "the graph is not carried here, and its file 'town.osm' is missing; put it there\n"));
}

TEST_F(RoadCommands, EveryPageCarriesTheCredit) {
  folder.write("pages.yaml",
               "graph: {file: town.osm, start: 100, goal: 190}\noutputs:\n"
               "- {file: handout.pdf, show: handout}\n- {file: worksheet.pdf, show: worksheet}\n"
               "- {file: key.pdf, show: key}\n- {file: dashboard.pdf, show: dashboard}\n"
               "- {file: bare.pdf, look: {layout: bare}}\n");
  folder.write("wrong.jsonl", R"({"expand": "100"})"
                              "\n"
                              R"({"expand": "190"})"
                              "\n");
  succeed("pathreel render pages.yaml --out-dir .");
  succeed("pathreel study town.osm --seeds 1..2 -o study.pdf");
  succeed("pathreel study town.osm --seeds 1..2 --best astar.expanded --top 2 -o sheet.pdf");
  shell("pathreel verify wrong.jsonl --against pages.yaml --as dijkstra -o feedback.pdf");
  for (const std::string name :
       {"handout", "worksheet", "key", "dashboard", "bare", "study", "sheet", "feedback"}) {
    const std::string text = succeed("pdftotext " + name + ".pdf -");
    for (const std::string_view page :
         split(std::string_view(text).substr(0, text.size() - 1), '\f')) {
      EXPECT_THAT(page, HasSubstr("© OpenStreetMap contributors")) << name;
    }
  }
}

TEST_F(RoadCommands, TheTableOfARunGivesCostsInTheirUnit) {
  EXPECT_THAT(succeed("pathreel run town.osm --set graph.cost=time --set graph.start=100 --set "
                      "graph.goal=190 2>&1"),
              testing::AllOf(StartsWith("town · "), HasSubstr(" Time "),
                             HasSubstr(" 1\u00a0min\u00a07\u00a0s ")));
}

TEST_F(RoadCommands, PathsAndWebPagesGiveCostsInTheirUnit) {
  folder.write("trip.yaml",
               "graph: {file: town.osm, start: 100, goal: 190}\nalgorithms: [astar]\n"
               "video: {size: 480x270, duration: 1s, fps: 5}\noutputs: [a.gif, a.html]\n");
  // Nine lattice steps of 111.195 m.
  EXPECT_THAT(succeed("pathreel run trip.yaml --show-path astar"),
              HasSubstr("A*: 2 moves, 1.00\u00a0km\n"));
  succeed("pathreel render trip.yaml --gallery");
  EXPECT_THAT(contents(folder / "output/a.html"), HasSubstr(" finds a route of 1.00\u00a0km.\""));
  EXPECT_THAT(contents(folder / "output/index.html"), HasSubstr("<td>1.00\u00a0km<td>"));
  EXPECT_THAT(refusal("pathreel render trip.yaml -o b.html"), HasSubstr("show: player"));
}

TEST_F(RoadCommands, TheThreeFormatsGiveOneWorldAndEachIsAnErrorIfCutOff) {
  const std::filesystem::path xml = source_dir() / "scenarios/features/harbour.osm";
  const std::filesystem::path packed = source_dir() / "tests/worlds/graph/roads";
  for (const std::filesystem::path& file :
       {xml, packed / "harbour.osm.bz2", packed / "harbour.osm.pbf"}) {
    const std::string name = file.filename().string();
    const std::string bytes = contents(file);
    folder.write(name, bytes);
    EXPECT_EQ(succeed("pathreel export --to json " + name),
              succeed("pathreel export --to json " + shell_word(xml.string())));
    EXPECT_THAT(succeed("pathreel run " + name), StartsWith("harbour · "));
    for (const std::size_t size :
         {std::size_t{0}, std::size_t{30}, bytes.size() / 2, bytes.size() - 3}) {
      folder.write(name, bytes.substr(0, size));
      // The words in brackets are libosmium's.
      EXPECT_THAT(refusal("pathreel run " + name),
                  testing::MatchesRegex(name + ": this OpenStreetMap file is cut off or damaged "
                                               "\\([^\n]+\\); download it again\n"))
          << size << " bytes";
    }
  }
}

TEST_F(RoadCommands, AHugeExtractIsRefusedBeforeItIsRead) {
  std::filesystem::resize_file(folder.write("country.osm.pbf", ""), 600'000'000);
  EXPECT_EQ(refusal("pathreel run country.osm.pbf"),
            "country.osm.pbf: this extract has more than 500 MB; cut a district from it "
            "with graph.bbox: [west, south, east, north]\n");
}

TEST_F(RoadCommands, AFileThatUnpacksWithoutEndIsRefused) {
  // Each of its thousand streams is ten million blanks.
  folder.write("bomb.py",
               "import bz2, sys\nsys.stdout.buffer.write(bz2.compress(b'<osm version=\"0.6\">') + "
               "bz2.compress(b' ' * 10**7) * 1000)\n");
  succeed(shell_word(python_program()) + " bomb.py > bomb.osm.bz2");
  EXPECT_EQ(refusal("pathreel run bomb.osm.bz2"),
            "bomb.osm.bz2: this file unpacks to over 100 times its size, as no real extract does; "
            "download one again, and cut a district from a large one with graph.bbox\n");
}

}  // namespace
}  // namespace pathreel::test
