#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "support/files.hpp"
#include "support/process.hpp"
#include "worlds.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/kinds.hpp"
#include "worlds/random.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::test {
namespace {

using testing::ElementsAre;

const std::vector<std::string> perfect_mazes{"backtracker", "prim", "kruskal", "wilson",
                                             "division"};

worlds::Grid generated(std::string_view name, std::string_view keys, std::uint64_t seed = 1) {
  return grid_of(fmt::format("grid: {{generator: {}, {}}}", name, keys), seed);
}

std::string cost_digits(const worlds::Grid& grid) {
  std::string digits;
  for (trace::Node cell = 0; cell < grid.cells.size(); ++cell) {
    digits += std::to_string(grid.terrain(cell).cost / trace::unit_cost);
  }
  return digits;
}

int open_cells(const worlds::Grid& grid) {
  return static_cast<int>(grid.cells.size() - std::count(grid.cells.begin(), grid.cells.end(), 0));
}

int reached_cells(const worlds::Grid& grid) {
  const std::vector<double> costs = costs_from_start(grid);
  return static_cast<int>(costs.size() - std::count(costs.begin(), costs.end(), -1));
}

/// Pairs of open neighbours beyond those of a spanning tree.
int loops_in(const worlds::Grid& grid) {
  int pairs = 0;
  for (trace::Node cell = 0; cell + grid.width < grid.cells.size(); ++cell) {
    if (!grid.is_wall(cell)) {
      pairs += (grid.is_wall(cell + 1) ? 0 : 1) + (grid.is_wall(cell + grid.width) ? 0 : 1);
    }
  }
  return pairs - (open_cells(grid) - 1);
}

bool border_is_whole(const worlds::Grid& grid) {
  for (trace::Node cell = 0; cell < grid.cells.size(); ++cell) {
    const Point p = grid.point(cell);
    if ((p.x == 0 || p.y == 0 || p.x == grid.width - 1 || p.y == grid.height - 1) &&
        !grid.is_wall(cell)) {
      return false;
    }
  }
  return true;
}

TEST(Random, StartsAsPythonDoes) {
  const auto first_words = [](std::uint64_t seed) {
    worlds::Random random(seed);
    return std::vector{random.word(), random.word(), random.word()};
  };
  EXPECT_THAT(first_words(42), ElementsAre(2746317213U, 478163327U, 107420369U));
  EXPECT_THAT(first_words(0), ElementsAre(3626764237U, 1654615998U, 3255389356U));
  EXPECT_THAT(first_words(1ULL << 32U), ElementsAre(485306839U, 1508871100U, 1794561286U));
}

TEST(City, IsPythonsCityForEverySeed) {
  std::vector<std::uint64_t> seeds{0xFFFFFFFF, 0x100000000, 0xFFFFFFFFFFFFFFFF};
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    seeds.push_back(seed);
  }
  std::vector<std::string> command{"python3", source_dir() / "tests/worlds/city.py", "31", "17",
                                   "0.35"};
  std::string ours;
  for (const std::uint64_t seed : seeds) {
    command.push_back(std::to_string(seed));
    ours +=
        cost_digits(generated("city", "size: 31x17, obstacles: 0.35, ensure_path: false", seed)) +
        "\n";
  }
  EXPECT_EQ(ours, execute(command).out);
}

TEST(City, Seed42HasThePublishedCheapestCost) {
  const worlds::Grid city = grid_of("grid: {generator: city}", 42);
  EXPECT_EQ(city.point(city.start), (Point{1, 1}));
  EXPECT_EQ(city.point(city.goals.at(0)), (Point{18, 18}));
  EXPECT_EQ(costs_from_start(city)[city.goals[0]], 85);
}

TEST(City, GivenEndsAreOpenedInPlaceOfTheUsualOnes) {
  const std::string costs = cost_digits(generated("city", "size: 4, obstacles: 0"));
  std::string expected(16, '0');
  expected[3] = costs[3];
  expected[12] = costs[12];
  EXPECT_EQ(
      cost_digits(generated(
          "city", "size: 4, obstacles: 1, ensure_path: false, start: [-1, 0], goal: [0, -1]")),
      expected);
}

/// Tries every route from the start to the goal, in neighbour order, and keeps the first best.
class RouteTrial {
 public:
  explicit RouteTrial(const worlds::Grid& grid) : grid_(grid) { walk(grid.point(grid.start), 0); }
  std::vector<trace::Node> best;
  int walls = 1000;

