#include "scenario/scenes/scenario_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scenario/keys.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"
#include "scenario/overrides/set_key.hpp"
#include "scenario/overrides/sweep.hpp"
#include "scenario/ranges.hpp"
#include "scenario/scenes/cue_keys.hpp"
#include "scenario/scenes/lineup_entries.hpp"
#include "scenario/scenes/look_keys.hpp"
#include "scenario/scenes/voice_keys.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::scenario {
namespace {

void refuse_two_worlds(const Value& level, Errors& errors) {
  const std::string_view last = kind_in(level).name;
  for (const worlds::WorldKind& kind : worlds::world_kinds()) {
    if (kind.name != last && has(level, kind.name)) {
      errors.add(under(level, last).where,
                 fmt::format("both {} and {} are given; keep one", kind.name, last));
    }
  }
}

Value scene_settings(const Value& document, const Value& scene) {
  Value settings = Value::map();
  for (const Member& member : document.members) {
    if (find_key(scene_keys(), member.key) != nullptr && member.key != "narration" &&
        member.key != "show") {
      settings.members.push_back(member);
    }
  }
  for (const Member& member : scene.members) {
    if (member.key != "algorithms") {
      merge_key(settings, member.key, member.value);
    }
  }
  if (has(scene, "algorithms")) {
    const bool changes_options = has(scene, "search") || has(scene, "sweep");
    const Value known =
        changes_options ? under(document, "algorithms") : labelled_lineup_of(document);
    settings.set("algorithms", with_known_entries(under(scene, "algorithms"), known));
  }
  return settings;
}

/// A card needs searches only to quote their figures. Where nodes have no names it has them all the
/// same, since the digests in the first release's files cover them.
bool is_card_searched(const PlannedScene& plan, const Value& value) {
  const bool may_quote = has(value, "cues") || plan.scene.may_quote_figures();
  return has_world(plan.settings) && (may_quote || !kind_in(plan.settings).source.names_nodes);
}

/// A scene that only carves needs no search, unless one is asked for or an output may show it.
bool needs_search(const PlannedScene& plan, const Value& document) {
  const auto outputs = items_of(under(document, "outputs"));
  return plan.scene.look.carving != story::Carving::only ||
         !under(plan.settings, "algorithms").items.empty() ||
         plan.scene.show != story::Show::search || has(document, "show") ||
         std::any_of(outputs.begin(), outputs.end(), [](const Value& output) {
           return has(under(output, "look"), "carving") || has(output, "show");
         });
}

void refuse_misplaced_keys(const Options& own, story::Show show, Errors& errors) {
  const auto only_for = [&](std::string_view key, story::Show wanted, std::string_view name) {
    if (own.given(key) && show != wanted) {
      errors.add(own.where(key),
                 fmt::format("{} goes only with 'show: {}'; add that, or remove it", key, name));
    }
  };
  only_for("text", story::Show::card, "card");
  only_for("picture", story::Show::card, "card");
  only_for("seeds", story::Show::study, "study");
  only_for("sweep", story::Show::study, "study");
  only_for("steps", story::Show::search, "search");
}

class SceneReader {
 public:
  SceneReader(const Value& document, const std::filesystem::path& folder, WorldOrigin worlds,
              Errors& errors)
      : document_(document),
        folder_(folder),
        worlds_(worlds),
        errors_(errors),
        problem_reader_(folder, errors) {}

  /// `number` counts from 1.
  PlannedScene read(const Value& value, std::size_t number) {
    const Options own = read_known_keys(value, scene_keys(), "a scene", errors_);
    refuse_two_worlds(value, errors_);
    PlannedScene plan;
    plan.settings = scene_settings(document_, value);
    plan.video = merged({}, under(value, "video"));
    plan.pace = read_pace(plan.video, errors_);
    story::Scene& scene = plan.scene;
    scene.where = value.where;
    scene.show = chosen<story::Show>(own, scene_keys(), "show");
    if (own.given("show") || !has(value, "show")) {
      refuse_misplaced_keys(own, scene.show, errors_);
    }
    scene.title = under(plan.settings, "title").text;
    scene.subtitle = under(plan.settings, "subtitle").text;
    scene.no_title = has(plan.settings, "title") && scene.title.empty();
    scene.no_subtitle = has(plan.settings, "subtitle") && scene.subtitle.empty();
    scene.text = own.text("text");
    if (!own.text("picture").empty()) {
      scene.image = {(folder_ / own.text("picture")).lexically_normal(),
                     fmt::format("scenes.{}.picture", number), own.where("picture")};
    }
    scene.look = read_look(under(plan.settings, "look"), folder_, errors_);
    if (has(plan.settings, "seed")) {
      scene.seed = read_seed(under(plan.settings, "seed"), errors_);
    }
    if (own.given("narration")) {
      scene.narration = {(folder_ / own.text("narration")).lexically_normal(), 0,
                         own.where("narration")};
    }
    read_searches(plan, value);
    read_script(plan, value);
    return plan;
  }

  /// Gives the first study one world, at its scene's seed, so that `run` has something to search in
  /// a scenario that holds only studies.
  void read_example(std::vector<PlannedScene>& scenes) {
    const auto first = std::find_if(scenes.begin(), scenes.end(), [](const PlannedScene& plan) {
      return plan.study && has_world(plan.settings);
    });
    if (first != scenes.end()) {
      first->scene_problems = problem_reader_.read(first->settings, true);
    }
  }

