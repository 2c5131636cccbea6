#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>
#include <string>
#include <vector>

#include "../graphs.hpp"
#include "osm_files.hpp"
#include "support/files.hpp"
#include "worlds/graph/roads/osm_extract.hpp"

namespace pathreel::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// A thousandth of a degree along the equator or a meridian.
constexpr double lattice_metres = 6'371'009 * std::numbers::pi / 180'000;

class Roads : public ::testing::Test {
 protected:
  std::string scenario(const std::string& ways, const std::string& keys) {
    folder.write("town.osm", osm_file(ways));
    return "{file: town.osm, " + keys + "}";
  }
  worlds::Graph town(const std::string& ways, const std::string& keys = "") {
    return graph_from(scenario(ways, keys), 1, folder.path());
  }
  std::string faults(const std::string& ways, const std::string& keys = "") {
    return faults_of("graph: " + scenario(ways, keys), folder.path());
  }
  std::vector<std::string> notices(const std::string& ways, const std::string& keys) {
    return notices_of("graph: " + scenario(ways, keys), 1, folder.path());
  }
  static std::vector<std::string> edges(const worlds::Graph& graph) {
    std::vector<std::string> texts;
    texts.reserve(graph.edges.size());
    for (const worlds::GraphEdge& edge : graph.edges) {
      texts.push_back(graph.edge_text(edge));
    }
    return texts;
  }
  /// What becomes of a way with these tags: its edge, or "closed".
  std::string edge_with(const std::string& tags, const std::string& keys) {
    const auto all = edges(town(osm_way(1, "100 110", tags) + osm_way(2, "150 160"), keys));
    return all.size() == 2 ? all.front() : "closed";
  }
  static bool is_wet(const worlds::Graph& graph, double east, double north) {
    return std::ranges::any_of(graph.geography.water, [&](const worlds::Water& water) {
      const auto holds = [&](const auto& ring) {
        return worlds::ring_holds(ring, {20 + east / 1000, north / 1000});
      };
      return water.is_area && std::ranges::count_if(water.lines, holds) % 2 == 1;
    });
  }

  TempDir folder;
};

TEST_F(Roads, TagsDecideWhoMayGoAndWhichWay) {
  const std::string both = "100 -- 110";
  const std::string on = "100 -> 110";
  const std::vector<std::vector<std::string>> rows{
      {"highway=trunk_link", both, both},
      {"highway=living_street", both, both},
      {"highway=road", both, both},
      {"highway=motorway", on, "closed"},
      {"highway=motorway oneway=no", both, "closed"},
      {"highway=motorway_link", both, "closed"},
      {"highway=service", "closed", both},
      {"highway=steps", "closed", both},
      {"highway=cycleway", "closed", "closed"},
      {"highway=pedestrian area=yes", "closed", "closed"},
      {"highway=primary oneway=yes", on, both},
      {"highway=primary oneway=true", on, both},
      {"highway=primary oneway=1", on, both},
      {"highway=primary oneway=-1", "110 -> 100", both},
      {"highway=primary junction=roundabout", on, both},
      {"highway=primary junction=circular", on, both},
      {"highway=primary junction=roundabout oneway=no", both, both},
      {"highway=primary access=private", "closed", "closed"},
      {"highway=primary access=no foot=yes", "closed", both},
      {"highway=primary access=no motor_vehicle=yes", both, "closed"},
      {"highway=primary motor_vehicle=no motorcar=yes", both, both},
      {"highway=primary motor_vehicle=yes motorcar=no", "closed", both},
      {"highway=primary foot=no access=destination", both, "closed"},
  };
  for (const auto& row : rows) {
    EXPECT_EQ(edge_with(row[0], ""), row[1]) << row[0];
    EXPECT_EQ(edge_with(row[0], "travel: walk"), row[2]) << row[0];
  }
}

TEST_F(Roads, AnEdgeRunsFromJunctionToJunctionAndKeepsItsShape) {
  const std::string ways = osm_way(1, "100 110", "highway=residential name=Short") +
                           osm_way(2, "112 111 110", "highway=primary name=Long") +
                           osm_way(3, "102 112 122");
  const worlds::Graph graph = town(ways);
  EXPECT_THAT(edges(graph), ElementsAre("100 -- 112", "102 -- 112", "112 -- 122"));
  EXPECT_NEAR(trace::to_number(graph.edges[0].cost), 3 * lattice_metres, 0.002);
  EXPECT_EQ(graph.geography.roads[0],
            (worlds::Road{{{20.001, 0}, {20.001, 0.001}}, "Long", worlds::RoadKind::primary}));
  EXPECT_EQ(graph.geography.credit, "© OpenStreetMap contributors");
  EXPECT_THAT(town(ways, "start: 111").names, ElementsAre("100", "102", "111", "112", "122"));
}

