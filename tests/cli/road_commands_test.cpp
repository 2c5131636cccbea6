#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "../worlds/graph/roads/osm_files.hpp"
#include "support/workplace.hpp"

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

TEST_F(RoadCommands, ATraceRendersWithoutTheExtract) {
  succeed("pathreel render town.osm --set video.size=480x270 -o a.png -o t.jsonl && rm town.osm");
  EXPECT_THAT(contents(folder / "t.jsonl"), HasSubstr("© OpenStreetMap contributors"));
  succeed("pathreel render t.jsonl -o b.png && cmp a.png b.png");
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
  folder.write(
      "pages.yaml",
      "graph: {file: town.osm}\noutputs: [{file: a.pdf, show: handout}, {file: b.pdf, show: "
      "worksheet}, {file: c.pdf, show: dashboard}, {file: d.pdf, look: {layout: bare}}]\n");
  succeed(
      "pathreel render pages.yaml --out-dir . && pathreel study town.osm --seeds 1..2 -o e.pdf");
  for (const std::string name : {"a", "b", "c", "d", "e"}) {
    const std::string text = succeed("pdftotext " + name + ".pdf -");
    for (const std::string_view page :
         split(std::string_view(text).substr(0, text.size() - 1), '\f')) {
      EXPECT_THAT(page, HasSubstr("© OpenStreetMap contributors")) << name;
    }
  }
}

TEST_F(RoadCommands, ACutOffFileIsAnError) {
  std::vector<std::pair<std::string, std::string>> wholes{{"cut.osm", town}};
  if (data_dir()) {
    wholes.emplace_back("cut.osm.pbf", contents(*data_dir() / "roads/monaco.osm.pbf"));
    wholes.emplace_back("cut.osm.bz2", contents(*data_dir() / "roads/West-Oakland.osm.bz2"));
  }
  for (const auto& [name, bytes] : wholes) {
    for (const std::size_t size :
         {std::size_t{0}, std::size_t{30}, bytes.size() / 2, bytes.size() - 3}) {
      folder.write(name, bytes.substr(0, size));
      EXPECT_THAT(refusal("pathreel run " + name),
                  HasSubstr("this OpenStreetMap file is cut off or damaged ("))
          << name << " of " << size << " bytes";
    }
  }
}

}  // namespace
}  // namespace pathreel::test
