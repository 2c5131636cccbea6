#include "pipeline/study_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "base/text.hpp"
#include "scenario/ranges.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::pipeline {
namespace {

/// A trace is studied through the scenario that it holds. Null for any other input.
Value scenario_in_trace(const Input& input) {
  if (input_kind(input.file) != InputKind::trace) {
    return {};
  }
  Value document = worlds::read_trace(input.file).scenario;
  if (document.is_null()) {
    throw InputError(in_quotes(input.file.string()) +
                     " holds no scenario, so it has no other seeds; study a scenario");
  }
  return document;
}

bool has_lineup(const story::Scene& scene) {
  return scene.show != story::Show::card && !scene.panels.empty() && scene.panels[0].run;
}

std::size_t scene_to_study(const scenario::Job& job) {
  const scenario::OutputSpec& spec = job.outputs.front();
  const std::vector<story::Scene>& scenes = spec.output.storyboard.scenes;
  if (job.picked_scene) {
    const std::size_t picked = *job.picked_scene;
    if (!spec.studies.contains(picked) && !has_lineup(scenes.at(picked))) {
      throw InputError(scenes[picked].where,
                       "this scene has no search to study; pick another with --scene");
    }
    return picked;
  }
  if (!spec.studies.empty()) {
    return spec.studies.begin()->first;
  }
  const auto scene = std::find_if(scenes.begin(), scenes.end(), has_lineup);
  if (scene == scenes.end()) {
    throw InputError(scenes[0].where, "there is no search to study; give the scene algorithms");
  }
  return static_cast<std::size_t>(scene - scenes.begin());
}

std::string heading_of(const LoadedJob& loaded, std::size_t scene) {
  const story::Storyboard& storyboard = loaded.job.outputs.front().output.storyboard;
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
std::string as_search_scene(const Value& source) {
  Value search = Value::map();
  std::vector<std::string> keys = row_names(worlds::world_kinds());
  keys.insert(keys.end(), {"algorithms", "search"});
  for (const std::string& key : keys) {
    if (const Value* value = source.find(key)) {
      search.set(key, *value);
    }
  }
  return "[" + to_json(search) + "]";
}

bool shows_other_than_search(const Value& document) {
  const Value* show = document.find("show");
  return show != nullptr && !show->is_null() && lower(show->text) != "search";
}

std::string setting_of(const stats::Swept::value_type& swept) {
  return swept.first + "=" + swept.second;
}

// The explain layout holds two entries, and the scene that is watched has the top level's look.
bool outgrows_layout(const Value& document, const scenario::StudySpec& spec) {
  const Value* look = document.find("look");
  const Value* layout = look != nullptr ? look->find("layout") : nullptr;
  return layout != nullptr && lower(layout->text) == "explain" &&
         spec.problems.front().lineup.size() > 2;
}

// The `--set` values that leave only this scene. Cues and steps were written for the scenario's own
// seed, so they are dropped too.
std::vector<std::string> settings_to_watch(const scenario::Job& job, std::size_t scene) {
  const Value& document = job.document;
  std::vector<std::string> settings;
  std::vector<std::string> left_behind{"cues", "steps"};
  if (const Value* scenes = document.find("scenes"); scenes != nullptr && !scenes->items.empty()) {
    settings.push_back("scenes=" + as_search_scene(scenes->items.at(scene)));
    left_behind.emplace_back("outputs");
  }
  const auto of_a_scene = [](const auto& swept) { return swept.first.starts_with("scenes."); };
  if (std::any_of(job.swept.begin(), job.swept.end(), of_a_scene)) {
    settings.emplace_back("sweep=null");
  }
  for (const std::string& key : left_behind) {
    if (document.find(key) != nullptr) {
      settings.push_back(key + "=null");
    }
  }
  return settings;
}

}  // namespace

StudyPlan plan_study(const Input& input, const scenario::Overrides& overrides,
                     std::optional<study::NumberRange> seeds) {
  scenario::Overrides whole = scenario::without_outputs(overrides);
  const Value stored = scenario_in_trace(input);
  const auto load = [&] {
    return stored.is_null() ? load_jobs(input, whole) : load_stored_scenario(stored, input, whole);
  };
  std::vector<LoadedJob> jobs = load();
  if (jobs.front().job.homework) {
    // A class is studied as one scenario, without the keys that may name a student.
    whole.sets.insert(whole.sets.end(),
                      {"class=null", "title=null", "subtitle=null", "outputs=null"});
    jobs = load();
  }
  if (shows_other_than_search(jobs.front().job.document)) {
    whole.sets.emplace_back("show=search");
    jobs = load();
  }

  StudyPlan plan;
  std::set<stats::Swept> seen;
  for (const LoadedJob& loaded : jobs) {
    stats::Origin origin{loaded.job.name, loaded.job.seed, loaded.job.swept};
    std::erase_if(origin.swept, [](const auto& pair) { return pair.first == "seed"; });
    const scenario::OutputSpec& output = loaded.job.outputs.front();
    const std::size_t scene = scene_to_study(loaded.job);
    plan.title_varies =
        plan.title_varies || heading_of(loaded, scene) != heading_of(jobs[0], scene);
    if (!seen.insert(origin.swept).second) {
      continue;
    }
    plan.scene = scene;
    scenario::StudySpec spec =
        output.studies.contains(scene)
            ? output.studies.at(scene)
            : spec_of_search(loaded.job, output.output.storyboard.scenes[scene]);
    if (seeds) {
      spec.first_seed = seeds->first;
      spec.last_seed = seeds->last;
    }
    // In the order in which they took effect: flags, the job's sweep, the scene, its own sweep.
    std::vector<std::string> settings = whole.sets;
    std::transform(origin.swept.begin(), origin.swept.end(), std::back_inserter(settings),
                   setting_of);
    for (std::string& setting : settings_to_watch(loaded.job, plan.scene)) {
      settings.push_back(std::move(setting));
    }
    if (outgrows_layout(loaded.job.document, spec)) {
      settings.emplace_back("look.layout=race");
    }
    for (study::WorldSet& world_set : study::world_sets_of(origin, spec)) {
      if (seeds && world_set.numbering == study::Numbering::row) {
        throw InputError("a .scen file has rows and no seeds; leave out --seeds");
      }
      plan.settings.push_back(settings);
      if (!spec.swept_key.empty()) {
        plan.settings.back().push_back(setting_of(world_set.origin.swept.back()));
      }
      plan.world_sets.push_back(std::move(world_set));
    }
  }
  plan.loaded = std::move(jobs.front());
  return plan;
}

std::string render_command_for(const StudyPlan& plan, const scenario::Overrides& overrides,
                               const study::MatchedWorld& example) {
  const scenario::Job& job = plan.loaded.job;
  const study::WorldSet& world_set = *example.world_set;
  const std::string name = fmt::format("{}-{}-{}", job.name, world_set.noun(), example.number);
  const std::string input = shell_word(plan.loaded.input.file.string());
  // A trace holds one seed's searches, so its scenario has to come out first.
  std::string command =
      input_kind(plan.loaded.input.file) == InputKind::trace
          ? fmt::format("pathreel export {0} --to scenario -o {1} && pathreel render {1}", input,
                        shell_word(name + ".yaml"))
          : "pathreel render " + input;
  for (const std::string& setting : plan.settings.at(&world_set - plan.world_sets.data())) {
    command += " --set " + shell_word(setting);
  }
  if (overrides.algorithms) {
    command += " --algorithms " + shell_word(*overrides.algorithms);
  }
  command += world_set.numbering == study::Numbering::seed ? " --seed "
                                                           : " --set " + world_set.row_key + "=";
  command += std::to_string(example.number);
  return command + " -o " + shell_word(name + ".mp4");
}

}  // namespace pathreel::pipeline