TEST_F(Roads, OneWayStreetsJoinOnlyWhereOneLeadsOn) {
  const std::string one_way = "highway=primary oneway=yes";
  const std::string first = osm_way(1, "100 110", one_way);
  EXPECT_THAT(edges(town(osm_way(2, "110 120", one_way) + first)), ElementsAre("100 -> 120"));
  EXPECT_THAT(edges(town(first + osm_way(2, "120 110", one_way))),
              ElementsAre("100 -> 110", "120 -> 110"));
  EXPECT_THAT(edges(town(first + osm_way(2, "110 120"))), ElementsAre("100 -> 110", "110 -- 120"));
  EXPECT_THAT(edges(town(osm_way(1, "100 110 111 100", one_way))), ElementsAre("100 -> 100"));
}

TEST_F(Roads, TimeComesFromTheLimitOrTheKindOfRoad) {
  const auto speed = [&](const std::string& tags, const std::string& keys = "") {
    const auto graph = town(osm_way(1, "100 190", tags), "cost: time, " + keys);
    return 3.6 * 9 * lattice_metres / trace::to_number(graph.edges[0].cost);
  };
  EXPECT_NEAR(speed("highway=primary maxspeed=70"), 70, 0.01);
  EXPECT_NEAR(speed("highway=primary maxspeed=30&#32;mph"), 48.28, 0.01);
  EXPECT_NEAR(speed("highway=primary maxspeed=FR:urban"), 60, 0.01);
  EXPECT_NEAR(speed("highway=residential maxspeed=0"), 30, 0.01);
  EXPECT_NEAR(speed("highway=primary maxspeed=70", "travel: walk"), 5, 0.01);
}

TEST_F(Roads, AMissingNodeOrTheBoxBreaksAWay) {
  const std::string broken = osm_way(1, "100 110 7 130 140");
  EXPECT_THAT(edges(town(broken)), ElementsAre("100 -- 110", "130 -- 140"));
  EXPECT_THAT(
      notices(broken, "start: 100, goal: 140"),
      ElementsAre("note: the file lacks nodes of 1 road; a road stops where one is missing",
                  "warning: no road leads from 100 to 140: they lie in different parts of "
                  "the map, or one-way streets part them; ends that are given as {lat, lon} "
                  "are always joined"));
  const std::string street = osm_way(1, "100 110 120 130 140");
  const std::string boxed = "bbox: [20.0005, -1, 20.0035, 1], start: 110, goal: 130";
  EXPECT_THAT(edges(town(street, boxed)), ElementsAre("110 -- 130"));
  EXPECT_THAT(notices(street, boxed), IsEmpty());
}

TEST_F(Roads, PositionsAndPickedEndsLieInTheLargestStrongPart) {
  const std::string ways = osm_way(1, "100 130 150") + osm_way(2, "130 131") +
                           osm_way(3, "150 190", "highway=primary oneway=yes") +
                           osm_way(4, "109 119");
  const auto ends = [&](const std::string& keys) {
    const worlds::Graph graph = town(ways, keys);
    return graph.names[graph.start] + " " + graph.names[graph.goals.at(0)];
  };
  EXPECT_EQ(ends("start: {lat: 0.009, lon: 20.001}, goal: {lat: 0, lon: 20.009}"), "131 150");
  EXPECT_EQ(ends("goal: 100"), "150 100");
  EXPECT_THAT(notices(ways, ""), ElementsAre("note: the start is 150, picked at {lat: 0.00000, "
                                             "lon: 20.00500}; set graph.start for another",
                                             "note: the goal is 100, picked at {lat: 0.00000, lon: "
                                             "20.00000}; set graph.goal for another"));
}

TEST_F(Roads, PickedEndsCrossTheTownAndLeaveOutItsLanes) {
  // The lattice is a town of 96 junctions. A lane with 20 side turnings leads far out of it.
  std::string ways = osm_blocks();
  std::string lane = "199";
  for (int turning = 1; turning <= 20; ++turning) {
    const std::string node = R"(<node id="{}" lat="{}" lon="{}"/>)";
    ways += fmt::format(fmt::runtime(node), turning, 0.01, 20 + turning * 0.02) +
            fmt::format(fmt::runtime(node), 50 + turning, 0.011, 20 + turning * 0.02) +
            osm_way(100 + turning, fmt::format("{} {}", turning, 50 + turning));
    lane += fmt::format(" {}", turning);
  }
  const worlds::Graph graph = town(ways + osm_way(99, lane));
  const worlds::GraphPoint start = graph.places[graph.start];
  const worlds::GraphPoint goal = graph.places[graph.goals.at(0)];
  EXPECT_LT(std::max(start.x, goal.x), 20.01);
  EXPECT_GT(worlds::great_circle_metres(start, goal), 9 * lattice_metres);
}

TEST_F(Roads, AnEdgeIsNamedAfterANamedPartHoweverShort) {
  const worlds::Graph graph =
      town(osm_way(1, "100 110", "highway=residential name=Short") + osm_way(2, "110 190"));
  EXPECT_EQ(graph.geography.roads.at(0).name, "Short");
}

