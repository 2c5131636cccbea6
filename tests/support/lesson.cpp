#include "support/lesson.hpp"

#include <algorithm>

#include "scenario/scenario.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::test {

Lesson::Lesson(const std::string& yaml) {
  const auto source = std::make_shared<const Source>(Source{"lesson.yaml", yaml});
  const scenario::Job job = scenario::load(scenario::parse_yaml(source), "lesson", ".", {}).at(0);
  Notices ignored;
  for (const scenario::ProblemSpec& problem : job.problems) {
    const trace::SharedWorld world = problem.world->build(problem.seed, true, ignored);
    search::check_lineup(problem.lineup, *world, ignored);
    std::vector<trace::Run> runs = search::run_lineup(problem.lineup, *world, {});
    trace.problems.push_back({world, std::move(runs)});
  }
  output = job.outputs.at(0).output;
}

const timeline::Timeline& Lesson::timeline() {
  if (!timeline_) {
    timeline_.emplace(trace, output.storyboard, notices);
  }
  return *timeline_;
}

std::vector<timeline::Moment> Lesson::frames() {
  std::vector<timeline::Moment> all;
  for (std::int64_t index = 0; index < timeline().frame_count(); ++index) {
    all.push_back(timeline().frame(index));
  }
  return all;
}

timeline::Moment Lesson::at_step(std::int64_t step) {
  return timeline().still({story::At::Kind::step, step});
}

timeline::Moment Lesson::at_time(double seconds) {
  return timeline().still({story::At::Kind::time, 0, seconds});
}

std::vector<std::string> Lesson::errors() {
  std::vector<std::string> messages;
  try {
    timeline();
  } catch (const InputError& error) {
    for (const Diagnostic& diagnostic : error.diagnostics()) {
      messages.push_back(diagnostic.message);
    }
  }
  return messages;
}

std::vector<trace::Event> expansions(const trace::Run& run) {
  std::vector<trace::Event> found;
  std::copy_if(run.events.begin(), run.events.end(), std::back_inserter(found),
               [](const trace::Event& event) { return event.kind == trace::EventKind::expand; });
  return found;
}

std::vector<trace::Event> waiting_before(const trace::Run& run, std::size_t end, trace::Side side) {
  using Kind = trace::EventKind;
  std::vector<trace::Event> waiting;
  for (const trace::Event& event : std::span(run.events).first(end)) {
    const bool arrives =
        event.kind == Kind::push || event.kind == Kind::improve || event.kind == Kind::reopen;
    if (event.kind == Kind::plan || event.kind == Kind::iteration) {
      waiting.clear();
    } else if (event.side == side &&
               (arrives || event.kind == Kind::expand || event.kind == Kind::drop)) {
      std::erase_if(waiting, [&](const trace::Event& old) { return old.node == event.node; });
      if (arrives) {
        waiting.push_back(event);
      }
    }
  }
  return waiting;
}

std::string cell_name(const worlds::Grid& grid, trace::Node node) {
  const auto width = static_cast<trace::Node>(grid.width);
  return "(" + std::to_string(node % width) + ", " + std::to_string(node / width) + ")";
}

}  // namespace pathreel::test
