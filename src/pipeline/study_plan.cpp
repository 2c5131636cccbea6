#include "pipeline/study_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "scenario/ranges.hpp"
#include "trace/trace_file.hpp"

namespace pathreel::pipeline {
namespace {

// A trace is studied by the scenario that it holds.
std::vector<Task> tasks_to_study(const Input& input, const scenario::Overrides& overrides) {
  if (input_kind(input.file) != InputKind::trace) {
    return load_tasks(input, overrides);
  }
  const Value document = trace::read_trace(input.file).scenario;
  if (document.is_null()) {
    throw InputError(in_quotes(input.file.string()) +
                     " holds no scenario, so it has no other seeds; study a scenario");
  }
  std::vector<Task> tasks;
  for (scenario::Job& job :
       scenario::load(document, input_name(input.file), input.file.parent_path(), overrides)) {
    tasks.push_back({std::move(job), input});
  }
  return tasks;
}

bool has_lineup(const story::Scene& scene) {
  return scene.show != story::Show::card && !scene.panels.empty() && scene.panels[0].run;
}

std::size_t scene_to_study(const scenario::OutputSpec& spec) {
  if (!spec.studies.empty()) {
    return spec.studies.begin()->first;
  }
  const std::vector<story::Scene>& scenes = spec.output.storyboard.scenes;
  const auto scene = std::find_if(scenes.begin(), scenes.end(), has_lineup);
  if (scene == scenes.end()) {
    throw InputError(scenes[0].where, "there is no search to study; give the scene algorithms");
  }
  return static_cast<std::size_t>(scene - scenes.begin());
}

std::string heading_of(const Task& task, std::size_t scene) {
  const story::Storyboard& storyboard = task.job.outputs.front().output.storyboard;
  return storyboard.title + storyboard.scenes.at(scene).title;
}

scenario::StudySpec spec_of_search(const scenario::Job& job, const story::Scene& scene) {
  const std::size_t index = scene.panels[0].problem;
  scenario::ProblemSpec problem = job.problems[index];
  problem.lineup.clear();
  for (const story::Panel& panel : scene.panels) {
    if (panel.problem != index) {
      throw InputError(scene.where,
                       "a study takes one generator; to compare several, sweep grid.generator");
    }
    problem.lineup.push_back(job.problems[index].lineup[*panel.run]);
  }
  scenario::StudySpec spec;
  if (const Value* seeds = job.document.find("seeds")) {
    Errors unheard;
    const scenario::Range range = scenario::read_seeds(*seeds, unheard);
    spec = {range.first, range.last};
  }
  spec.problems = {std::move(problem)};
  return spec;
}

// The scene as a search with its own world and lineup, in YAML's flow style.
std::string as_search_scene(const Value& document, std::size_t scene) {
  Value search = Value::map();
  const Value& source = document.find("scenes")->items.at(scene);
  for (const char* key : {"grid", "puzzle", "algorithms", "search"}) {
    if (const Value* value = source.find(key)) {
      search.set(key, *value);
    }
  }
  return "[" + to_json(search) + "]";
}

std::size_t scene_count(const Value& document) {
  const Value* scenes = document.find("scenes");
  return scenes == nullptr ? 0 : scenes->items.size();
}

}  // namespace

StudyPlan plan_study(const Input& input, const scenario::Overrides& overrides,
                     std::optional<study::Range> seeds) {
  // Whatever the scenario's own outputs are, this one has every scene, or the one asked for.
  scenario::Overrides whole = overrides;
  whole.files = {"the whole of the scenario.mp4"};
  std::vector<Task> tasks = tasks_to_study(input, whole);

  StudyPlan plan;
  std::set<stats::Swept> seen;
  for (const Task& task : tasks) {
    stats::Origin origin{task.job.name, task.job.seed, task.job.swept};
    std::erase_if(origin.swept, [](const auto& pair) { return pair.first == "seed"; });
    const scenario::OutputSpec& output = task.job.outputs.front();
    const std::size_t scene = scene_to_study(output);
    plan.title_varies = plan.title_varies || heading_of(task, scene) != heading_of(tasks[0], scene);
    if (!seen.insert(origin.swept).second) {
      continue;
    }
    plan.scene = overrides.scene ? static_cast<std::size_t>(*overrides.scene - 1) : scene;
    scenario::StudySpec spec =
        output.studies.contains(scene)
            ? output.studies.at(scene)
            : spec_of_search(task.job, output.output.storyboard.scenes[scene]);
    if (seeds) {
      spec.first_seed = seeds->first;
      spec.last_seed = seeds->last;
    }
    for (study::Cohort& cohort : study::cohorts_of(origin, spec)) {
      if (seeds && cohort.unit == study::Unit::row) {
        throw InputError("a .scen file has rows and no seeds; leave out --seeds");
      }
      plan.cohorts.push_back(std::move(cohort));
    }
  }
  plan.task = std::move(tasks.front());
  return plan;
}

std::string render_command_for(const StudyPlan& plan, const scenario::Overrides& overrides,
                               const study::Example& example) {
  const scenario::Job& job = plan.task.job;
  const study::Cohort& cohort = *example.cohort;
  const std::string name = fmt::format("{}-{}-{}", job.name, cohort.noun(), example.number);
  const std::string input = shell_word(plan.task.input.file.string());
  // A trace holds one seed's searches, so its scenario has to come out first.
  std::string command =
      input_kind(plan.task.input.file) == InputKind::trace
          ? fmt::format("pathreel export {0} --to scenario -o {1} && pathreel render {1}", input,
                        shell_word(name + ".yaml"))
          : "pathreel render " + input;
  const auto set = [&](const std::string& setting) { command += " --set " + shell_word(setting); };
  const Value* show = job.document.find("show");
  if (show != nullptr && lower(show->text) != "search") {
    set("show=search");
  }
  // A scene's cues were written for its own seed, so they are left behind with the other scenes.
  if (scene_count(job.document) > 0) {
    set("scenes=" + as_search_scene(job.document, plan.scene));
    if (job.document.find("outputs") != nullptr) {
      set("outputs=null");
    }
  }
  std::for_each(overrides.sets.begin(), overrides.sets.end(), set);
  if (overrides.algorithms) {
    command += " --algorithms " + shell_word(*overrides.algorithms);
  }
  for (const auto& [key, value] : cohort.origin_of(example.number).swept) {
    set(fmt::format("{}={}", key, value));
  }
  if (cohort.unit == study::Unit::seed) {
    command += fmt::format(" --seed {}", example.number);
  }
  return command + " -o " + shell_word(name + ".mp4");
}

}  // namespace pathreel::pipeline
