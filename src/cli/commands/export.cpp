#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "analysis/compare/exports.hpp"
#include "base/text.hpp"
#include "cli/operands.hpp"
#include "cli/scenario_flags.hpp"
#include "pipeline/lineups.hpp"
#include "pipeline/searching.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::cli {
namespace {

/// What an export is made from.
struct Exported {
  const pipeline::Task& task;
  const trace::Trace& trace;
  std::size_t problem;  ///< The one that `--scene` picks, or else the first.
  Notices& notices;
};

std::string export_json(const Exported& from) {
  return worlds::to_json(*from.trace.problems[from.problem].world);
}

std::string export_map(const Exported& from) {
  const auto* grid = worlds::as_grid(*from.trace.problems[from.problem].world);
  if (grid == nullptr) {
    throw InputError("a puzzle has no map; export it to json or scenario");
  }
  return worlds::to_moving_ai(*grid, from.notices);
}

std::string export_scenario(const Exported& from) {
  const scenario::Job& job = from.task.job;
  if (!from.task.recorded) {
    return scenario::to_yaml(scenario::resolved(job, from.trace.problems,
                                                {.standalone = true, .relative_to = job.folder}));
  }
  if (from.trace.scenario.is_null()) {
    throw InputError("this trace holds no scenario; export its world to json or map");
  }
  return scenario::to_yaml(job.document);
}

/// The runs that `--algorithms` and `--scene` have left.
std::vector<audit::RunView> exported_runs(const Exported& from) {
  const std::vector<pipeline::Lineup> lineups = pipeline::lineups_of(from.task, from.trace);
  std::vector<audit::RunView> runs = audit::runs_of(from.trace);
  std::erase_if(runs, [&](const audit::RunView& view) {
    const std::vector<trace::Run>& kept = lineups[view.problem].problem.runs;
    return std::none_of(kept.begin(), kept.end(),
                        [&](const trace::Run& run) { return run.id == view.run->id; });
  });
  return runs;
}

std::string export_steps(const Exported& from) { return audit::to_steps_csv(exported_runs(from)); }

std::string export_posthoc(const Exported& from) {
  std::vector<audit::RunView> runs = exported_runs(from);
  if (runs.empty()) {
    throw InputError("there is no run to export; give the scenario an algorithm");
  }
  if (runs.size() > 1) {
    from.notices.note(
        fmt::format("a Posthoc trace holds one run, so this is {}; pick another with --algorithms",
                    runs.front().name));
  }
  if (!runs.front().run->samples.empty()) {
    from.notices.note(
        "this holds only the steps that were recorded in full; raise `record` for more");
  }
  return audit::to_posthoc(runs.front());
}

struct ExportFormat {
  std::string_view name;
  bool needs_runs;
  std::string (*make)(const Exported&);
};

constexpr std::array export_formats{
    ExportFormat{"json", false, export_json},         ExportFormat{"map", false, export_map},
    ExportFormat{"scenario", false, export_scenario}, ExportFormat{"steps", true, export_steps},
    ExportFormat{"posthoc", true, export_posthoc},
};

const ExportFormat& find_export_format(const std::optional<std::string>& name) {
  std::vector<std::string> names;
  for (const ExportFormat& format : export_formats) {
    if (name && format.name == lower(*name)) {
      return format;
    }
    names.emplace_back(format.name);
  }
  throw InputError(
      name ? fmt::format("--to cannot be {}; {}", in_quotes(*name), suggest(*name, names))
           : "export needs --to FORMAT; use " + listing(names));
}

std::size_t chosen_problem(const scenario::Job& job) {
  if (!job.picked_scene) {
    return 0;
  }
  const std::vector<story::Panel>& panels = job.scenes.at(*job.picked_scene).panels;
  if (panels.empty()) {
    throw InputError(fmt::format("scene {} has no one world to export; pick a scene with a search",
                                 *job.picked_scene + 1));
  }
  return panels.front().problem;
}

int export_input(const Arguments& arguments, Console& console) {
  const ExportFormat& format = find_export_format(arguments.one("--to"));
  const scenario::Overrides overrides = read_overrides(arguments);
  if (overrides.scene && format.name == "scenario") {
    throw InputError("a scenario is exported with all its scenes; leave out --scene");
  }
  const pipeline::Task task =
      single_task(arguments.operands.front(),
                  overrides.scene ? scenario::without_outputs(overrides) : overrides);
  const std::size_t problem = chosen_problem(task.job);
  Notices notices;
  trace::Trace fresh = pipeline::build_worlds(task.job, false, notices);
  if (format.needs_runs && !task.recorded) {
    pipeline::run_searches(task.job, {.threads = read_cores(arguments)}, fresh);
  }
  const trace::Trace& trace = task.recorded ? *task.recorded : fresh;
  if (trace.problems.empty() && format.name != "scenario") {
    throw InputError("this scenario has no world to export; give it a grid or a puzzle");
  }
  std::string text = format.make({task, trace, problem, notices});
  text += text.ends_with('\n') ? "" : "\n";
  console.notices(notices);
  deliver(text, arguments, console, pipeline::files_read(task));
  return exit_done;
}

}  // namespace

Command export_command() {
  return {
      .name = "export",
      .operands = "INPUT",
      .summary = "Convert a world, a scenario or a run for other tools",
      .least_operands = 1,
      .most_operands = 1,
      .flags = with_scenario_flags({
          {"--to", "FORMAT", "json, map, scenario, steps or posthoc"},
          {"--output", "FILE", "Write to this file in place of standard output", false, "-o"},
          {"--scene", "N", "Take the world and runs of this scene"},
      }),
      .example = "pathreel export lecture.mp4 --to scenario -o lecture.yaml",
      .run = export_input,
  };
}

}  // namespace pathreel::cli
