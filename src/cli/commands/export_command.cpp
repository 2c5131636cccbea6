#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "analysis/exports/posthoc.hpp"
#include "analysis/exports/steps_csv.hpp"
#include "base/text.hpp"
#include "cli/job_arguments.hpp"
#include "pipeline/job_trace.hpp"
#include "pipeline/needed_searches.hpp"
#include "pipeline/output_media.hpp"
#include "pipeline/voice/script.hpp"
#include "scenario/resolved.hpp"
#include "worlds/kinds.hpp"
#include "worlds/world_exports.hpp"

namespace pathreel::cli {
namespace {

/// What an export is made from.
struct ExportSource {
  const pipeline::LoadedJob& loaded;
  const trace::Trace& trace;
  std::size_t problem;  ///< The one that `--scene` picks, or else the first.
  Notices& notices;
};

std::string export_json(const ExportSource& from) {
  const trace::World& world = *from.trace.problems[from.problem].world;
  return worlds::kind_of(world).exports.json(world);
}

std::string export_map(const ExportSource& from) {
  const trace::World& world = *from.trace.problems[from.problem].world;
  return worlds::kind_of(world).exports.map(world, from.notices);
}

std::string export_scenario(const ExportSource& from) {
  const scenario::Job& job = from.loaded.job;
  if (!from.loaded.recorded) {
    return scenario::to_yaml(scenario::resolved(job, from.trace.problems,
                                                {.standalone = true, .relative_to = job.folder}));
  }
  if (from.trace.scenario.is_null()) {
    throw InputError("this trace holds no scenario; export its world to json or map");
  }
  return scenario::to_yaml(job.document);
}

/// The runs that `--algorithms` and `--scene` have left.
std::vector<compare::RunView> exported_runs(const ExportSource& from) {
  const std::vector<pipeline::ProblemResults> results =
      pipeline::results_of(from.loaded, from.trace);
  std::vector<compare::RunView> runs = compare::runs_of(from.trace);
  std::erase_if(runs, [&](const compare::RunView& view) {
    const std::vector<trace::Run>& kept = results[view.problem].problem.runs;
    return std::none_of(kept.begin(), kept.end(),
                        [&](const trace::Run& run) { return run.id == view.run->id; });
  });
  return runs;
}

std::string export_steps(const ExportSource& from) {
  return exports::to_steps_csv(exported_runs(from));
}

std::string export_posthoc(const ExportSource& from) {
  std::vector<compare::RunView> runs = exported_runs(from);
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
  return exports::to_posthoc(runs.front());
}

std::string export_script(const ExportSource& from) {
  pipeline::PreparedOutputs outputs;
  for (scenario::OutputSpec spec : from.loaded.job.outputs) {
    if (pipeline::follows_voice(spec.output)) {
      pipeline::read_media(spec.output);
      outputs.try_emplace(outputs.size(), std::move(spec), from.trace, from.notices);
    }
  }
  if (outputs.empty()) {
    throw InputError(
        "nothing in this scenario is spoken; give it 'voice: true' and a video among its outputs");
  }
  return pipeline::script_csv(pipeline::script_of(outputs));
}

struct ExportFormat {
  std::string_view name;
  bool needs_runs;
  std::string (*make)(const ExportSource&);
};

constexpr std::array export_formats{
    ExportFormat{"json", false, export_json},         ExportFormat{"map", false, export_map},
    ExportFormat{"scenario", false, export_scenario}, ExportFormat{"steps", true, export_steps},
    ExportFormat{"posthoc", true, export_posthoc},    ExportFormat{"script", true, export_script},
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
  const ExportFormat format = find_export_format(arguments.one("--to"));
  const scenario::Overrides overrides = read_overrides(arguments);
  if (overrides.scene && format.name == "scenario") {
    throw InputError("a scenario is exported with all its scenes; leave out --scene");
  }
  pipeline::LoadedJob loaded =
      single_job(arguments.operands.front(), overrides.scene && format.name != "script"
                                                 ? scenario::without_outputs(overrides)
                                                 : overrides);
  const std::size_t problem = chosen_problem(loaded.job);
  pipeline::search_only_picked_scene(loaded.job);
  Notices notices;
  trace::Trace fresh = pipeline::build_worlds(loaded.job, format.name == "script", notices);
  if (format.needs_runs && !loaded.recorded) {
    pipeline::run_searches(loaded.job, {.threads = read_cores(arguments)}, fresh);
  }
  const trace::Trace& trace = loaded.recorded ? *loaded.recorded : fresh;
  if (trace.problems.empty() && format.name != "scenario") {
    throw InputError("this scenario has no world to export; give it a grid, a graph or a puzzle");
  }
  std::string text = format.make({loaded, trace, problem, notices});
  text += text.ends_with('\n') ? "" : "\n";
  console.notices(notices);
  deliver(text, arguments, console, pipeline::files_read(loaded));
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
          {"--to", "FORMAT", "json, map, scenario, steps, posthoc or script"},
          {"--output", "FILE", "Write to this file in place of standard output", false, "-o"},
          {"--scene", "N", "Take the world and runs of this scene"},
      }),
      .example = "pathreel export lecture.mp4 --to scenario -o lecture.yaml",
      .run = export_input,
  };
}

}  // namespace pathreel::cli
