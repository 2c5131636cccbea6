#include "scenario/recorded.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "scenario/document.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"
#include "scenario/outputs/output_list.hpp"
#include "scenario/overrides/flag_settings.hpp"
#include "scenario/overrides/picked_lineup.hpp"
#include "scenario/scenario.hpp"
#include "scenario/scenes/lineup_entries.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

/// A trace without a scenario has no seed, so no flag may ask for `{seed}`.
void refuse_quoted_seed(const std::vector<Member>& settings, const Overrides& overrides,
                        Errors& errors) {
  const auto check = [&](const Value& value) {
    if (to_json(value).find("{seed}") != std::string::npos) {
      errors.add(value.where, "this trace holds no scenario, so it has no seed; leave out {seed}");
    }
  };
  for (const Member& setting : settings) {
    check(setting.value);
  }
  for (const std::string& file : overrides.files) {
    check(flag_value("-o", file));
  }
}

/// Whether the trace holds just what its scenario asks for. One that was put together from
/// several, or written by another program, may not.
bool fits_trace(const std::vector<ProblemSpec>& problems, const trace::Trace& trace) {
  return std::equal(
      problems.begin(), problems.end(), trace.problems.begin(), trace.problems.end(),
      [](const ProblemSpec& spec, const trace::Problem& problem) {
        return std::equal(
            spec.lineup.begin(), spec.lineup.end(), problem.runs.begin(), problem.runs.end(),
            [](const search::Entry& entry, const trace::Run& run) { return entry.id == run.id; });
      });
}

std::vector<std::string> run_ids(const trace::Trace& trace) {
  std::vector<std::string> ids;
  for (const trace::Problem& problem : trace.problems) {
    for (const trace::Run& run : problem.runs) {
      if (std::find(ids.begin(), ids.end(), run.id) == ids.end()) {
        ids.push_back(run.id);
      }
    }
  }
  return ids;
}

std::string read_run_id(std::string_view name, const Location& where, const trace::Trace& trace,
                        Errors& errors) {
  const std::vector<std::string> ids = run_ids(trace);
  if (const auto index = find_id(ids, name)) {
    return ids[*index];
  }
  errors.add(where, fmt::format("the trace has no run {}; {}", in_quotes(name),
                                ids.empty() ? "it holds only worlds" : suggest(name, ids)));
  return {};
}

std::vector<story::Panel> panels_of_runs(const trace::Trace& trace, const std::string* id) {
  std::vector<story::Panel> panels;
  for (std::size_t index = 0; index < trace.problems.size(); ++index) {
    const std::vector<trace::Run>& runs = trace.problems[index].runs;
    for (std::size_t run = 0; run < runs.size(); ++run) {
      if (id == nullptr || runs[run].id == *id) {
        panels.push_back({index, run, runs[run].label});
      }
    }
    if (runs.empty() && id == nullptr) {
      panels.push_back({index, std::nullopt, ""});
    }
  }
  return panels;
}

/// Without a scenario to go by, every run that is picked gets a panel. Takes the labels out of
/// `settings`.
std::vector<story::Panel> bare_panels(const trace::Trace& trace, const Value& names,
                                      std::vector<Member>& settings, Errors& errors) {
  std::vector<story::Panel> panels;
  for (const Value& name : names.items) {
    const std::string id = read_run_id(name.text, name.where, trace, errors);
    const std::vector<story::Panel> found = panels_of_runs(trace, &id);
    panels.insert(panels.end(), found.begin(), found.end());
  }
  panels = names.is_null() ? panels_of_runs(trace, nullptr) : panels;
  std::erase_if(settings, [&](const Member& setting) {
    const std::vector<std::string_view> path = split(setting.key, '.');
    if (lower(path[0]) != "algorithms") {
      return false;
    }
    const std::string id = read_run_id(path[1], setting.where, trace, errors);
    for (story::Panel& panel : panels) {
      if (panel.run && trace.problems[panel.problem].runs[*panel.run].id == id) {
        panel.label = setting.value.text;
      }
    }
    return true;
  });
  if (panels.size() > most_panels) {
    errors.add({}, fmt::format("the trace has {} runs, and a frame holds {}; pick some with "
                               "--algorithms",
                               panels.size(), most_panels));
  }
  return panels;
}

ScenarioPlan plan_without_scenario(const trace::Trace& trace, const Value& names,
                                   std::vector<Member> settings, Job& job, Errors& errors) {
  erase_world(job.document);
  for (const std::string_view key : {"algorithms", "search", "scenes", "cues"}) {
    job.document.erase(key);
  }
  const std::vector<story::Panel> panels = bare_panels(trace, names, settings, errors);
  apply_settings(job.document, settings, errors);
  refuse_excess(job.document, 1);
  ScenarioPlan plan = read_plan(job.document, job.folder, WorldOrigin::trace, errors);
  for (PlannedScene& scene : plan.scenes) {
    scene.scene.panels = panels;
    if (scene.scene.show == story::Show::study) {
      errors.add(scene.scene.where,
                 "a study needs the scenario; render that in place of the trace");
    }
  }
  return plan;
}

