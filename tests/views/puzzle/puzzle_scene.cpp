#include "puzzle_scene.hpp"
#include "scenario/scenario.hpp"
#include "trace/replay.hpp"
#include "trace/run_summary.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::test {
namespace {

canvas::Typesetter& shared_typesetter() {
  static canvas::Typesetter typesetter;
  return typesetter;
}

story::Storyboard search_into(trace::Trace& trace, const std::string& yaml, Size frame) {
  const Value document =
      scenario::parse_yaml(std::make_shared<const Source>(Source{"s.yaml", yaml}));
  scenario::Job job = scenario::load(document, "s", ".", {}).front();
  const scenario::ProblemSpec& problem = job.problems.front();
  const trace::SharedWorld world = problem.world->build(problem.seed, false, job.notices);
  trace.problems.push_back({world, search::run_lineup(problem.lineup, *world, {})});
  story::Storyboard storyboard = job.outputs.front().output.storyboard;
  storyboard.size = frame;
  return storyboard;
}

}  // namespace

PuzzleScene::PuzzleScene(const std::string& yaml, Size frame)
    : storyboard_(search_into(trace_, yaml, frame)),
      context_{trace_,
               summaries_,
               storyboard_,
               storyboard_.scenes.front(),
               texts_,
               shared_typesetter(),
               style::make_theme(storyboard_.scenes.front().look),
               paint::metrics_for(frame),
               Rect{0, 0, frame.width, frame.height}} {}

const trace::Run& PuzzleScene::run(std::size_t panel) const {
  return trace_.problems.front().runs.at(panel);
}

const worlds::Puzzle& PuzzleScene::puzzle() const {
  return worlds::puzzle_of(*trace_.problems.front().world);
}

timeline::Moment PuzzleScene::at_step(std::int64_t step) const {
  timeline::Moment moment;
  for (const trace::Run& run : trace_.problems.front().runs) {
    const std::vector<std::uint32_t> ends = trace::summarise(run).step_ends;
    timeline::Position& position = moment.panels.emplace_back();
    position.step = std::min(step, run.result.expanded);
    position.events = ends[std::min(static_cast<std::size_t>(step), ends.size() - 1)];
  }
  return moment;
}

timeline::Moment PuzzleScene::solving(double played) const {
  timeline::Moment moment = at_step(1'000'000'000);
  for (timeline::Position& position : moment.panels) {
    position.finished = true;
    position.traced = 1;
    position.played = played;
  }
  return moment;
}

canvas::Picture PuzzleScene::draw(paint::WorldView& view, const timeline::Moment& moment) const {
  canvas::Picture picture{storyboard_.size, context_.theme.panel};
  view.paint(picture, moment);
  return picture;
}

canvas::Picture PuzzleScene::draw(const timeline::Moment& moment, bool explain) const {
  return draw(*paint::make_world_view(context_, 0, {0, 0, 1600, 700}, {explain}), moment);
}

}  // namespace pathreel::test
