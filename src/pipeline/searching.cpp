#include "pipeline/searching.hpp"

namespace pathreel::pipeline {

trace::Trace build_worlds(const scenario::Job& job, bool keep_carving, Notices& notices) {
  trace::Trace trace;
  Errors errors;
  for (const scenario::ProblemSpec& problem : job.problems) {
    try {
      trace.problems.push_back({problem.world->build(problem.seed, keep_carving, notices), {}});
      search::check_lineup(problem.lineup, *trace.problems.back().world, notices);
    } catch (const InputError& error) {
      errors.add(error);
    }
  }
  errors.throw_if_any();
  return trace;
}

void run_searches(const scenario::Job& job, search::RunSettings settings, trace::Trace& trace) {
  for (std::size_t i = 0; i < trace.problems.size(); ++i) {
    trace::Problem& problem = trace.problems[i];
    problem.runs = search::run_lineup(job.problems[i].lineup, *problem.world, settings);
  }
  if (settings.record) {
    // Paths stay as the scenario gives them, so the bytes do not depend on where the trace goes.
    trace.scenario =
        scenario::resolved(job, trace.problems, {.standalone = true, .relative_to = job.folder});
  }
}

std::shared_ptr<const trace::Trace> trace_of(const Task& task, search::RunSettings settings,
                                             Notices& notices) {
  if (task.recorded) {
    return task.recorded;
  }
  trace::Trace trace = build_worlds(task.job, settings.record, notices);
  run_searches(task.job, settings, trace);
  return std::make_shared<const trace::Trace>(std::move(trace));
}

}  // namespace pathreel::pipeline