TEST_F(Roads, FaultsNameTheirCause) {
  const std::string street = osm_way(1, "100 119");
  const std::string spans =
      "1:32: the start lies far outside the map, which spans lat 0.000 to 0.009 and lon 20.000 to "
      "20.001; ";
  EXPECT_EQ(faults(street, "start: {lat: 20, lon: 0.001}"), spans + "swap its lat and lon");
  EXPECT_EQ(faults(street, "start: {lat: 50, lon: 8}"), spans + "give a position on it");
  EXPECT_EQ(faults(street, "start: {lat: 0}"),
            "1:32: a position is two numbers in degrees; write it as {lat: 43.73, lon: 7.42}");
  EXPECT_EQ(faults(street, "start: 155"),
            "1:32: '155' is not the id of a node on a road for driving; give one that is, or a "
            "position as {lat: 43.73, lon: 7.42}");
  EXPECT_EQ(faults(osm_way(1, "100 110", "highway=path")),
            "1:15: the file has no road for driving; use 'travel: walk' or a larger extract");
  EXPECT_EQ(faults(osm_way(1, "1 2")),
            "1:15: the file has roads but not their nodes; export it with them");
  EXPECT_EQ(faults(street, "bbox: [0, 20, 1, 21]"),
            "1:31: no road for driving lies in this box; give it as [west, south, east, north], "
            "with the longitudes first");
  EXPECT_EQ(faults(street, "bbox: [21, 0, 20, 1]"),
            "1:31: bbox is [west, south, east, north] in degrees; write it as [7.41, 43.72, 7.44, "
            "43.75]");
  EXPECT_EQ(faults(street, "cost: fuel"), "1:31: roads have no cost 'fuel'; use distance or time");
  folder.write("a.csv", "from,to\nA,B");
  EXPECT_EQ(faults_of("graph: {file: a.csv, travel: walk}", folder.path()),
            "1:30: 'travel' goes only with an OpenStreetMap file; remove it");
}

TEST_F(Roads, TheSeaLiesRightOfTheCoastAndRoundItsIslands) {
  const std::string street = osm_way(1, "107 197");
  const std::string coast =
      osm_way(3, "155 195", "natural=coastline") + osm_way(2, "105 155", "natural=coastline");
  const worlds::Graph graph =
      town(street + coast + osm_way(4, "131 151 153 133 131", "natural=coastline"));
  EXPECT_TRUE(is_wet(graph, 7, 2));
  EXPECT_TRUE(is_wet(graph, 4, -20));
  EXPECT_FALSE(is_wet(graph, 4, 2));
  EXPECT_FALSE(is_wet(graph, 4, 6));

  // A coast that would drown the town is only a line.
  const worlds::Graph turned = town(street + osm_way(2, "195 105", "natural=coastline"));
  EXPECT_FALSE(is_wet(turned, 4, 6));
  EXPECT_EQ(turned.geography.water.size(), 1U);
}

TEST_F(Roads, ALakeIsJoinedFromTheWaysOfItsRelation) {
  const std::string relation =
      R"(<relation id="1"><member type="way" ref="2" role="outer"/><member type="way" ref="3" role="outer"/>)"
      R"(<member type="way" ref="4" role="inner"/>)" +
      osm_tags("natural=water") + "</relation>";
  const std::string half =
      osm_way(1, "109 199") + osm_way(2, "100 160 166", "") + osm_way(4, "122 142 144 124 122", "");
  const worlds::Graph graph = town(half + osm_way(3, "100 106 166", "") + relation);
  EXPECT_TRUE(is_wet(graph, 5, 1));
  EXPECT_FALSE(is_wet(graph, 3, 3));
  EXPECT_FALSE(is_wet(graph, 8, 3));
  EXPECT_FALSE(is_wet(town(half + relation), 5, 1));
}

TEST_F(Roads, ABoxKeepsTheWaterAroundItAndNoOther) {
  const std::string far_pond =
      R"(<node id="1" lat="1" lon="21"/><node id="2" lat="1" lon="21.1"/><node id="3" lat="1.1" lon="21"/>)" +
      osm_way(5, "1 2 3 1", "natural=water");
  const std::string lake =
      osm_way(2, "150 190 1", "") + osm_way(3, "1 3", "") + osm_way(4, "3 154 150", "") +
      R"(<relation id="1"><member type="way" ref="2" role="outer"/><member type="way" ref="3" role="outer"/>)"
      R"(<member type="way" ref="4" role="outer"/>)" +
      osm_tags("natural=water") + "</relation>";
  const auto file = folder.write("town.osm", osm_file(far_pond + osm_way(1, "109 129") + lake));
  const worlds::OsmExtract extract =
      worlds::read_osm_extract(file, "osm", worlds::Travel::drive, {{19.9995, 0, 20.003, 0.01}});
  ASSERT_EQ(extract.lakes.size(), 1U);
  EXPECT_EQ(extract.lakes[0].shores.size(), 3U);
  EXPECT_EQ(extract.find(2), nullptr);
}

}  // namespace
}  // namespace pathreel::test
