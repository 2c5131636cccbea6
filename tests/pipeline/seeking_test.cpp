#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "pipeline/job_trace.hpp"
#include "pipeline/output_media.hpp"
#include "pipeline/prepared_output.hpp"
#include "pipeline/writers/frame_renderer.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"
#include "trace/replay.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::test {
namespace {

struct Searched {
  pipeline::LoadedJob loaded;
  std::shared_ptr<const trace::Trace> trace;
};

Searched search_file(const std::filesystem::path& file, const scenario::Overrides& overrides) {
  Notices notices;
  pipeline::LoadedJob loaded = pipeline::load_jobs({file}, overrides).front();
  auto trace = pipeline::trace_of(loaded, {}, notices);
  return {std::move(loaded), std::move(trace)};
}

/// All that a replay can tell, as text.
std::string state_of(const trace::Replay& replay, const trace::Run& run, trace::Node nodes) {
  const auto index = [&](const trace::Event* event) {
    return event == nullptr ? -1 : event - run.events.data();
  };
  std::string state = fmt::format(
      "{} {} {} {} {} {} {} {} {} {}\n", replay.step(), replay.frontier_size(), replay.iteration(),
      replay.bound(), replay.plans(), replay.turns(), replay.walked_cost(), index(replay.current()),
      index(replay.meeting()), index(replay.plan()));
  for (const trace::Side side : {trace::Side::forward, trace::Side::backward}) {
    for (trace::Node node = 0; node < nodes; ++node) {
      const trace::NodeState& known = replay.state(node, side);
      state += fmt::format("{},{},{},{} ", static_cast<int>(known.status), known.step, known.times,
                           index(replay.arrival(node, side)));
    }
    for (const trace::Event* event : replay.frontier(side)) {
      state += fmt::format("{};", index(event));
    }
  }
  return state + ::testing::PrintToString(std::tuple(replay.routes(), replay.walked(),
                                                     replay.guards(), replay.changed_walls()));
}

TEST(Seeking, ToAnyEventGivesTheStateOfPlayingUpToIt) {
  std::mt19937 random(7);
  const std::filesystem::path features = source_dir() / "scenarios/features";
  for (const char* name : {"minimal.yaml", "guards.yaml", "changes.yaml", "goals.yaml"}) {
    const Searched searched = search_file(
        features / name, {.sets = {"search.budget=400"},
                          .algorithms = "dfs,astar,idastar,bidirectional-astar,dstar-lite"});
    const trace::Problem& problem = searched.trace->problems.front();
    const auto nodes = static_cast<trace::Node>(worlds::grid_of(*problem.world).cells.size());
    for (const trace::Run& run : problem.runs) {
      trace::Replay seeker(*problem.world, run);
      for (int round = 0; round < 12; ++round) {
        const std::size_t target = random() % (run.events.size() + 1);
        trace::Replay player(*problem.world, run);
        for (std::size_t events = 1; events <= target; ++events) {
          player.seek(events);
        }
        seeker.seek(target);
        ASSERT_TRUE(state_of(seeker, run, nodes) == state_of(player, run, nodes))
            << name << ", " << run.id << ", event " << target;
      }
    }
  }
}

class Redrawing : public ::testing::TestWithParam<const char*> {};

TEST_P(Redrawing, AfterAnyOtherFramesGivesThePixelsOfAFreshStart) {
  const Searched searched = search_file(source_dir() / "scenarios" / GetParam(),
                                        {.sets = {"video.size=960x540"}, .files = {"a.mp4"}});
  Notices notices;
  const scenario::OutputSpec spec = pipeline::with_media_read(searched.loaded.job.outputs).front();
  const pipeline::PreparedOutput prepared(spec, *searched.trace, notices);
  const timeline::Timeline& played = *prepared.timeline;
  pipeline::FrameRenderer used(*searched.trace, prepared.output.storyboard, played);
  std::mt19937 random(11);
  for (int round = 0; round < 4; ++round) {
    const auto last = static_cast<std::int64_t>(random() % played.frame_count());
    for (std::int64_t frame = std::max<std::int64_t>(last - 12, 0); frame < last; ++frame) {
      used.draw(played.frame(frame));
    }
    const timeline::Timeline unplayed(*searched.trace, prepared.output.storyboard, notices);
    pipeline::FrameRenderer fresh(*searched.trace, prepared.output.storyboard, unplayed);
    EXPECT_TRUE(copy_of(used.draw(played.frame(last))) == copy_of(fresh.draw(unplayed.frame(last))))
        << "frame " << last;
  }
}

INSTANTIATE_TEST_SUITE_P(Scenarios, Redrawing,
                         ::testing::Values("showcase/reference.yaml", "showcase/guards.yaml",
                                           "showcase/mazes.yaml", "showcase/jump-points.yaml",
                                           "showcase/eight-puzzle.yaml", "features/explain.yaml",
                                           "features/views.yaml", "features/scenes.yaml"));

}  // namespace
}  // namespace pathreel::test