 private:
  void walk(Point p, int crossed) {
    if (!grid_.contains(p) || std::count(route_.begin(), route_.end(), grid_.node(p)) > 0) {
      return;
    }
    crossed += grid_.is_wall(grid_.node(p)) ? 1 : 0;
    route_.push_back(grid_.node(p));
    if (std::pair(crossed, route_.size()) < std::pair(walls, best.size())) {
      if (route_.back() == grid_.goals[0]) {
        best = route_;
        walls = crossed;
      }
      for (const Point next :
           {Point{p.x, p.y - 1}, {p.x, p.y + 1}, {p.x - 1, p.y}, {p.x + 1, p.y}}) {
        walk(next, crossed);
      }
    }
    route_.pop_back();
  }

  const worlds::Grid& grid_;
  std::vector<trace::Node> route_;
};

TEST(EnsurePath, OpensTheFewestWallsThenTheShortestThenByNeighbourOrder) {
  const std::string keys = "size: [6, 5], start: [4, 0], goal: [0, 3], ";
  int joined = 0;
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    const worlds::Grid cut = generated("city", keys + "obstacles: 0.55, ensure_path: false", seed);
    const std::string drawn = cost_digits(generated("city", keys + "obstacles: 0", seed));
    const RouteTrial trial(cut);
    std::string expected = cost_digits(cut);
    for (const trace::Node cell : trial.best) {
      expected[cell] = drawn[cell];
    }
    ASSERT_EQ(cost_digits(generated("city", keys + "obstacles: 0.55", seed)), expected) << seed;
    joined += trial.walls > 0 ? 1 : 0;
  }
  EXPECT_GT(joined, 150);
}

TEST(EnsurePath, SaysWhatItOpened) {
  EXPECT_THAT(
      notices_of("grid: {generator: city, size: 5, obstacles: 1}"),
      ElementsAre(
          "note: opened 3 walls to join the start to the goal; ensure_path: false opens none"));
  EXPECT_THAT(notices_of("grid: {generator: city}", 42), ElementsAre());
}

TEST(EnsurePath, LeavesEndsThatADiagonalJoins) {
  EXPECT_EQ(open_cells(generated("city", "size: 4, obstacles: 1, diagonal: always")), 2);
  EXPECT_EQ(open_cells(generated("city", "size: 4, obstacles: 1, diagonal: cut")), 3);
}

TEST(EnsurePath, JoinsEveryGoalAndKeepsTheBorder) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const worlds::Grid caves =
        generated("caves", "size: 20, obstacles: 0.6, goals: [[18, 1], [1, 18], [9, 9]]", seed);
    const std::vector<double> costs = costs_from_start(caves);
    EXPECT_TRUE(border_is_whole(caves));
    for (const trace::Node goal : caves.goals) {
      EXPECT_GE(costs[goal], 0) << seed;
    }
  }
  EXPECT_EQ(faults_of("grid: {generator: prim, goal: [-1, -1]}"),
            "1:31: the goal [24, 24] is shut in by the border of 'prim'; move it within");
}

TEST(Mazes, WithoutLoopsAreSpanningTreesOfTheirRooms) {
  for (const std::string& name : perfect_mazes) {
    for (std::uint64_t seed = 1; seed <= 25; ++seed) {
      const int width = 5 + static_cast<int>(seed);
      const int height = 3 + static_cast<int>(seed * 7 % 19);
      const worlds::Grid maze = generated(name, fmt::format("size: [{}, {}]", width, height), seed);
      SCOPED_TRACE(test::text_of(maze));
      const int rooms = (width - 1) / 2 * ((height - 1) / 2);
      ASSERT_EQ(open_cells(maze), 2 * rooms - 1) << name;
      ASSERT_EQ(reached_cells(maze), 2 * rooms - 1) << name;
      ASSERT_EQ(loops_in(maze), 0) << name;
      ASSERT_TRUE(maze.maze);
    }
  }
}

TEST(Mazes, LoopsKnockOutThatShareOfInnerWalls) {
  // Eleven by eleven rooms have 220 walls between them, of which a tree opens 120.
  for (const std::string& name : perfect_mazes) {
    EXPECT_EQ(loops_in(generated(name, "size: 23, loops: 0.3")), 30) << name;
    EXPECT_EQ(generated(name, "size: 23, loops: 1").cells, generated("lattice", "size: 23").cells)
        << name;
  }
}

TEST(Mazes, AnEvenSideThickensTheFarBorder) {
  EXPECT_EQ(test::text_of(generated("lattice", "size: [8, 6]")),
            "########\n#S....##\n#.#.#.##\n#....G##\n########\n########\n");
}

TEST(Mazes, WilsonDrawsEveryMazeEquallyOften) {
  // Three by two rooms have 15 spanning trees.
  const auto spec = spec_of("grid: {generator: wilson, size: [7, 5]}");
  std::map<std::vector<std::uint8_t>, int> counts;
  Notices notices;
  for (std::uint64_t seed = 0; seed < 6000; ++seed) {
    ++counts[worlds::grid_of(*spec->build(seed, false, notices)).cells];
  }
  ASSERT_EQ(counts.size(), 15U);
  for (const auto& [cells, count] : counts) {
    EXPECT_NEAR(count, 400, 70);
  }
}

