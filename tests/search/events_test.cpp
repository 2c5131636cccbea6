#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "oracle.hpp"
#include "runs.hpp"
#include "trace/replay.hpp"
#include "trace/run_summary.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::test {
namespace {

/// Plays a run and counts again from its events alone.
class Audit {
 public:
  Audit(const trace::World& world, const trace::Run& run) : run_(run), replay_(world, run) {}

  void play() {
    for (std::size_t index = 0; index < run_.events.size(); ++index) {
      const trace::Event& event = run_.events[index];
      ASSERT_TRUE(event.line >= 1 && event.line <= run_.method.pseudocode.size()) << index;
      ASSERT_TRUE(fits_the_state(event)) << "event " << index;
      count(event);
      replay_.seek(index + 1);
      peak_ = std::max(peak_, replay_.frontier_size());
    }
    EXPECT_EQ(replay_.step(), run_.result.expanded);
    EXPECT_EQ(generated_, run_.result.generated);
    EXPECT_EQ(peak_, run_.result.peak_frontier);
    EXPECT_EQ(std::max<std::int64_t>(replay_.plans(), 1), run_.result.plans);
    EXPECT_GE(run_.result.peak_memory, peak_);
    EXPECT_LE(run_.result.peak_memory, generated_);
  }

 private:
  [[nodiscard]] bool deepening() const { return run_.method.frontier == trace::FrontierKind::path; }

  [[nodiscard]] bool fits_the_state(const trace::Event& event) const {
    using enum trace::EventKind;
    const auto waiting = [&] {
      return replay_.state(event.node, event.side).status == trace::NodeStatus::frontier;
    };
    if (event.kind == expand) {
      const std::vector<const trace::Event*> frontier = replay_.frontier(event.side);
      return !frontier.empty() && frontier[0]->node == event.node && frontier[0]->g == event.g &&
             frontier[0]->h == event.h && frontier[0]->parent == event.parent;
    }
    if (event.kind == cut || (event.kind == push && deepening())) {
      return (key_value(event, trace::SortKey::f, run_.method) > replay_.bound()) ==
             (event.kind == cut);
    }
    if (event.kind == push || event.kind == reopen) {
      return !waiting();
    }
    return (event.kind != improve && event.kind != drop) || waiting();
  }

  void count(const trace::Event& event) {
    using enum trace::EventKind;
    if (event.kind == plan) {
      arrived_.clear();
    } else if (deepening() && (event.kind == push || event.kind == cut)) {
      generated_ += event.parent != trace::no_node || replay_.iteration() == 1 ? 1 : 0;
    } else if (event.kind == push || event.kind == reopen) {
      generated_ += arrived_.emplace(event.node, event.side).second ? 1 : 0;
    }
  }