 private:
  void read_searches(PlannedScene& plan, const Value& value) {
    const bool card = plan.scene.show == story::Show::card;
    if (worlds_ == WorldOrigin::trace || (card && !is_card_searched(plan, value))) {
      return;
    }
    if (world_in(plan.settings).is_null()) {
      errors_.add(
          plan.scene.where,
          "there is no world to search; add 'grid: {generator: city}', a map, a graph or a puzzle");
    } else if (plan.scene.show == story::Show::study) {
      plan.study = read_study(plan.settings, folder_, errors_);
    } else {
      plan.scene_problems = problem_reader_.read(plan.settings, needs_search(plan, document_));
    }
  }

  /// The top level's cues and steps are for scenes that show a search.
  void read_script(PlannedScene& plan, const Value& value) {
    const Value& level = plan.scene.show == story::Show::search ? plan.settings : value;
    plan.scene.steps = read_steps(under(level, "steps"), errors_);
    if (has(level, "cues")) {
      const auto ids = plan.scene_problems.empty() ? std::vector<std::string>()
                                                   : entry_ids(lineup_of(plan.settings));
      plan.scene.cues =
          read_cues(under(level, "cues"), ids, kind_in(plan.settings).source.names_nodes, errors_);
    }
  }

  const Value& document_;
  const std::filesystem::path& folder_;
  WorldOrigin worlds_;
  Errors& errors_;
  ProblemReader problem_reader_;
};

/// Checks the top level's keys by themselves, as scenes may hide them all.
void check_top_level(const Value& document, const std::filesystem::path& folder, Errors& errors) {
  refuse_two_worlds(document, errors);
  // A file's bases have been merged by now, so this one comes from a flag, a sweep or a trace.
  if (has(document, "extends")) {
    errors.add(under(document, "extends").where,
               "extends counts only at the top of a scenario file; write it there");
  }
  read_look(under(document, "look"), folder, errors);
  read_steps(under(document, "steps"), errors);
  read_seeds(under(document, "seeds"), errors);
  // A scene that shows so long a lineup has been refused for its panels, which is the lower limit.
  const Value& lineup = under(document, "algorithms");
  if (!lineup.is_null() && (lineup.items.size() <= search::max_entries || errors.empty())) {
    search::read_lineup(lineup, under(document, "search"), errors);
  }
}

}  // namespace

StudySpec read_study(const Value& settings, const std::filesystem::path& folder, Errors& errors) {
  const Range seeds = read_seeds(under(settings, "seeds"), errors);
  StudySpec study{seeds.first, seeds.last, {}, {}, {}};
  ProblemReader reader(folder, errors);
  const auto add_problem = [&](const Value& variant) {
    const std::vector<SceneProblem> scene_problems = reader.read(variant, true);
    if (scene_problems.size() > 1) {
      errors.add(under(world_in(variant), "generator").where,
                 fmt::format("a study takes one generator; to compare several, sweep {}.generator",
                             kind_in(variant).name));
    } else if (!scene_problems.empty()) {
      study.problems.push_back(scene_problems[0].problem);
    }
  };
  const std::vector<SweepAxis> axes = read_sweep(under(settings, "sweep"), errors);
  if (axes.empty()) {
    add_problem(settings);
    return study;
  }
  const SweepAxis& axis = axes[0];
  const std::string_view section = split(axis.key, '.')[0];
  if (axes.size() > 1 || axis.values.size() > most_study_values ||
      (worlds::kind_named(section) == nullptr && section != "search" && section != "algorithms")) {
    errors.add(axes.back().where,
               fmt::format("a study sweeps one key of the world or the lineup, with at most {} "
                           "values; write it as {{grid.size: [10, 20, 40]}}",
                           most_study_values));
    return study;
  }
  study.swept_key = axis.key;
  study.swept_values = axis.texts;
  for (const Value& value : axis.values) {
    Value variant = settings;
    set_key(variant, {axis.key, axis.where, value}, SettingScope::everywhere, errors);
    add_problem(variant);
  }
  return study;
}

ScenarioPlan read_plan(const Value& document, const std::filesystem::path& folder,
                       WorldOrigin worlds, Errors& errors) {
  ScenarioPlan plan;
  plan.top = read_known_keys(document, top_keys(), "the scenario", errors);
  plan.pace = read_pace(under(document, "video"), errors);
  plan.seed = has(document, "seed") ? read_seed(under(document, "seed"), errors) : 1;
  plan.voice = read_voice(under(document, "voice"), folder, errors);
  SceneReader reader(document, folder, worlds, errors);
  const Value& scenes = under(document, "scenes");
  if (scenes.items.size() > most_scenes) {
    errors.add(scenes.where,
               fmt::format("a scenario has at most {} scenes; split it", most_scenes));
    errors.throw_if_any();
  }
  for (const Value& scene : scenes.items) {
    plan.scenes.push_back(reader.read(scene, plan.scenes.size() + 1));
  }
  if (plan.scenes.empty()) {
    Value whole = Value::map();
    whole.where = document.where;
    plan.scenes.push_back(reader.read(whole, 1));
  }
  check_top_level(document, folder, errors);
  if (std::all_of(plan.scenes.begin(), plan.scenes.end(),
                  [](const PlannedScene& scene) { return scene.scene_problems.empty(); })) {
    reader.read_example(plan.scenes);
  }
  for (PlannedScene& scene : plan.scenes) {
    scene.scene.panels = plan.problems.add(scene.scene_problems);
  }
  return plan;
}

}  // namespace pathreel::scenario