ScenarioPlan plan_with_scenario(const trace::Trace& trace, const ProblemSet& stored,
                                const Value& names, const std::vector<Member>& settings, Job& job,
                                Errors& errors) {
  for (const Value& name : names.items) {
    read_run_id(name.text, name.where, trace, errors);
  }
  errors.throw_if_any();
  if (!names.is_null()) {
    const SceneIds recorded_ids = ids_by_scene(job.document);
    pick_algorithms(job.document, names);
    drop_cues_of_absent_entries(job.document, recorded_ids, job.notices);
  }
  apply_settings(job.document, settings, errors);
  refuse_excess(job.document, 1);
  ScenarioPlan plan = read_plan(job.document, job.folder, WorldOrigin::scenario, errors);
  errors.throw_if_any();
  for (std::size_t index = 0; index < plan.scenes.size(); ++index) {
    PlannedScene& scene = plan.scenes[index];
    if (auto panels = stored.find(scene.scene_problems)) {
      scene.scene.panels = std::move(*panels);
    } else {
      errors.add(
          names.where,
          fmt::format("scene {} would need a search that the trace does not "
                      "hold; render the scenario that 'pathreel export TRACE --to scenario' gives",
                      index + 1));
    }
  }
  return plan;
}

}  // namespace

bool changes_search(std::string_view dotted_key) {
  const std::string key = lower(dotted_key);
  std::vector<std::string_view> path = split(key, '.');
  if (path.size() > 2 && path[0] == "scenes") {
    path.erase(path.begin(), path.begin() + 2);
  }
  if (path[0] == "algorithms") {
    return path.back() != "label";
  }
  return path[0] == "seed" || worlds::kind_named(path[0]) != nullptr || path[0] == "search" ||
         path[0] == "sweep";
}

void restore_move_rules(trace::Trace& trace) {
  const auto is_old = [](const trace::Problem& problem) {
    return !problem.runs.empty() && problem.runs.front().method.neighbour_order.empty();
  };
  if (!trace.scenario.is_map() || std::ranges::none_of(trace.problems, is_old)) {
    return;
  }
  Value document = as_scenario(trace.scenario);
  document.erase("sweep");
  refuse_excess(document, 1);
  Errors misfits;
  const auto specs = read_plan(document, {}, WorldOrigin::scenario, misfits).problems.specs();
  if (!misfits.empty() || !fits_trace(specs, trace)) {
    return;
  }
  for (std::size_t index = 0; index < specs.size(); ++index) {
    trace::Problem& problem = trace.problems[index];
    for (std::size_t run = 0; run < problem.runs.size(); ++run) {
      search::describe_moves(specs[index].lineup[run], *problem.world, problem.runs[run].method);
    }
  }
}

Job load_recorded(const trace::Trace& trace, const std::string& default_name,
                  const std::filesystem::path& folder, const Overrides& overrides) {
  Errors errors;
  const std::vector<Member> settings = read_settings(overrides, errors);
  for (const Member& setting : settings) {
    if (changes_search(setting.key)) {
      errors.add(setting.where,
                 "this would change the searches that the trace records; pick "
                 "runs with --algorithms, or change the scenario that 'pathreel export TRACE --to "
                 "scenario' gives");
    }
  }
  if (!trace.scenario.is_map()) {
    refuse_quoted_seed(settings, overrides, errors);
  }
  errors.throw_if_any();

  Job job;
  job.name = default_name;
  job.folder = folder;
  job.document = trace.scenario.is_map() ? as_scenario(trace.scenario) : Value::map();
  job.document.erase("sweep");
  refuse_excess(job.document, 1);
  Errors misfits;
  const ProblemSet stored =
      read_plan(job.document, folder, WorldOrigin::scenario, misfits).problems;
  const Value names = picked_names(overrides);
  const ScenarioPlan plan = misfits.empty() && fits_trace(stored.specs(), trace)
                                ? plan_with_scenario(trace, stored, names, settings, job, errors)
                                : plan_without_scenario(trace, names, settings, job, errors);
  job.seed = plan.seed;
  read_outputs(plan, {overrides, false, true, sets_duration(settings)}, job, errors);
  errors.throw_if_any();
  // The trace may have been written under --algorithms, and its reader cannot edit its cues.
  const bool new_cues = std::ranges::any_of(settings, [](const Member& setting) {
    return lower(setting.key).find("cues") != std::string::npos;
  });
  for (OutputSpec& output : job.outputs) {
    output.cues_may_misfit = !new_cues;
  }
  return job;
}

}  // namespace pathreel::scenario