TEST(Generators, GiveAJoinedWorldWithItsBorderWholeOrAClearRefusal) {
  for (const worlds::GeneratorInfo& generator : worlds::kind_named("grid")->source.generators()) {
    if (generator.name == "city" || generator.name == "empty") {
      continue;
    }
    for (const Size size : {Size{20, 20}, {21, 20}, {5, 3}, {3, 9}, {4, 6}, {60, 5}}) {
      for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const worlds::Grid grid =
            generated(generator.name, fmt::format("size: {}x{}", size.width, size.height), seed);
        SCOPED_TRACE(grid.generator + "\n" + test::text_of(grid));
        ASSERT_EQ((Size{grid.width, grid.height}), size);
        ASSERT_TRUE(border_is_whole(grid));
        ASSERT_EQ(reached_cells(grid), open_cells(grid));
        ASSERT_GT(costs_from_start(grid)[grid.goals.at(0)], 0);
      }
    }
    for (const std::string_view size : {"3x3", "1x9"}) {
      EXPECT_EQ(faults_of(fmt::format("grid:\n  size: {}\n  generator: {}", size, generator.name)),
                fmt::format("2:9: {} leaves no room for a start and a goal within the border of "
                            "'{}'; use 5x3 or more",
                            size, generator.name));
    }
  }
}

TEST(Generators, CarvingPlayedToTheEndGivesTheWalls) {
  for (const worlds::GeneratorInfo& generator : worlds::kind_named("grid")->source.generators()) {
    const auto spec = spec_of(
        fmt::format("grid: {{generator: {}, size: 24x19, goal: [20, 16]}}", generator.name));
    Notices notices;
    auto grid = worlds::grid_of(*spec->build(7, true, notices));
    std::vector<bool> walls(grid.cells.size(), grid.carved_from_walls);
    for (const worlds::Carve& carve : grid.carving) {
      ASSERT_NE(walls[carve.cell], carve.wall) << generator.name;
      walls[carve.cell] = carve.wall;
    }
    for (trace::Node cell = 0; cell < walls.size(); ++cell) {
      ASSERT_EQ(walls[cell], grid.is_wall(cell)) << generator.name;
    }
    grid.carving.clear();
    EXPECT_TRUE(grid == worlds::grid_of(*spec->build(7, false, notices))) << generator.name;
  }
}

TEST(Generators, EmptyRunsFromCornerToCorner) {
  EXPECT_EQ(test::text_of(generated("empty", "size: [4, 2]")), "S...\n...G\n");
}

TEST(Terrain, HasItsSharesOfMudWaterAndCoins) {
  const worlds::Grid grid = generated("terrain", "mud: 0.25, water: 0.1, coins: 0.4");
  std::map<std::string, double> counts;
  for (trace::Node cell = 0; cell < grid.cells.size(); ++cell) {
    const worlds::Terrain& terrain = grid.terrain(cell);
    ++counts[terrain.name];
    counts["coins"] += terrain.coin ? 1 : 0;
    ASSERT_TRUE(!terrain.coin || terrain.cost > trace::unit_cost);
  }
  EXPECT_NEAR(counts["mud"], 0.25 * open_cells(grid), 0.5);
  EXPECT_NEAR(counts["water"], 0.1 * open_cells(grid), 0.5);
  EXPECT_NEAR(counts["coins"], 0.4 * (counts["mud"] + counts["water"]), 0.5);
  // Twenty by twenty rooms leave 361 inner walls standing.
  EXPECT_EQ(loops_in(grid), 65);
}

TEST(Terrain, GreedOftenGivesThreePathsOfDifferentCost) {
  int three = 0;
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    const worlds::Grid grid = grid_of("grid: {generator: terrain}", seed);
    std::set<trace::Cost> costs;
    for (const int greed : {0, 50, 100}) {
      trace::Cost cost = 0;
      for (const trace::Node cell : cheapest_way(grid, greed)) {
        cost += grid.terrain(cell).cost;
      }
      costs.insert(cost);
    }
    three += costs.size() == 3 ? 1 : 0;
  }
  EXPECT_GE(three, 40);
}

TEST(Limits, AGridOf4096ASideIsBuiltAndALargerOneRefused) {
  EXPECT_EQ(generated("empty", "size: 4096, ensure_path: false").goals.at(0), 4096U * 4096 - 1);
  EXPECT_EQ(
      faults_of("grid: {generator: city, size: 5000}"),
      "1:31: a grid of 5000x5000 is too large; the limit is 20,000,000 cells, and 20,000 a side");
}

}  // namespace
}  // namespace pathreel::test