  const trace::Run& run_;
  trace::Replay replay_;
  std::set<std::pair<trace::Node, trace::Side>> arrived_;
  std::int64_t generated_ = 0;
  std::int64_t peak_ = 0;
};

void audit(const std::vector<search::Entry>& entries, const trace::World& world, int seed) {
  const auto recorded = search::run_lineup(entries, world, {});
  const auto counted = search::run_lineup(entries, world, {.record = false});
  for (std::size_t index = 0; index < entries.size(); ++index) {
    SCOPED_TRACE(fmt::format("{} on world {}", entries[index].label, seed));
    Audit(world, recorded[index]).play();
    EXPECT_TRUE(recorded[index].result == counted[index].result);
    EXPECT_TRUE(recorded[index].samples.empty());
    EXPECT_TRUE(counted[index].events.empty());
  }
}

std::vector<search::Entry> lineup_for_any_world(std::string_view shared) {
  return lineup({"bfs", "bfs mark=pop goal_test=push", "dfs", "dfs mark=pop", "dijkstra",
                 "dijkstra ties=lifo", "greedy", "greedy ties=lifo goal_test=push", "astar",
                 "astar ties=fifo", "astar ties=lifo weight=3.3 reopen=true", "iddfs", "idastar",
                 "idastar weight=1.7", "bidirectional-bfs", "bidirectional-astar"},
                shared);
}

TEST(Events, TheFrontierPredictsEachStepOnGrids) {
  const auto entries = lineup_for_any_world("budget=300");
  for (int seed = 0; seed < 150 && !HasFailure(); ++seed) {
    std::mt19937 random(seed);
    audit(entries, random_grid(random), seed);
    worlds::Grid level = random_grid(random, true);
    level.diagonal = worlds::Diagonal::no_cut;
    audit(lineup({"jps", "theta", "dstar-lite"}), level, seed);
  }
}

TEST(Events, TheFrontierPredictsEachStepOnPuzzles) {
  const auto entries = lineup_for_any_world("budget=150 heuristic=linear-conflict");
  for (int seed = 0; seed < 24 && !HasFailure(); ++seed) {
    std::mt19937 random(seed);
    audit(entries, random_puzzle(random, 2 + seed % 3, 2 + seed % 2, seed), seed);
  }
}

TEST(Events, TheFrontierPredictsEachStepOfAJourney) {
  const auto entries =
      lineup({"dstar-lite", "astar", "bidirectional-bfs", "idastar"}, "budget=900");
  for (int seed = 0; seed < 200 && !HasFailure(); ++seed) {
    std::mt19937 random(seed);
    worlds::Grid grid = random_grid(random);
    grid.goals.push_back(random_open_cell(grid, random));
    for (int change = 0; change < seed % 16; ++change) {
      grid.changes.push_back({change / 2, random_open_cell(grid, random), change % 4 != 3});
    }
    if (grid.goals != std::vector{grid.start, grid.start}) {
      audit(entries, grid, seed);
    }
  }
}

TEST(Events, PseudocodeIsShortAndFollowsTheOptions) {
  const worlds::Grid grid = drawn("S.G", "diagonal=no-cut");
  for (const search::AlgorithmInfo& algorithm : search::algorithms("grid")) {
    const trace::Method method = run(algorithm.name, grid).method;
    EXPECT_EQ(method.algorithm, algorithm.name);
    EXPECT_LE(method.pseudocode.size(), 9U) << algorithm.name;
    for (const std::string& line : method.pseudocode) {
      EXPECT_LE(line.size(), 38U) << line;
    }
  }
  EXPECT_EQ(
      run("astar weight=1.5 reopen=true goal_test=push", grid).method.pseudocode,
      (std::vector<std::string>{
          "frontier = {start}", "while frontier is not empty:", "  node = take lowest g + 1.5h",
          "  for each neighbour next:", "    g = g(node) + cost of the move",
          "    if next is new: add it", "    if waiting and cheaper: update it",
          "    if closed and cheaper: reopen it", "    if next is the goal: return path"}));
}

/// What each sample should say, from a run that was recorded whole.
void expect_samples_match(const trace::World& world, const trace::Run& whole,
                          const trace::Run& sampled) {
  const bool puzzle = (worlds::as_puzzle(world) != nullptr);
  const std::vector<std::uint32_t> ends = trace::summarise(whole).step_ends;
  trace::Replay replay(world, whole);
  std::map<std::pair<int, int>, std::int64_t> tallies;
  std::int64_t generated = 0;
  for (const trace::Sample& sample : sampled.samples) {
    for (std::size_t index = replay.position(); index < ends.at(sample.step); ++index) {
      const trace::Event& event = whole.events[index];
      const bool made = event.kind == trace::EventKind::push || event.kind == trace::EventKind::cut;
      const bool restart = replay.iteration() > 1 && event.parent == trace::no_node;
      generated += made && !restart ? 1 : 0;
      if (puzzle && event.kind == trace::EventKind::expand) {
        const trace::Cost f = event.g + std::max<trace::Cost>(event.h, 0);
        ++tallies[{event.g / trace::unit_cost, f / trace::unit_cost}];
      }
      replay.seek(index + 1);
    }
    const trace::Event& step = *replay.current();
    trace::Sample expected{sample.step,
                           generated,
                           replay.frontier_size(),
                           replay.iteration(),
                           replay.bound(),
                           puzzle ? sample.node : step.node,
                           step.g,
                           step.h};
    for (const auto& [key, count] : tallies) {
      expected.tallies.push_back({key.first, key.second, count});
    }
    ASSERT_TRUE(sample == expected) << "step " << sample.step;
    ASSERT_TRUE(!puzzle || sampled.boards.at(sample.node) == whole.boards.at(step.node));
  }
}

TEST(Events, StepsBeyondTheRecordAreExactSamples) {
  const std::vector<trace::SharedWorld> worlds{
      trace::share(board(3, {8, 6, 7, 2, 5, 4, 3, 0, 1})),
      trace::share(generated("generator=city size=40", 3))};
  for (const trace::SharedWorld& shared : worlds) {
    const trace::World& world = *shared;
    for (const std::string use : {"bfs", "astar", "idastar", "iddfs", "bidirectional-astar"}) {
      SCOPED_TRACE(use);
      const trace::Run whole = run(use + " budget=15000", world);
      const trace::Run sampled = run(use + " budget=15000 record=20", world);
      EXPECT_TRUE(sampled.result == whole.result);
      EXPECT_TRUE(std::equal(sampled.events.begin(), sampled.events.end(), whole.events.begin()));
      EXPECT_EQ(trace::summarise(sampled).step_ends.size(), 21U);
      ASSERT_GE(sampled.samples.size(), 200U);
      EXPECT_LE(sampled.samples.size(), 400U);
      EXPECT_EQ(sampled.samples.back().step, whole.result.expanded);
      expect_samples_match(world, whole, sampled);
    }
  }
}

TEST(Events, TalliesOfAVeryDeepSearchStayFewAndAddUp) {
  const trace::Run ours = run("dfs record=10 budget=20000", board(3, {8, 6, 7, 2, 5, 4, 3, 0, 1}));
  std::int64_t total = 0;
  for (const trace::Tally& tally : ours.samples.back().tallies) {
    total += tally.count;
  }
  EXPECT_EQ(total, ours.result.expanded);
  EXPECT_LE(ours.samples.back().tallies.size(), 128U);
  EXPECT_GT(ours.samples.back().tallies.back().depth, 1000);
}

}  // namespace
}  // namespace pathreel::test
