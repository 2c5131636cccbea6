#include <algorithm>

#include "base/text.hpp"
#include "canvas/typesetter.hpp"
#include "cli/scenario_flags.hpp"
#include "pipeline/rendering.hpp"
#include "pipeline/searching.hpp"

namespace pathreel::cli {
namespace {

/// Cues, quoted figures and step numbers can be judged only against the runs.
bool depends_on_runs(const scenario::OutputSpec& spec) {
  const auto depends = [](const story::Scene& scene) {
    return !scene.cues.empty() || scene.steps ||
           (scene.title + scene.subtitle + scene.text).find('{') != std::string::npos;
  };
  const auto timed = [](const story::At& at) { return at.kind != story::At::Kind::end; };
  const story::Output& output = spec.output;
  return std::any_of(output.storyboard.scenes.begin(), output.storyboard.scenes.end(), depends) ||
         std::any_of(output.at.begin(), output.at.end(), timed);
}

void check_outputs(const scenario::Job& job, const trace::Trace& trace, bool searched,
                   Notices& notices) {
  for (scenario::OutputSpec spec : job.outputs) {
    const story::Storyboard& storyboard = spec.output.storyboard;
    pipeline::read_media(spec.output);
    if (const std::string& font = storyboard.scenes.front().look.font; !font.empty()) {
      const canvas::Typesetter loads_or_throws(font);
    }
    if (searched && depends_on_runs(spec)) {
      pipeline::settle_timing(spec.output, trace, notices);
    }
  }
}

int check(const Arguments& arguments, Console& console) {
  bool first = true;
  return for_each_task(arguments, console, [&](const pipeline::Task& task) {
    const scenario::Job& job = task.job;
    Notices notices = job.notices;
    trace::Trace fresh = pipeline::build_worlds(job, true, notices);
    const bool search = std::any_of(job.outputs.begin(), job.outputs.end(), depends_on_runs);
    if (search && !task.recorded) {
      pipeline::run_searches(job, {.threads = read_cores(arguments)}, fresh);
    }
    check_outputs(job, task.recorded ? *task.recorded : fresh, search, notices);
    console.notices(notices, pipeline::describe(task));
    if (arguments.has("--resolved")) {
      const Value scenario =
          task.recorded ? job.document
                        : scenario::resolved(job, fresh.problems, {.relative_to = job.folder});
      console.print((first ? "" : "---\n") + scenario::to_yaml(scenario));
      first = false;
    } else if (!console.quiet()) {
      console.print(printable(pipeline::describe(task)) + ": ok\n");
    }
  });
}

}  // namespace

Command check_command() {
  return {
      .name = "check",
      .operands = "INPUT...",
      .summary = "Validate, and write nothing",
      .least_operands = 1,
      .flags = with_scenario_flags({
          {"--resolved", "", "Print the scenario with every default filled in"},
      }),
      .example = "pathreel check lectures/",
      .run = check,
  };
}

}  // namespace pathreel::cli
