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
    for (const std::string_view run : split(trim(runs), '\n')) {
      const std::string_view rest =
          run.substr(run.find(fmt::format("\"{}\": ", key)) + key.size() + 4);
      numbers.push_back(parse_number(rest.substr(0, rest.find(','))).value_or(-1));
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
