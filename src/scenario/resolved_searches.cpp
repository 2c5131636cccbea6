#include "scenario/resolved_searches.hpp"

#include <algorithm>

#include "scenario/merge.hpp"
#include "scenario/scenes/lineup_entries.hpp"

namespace pathreel::scenario {
namespace {

bool same_value(const Value& a, const Value& b) { return to_json(a) == to_json(b); }

std::string_view world_key(const Value& level) { return kind_in(level).name; }

const trace::World& built_world(const PlannedScene& scene, std::size_t scene_problem,
                                std::span<const trace::Problem> problems) {
  const std::size_t panels_each = scene.scene.panels.size() / scene.scene_problems.size();
  return *problems[scene.scene.panels.at(scene_problem * panels_each).problem].world;
}

/// With several generators, only the defaults that they all share can be written.
Value resolved_world(const PlannedScene& scene, std::span<const trace::Problem> problems,
                     bool standalone) {
  const Value& typed = world_in(scene.settings);
  Value common;
  for (std::size_t index = 0; index < scene.scene_problems.size(); ++index) {
    const trace::World& built = built_world(scene, index, problems);
    Value world = scene.scene_problems[index].problem.world->resolved(built, standalone);
    if (index == 0) {
      common = world;
    }
    std::erase_if(common.members, [&](const Member& member) {
      return !same_value(member.value, under(world, member.key));
    });
  }
  return scene.scene_problems.size() > 1 ? merged(typed, common) : common;
}

Value resolved_lineup(const PlannedScene& scene, std::span<const trace::Problem> problems) {
  Value list = Value::list();
  for (const search::Entry& entry : scene.scene_problems[0].problem.lineup) {
    list.items.push_back(search::resolved(entry, built_world(scene, 0, problems)));
  }
  return list;
}

/// Makes a scene's world `wanted`, whatever it would take from the top level.
void write_scene_world(Value& scene, const Value& top, std::string_view key, Value wanted) {
  erase_world(scene);
  if (same_value(under(top, key), wanted)) {
    return;
  }
  Value inherited = Value::map();
  inherited.set(key, under(top, key));
  merge_key(inherited, key, wanted);
  for (const Member& member : under(inherited, key).members) {
    if (!has(wanted, member.key)) {
      wanted.set(member.key, {});
    }
  }
  scene.set(key, std::move(wanted));
}

/// Entries that the top level has are named by their ids.
void write_scene_lineup(Value& scene, const Value& top, Value wanted) {
  const Value known = lineup_of(top);
  if (same_value(known, wanted) && !has(scene, "algorithms")) {
    return;
  }
  for (Value& entry : wanted.items) {
    if (std::any_of(known.items.begin(), known.items.end(),
                    [&](const Value& item) { return same_value(item, entry); })) {
      entry = under(entry, "id");
    }
  }
  scene.set("algorithms", std::move(wanted));
}

/// The first scene that searches the top level's own world, which shows its defaults.
const PlannedScene* scene_of_top_level(const Value& document, const ScenarioPlan& plan) {
  const std::string_view key = world_key(document);
  const auto found =
      std::find_if(plan.scenes.begin(), plan.scenes.end(), [&](const PlannedScene& scene) {
        return !scene.scene_problems.empty() && has(scene.settings, key) &&
               same_value(under(scene.settings, key), under(document, key));
      });
  return found == plan.scenes.end() ? nullptr : &*found;
}

void resolve_top_lineup(Value& document, const PlannedScene& scene, const trace::World& world) {
  if (scene.scene_problems[0].problem.lineup.empty() && !has(document, "algorithms")) {
    return;
  }
  Errors none;
  Value list = Value::list();
  for (const search::Entry& entry :
       search::read_lineup(lineup_of(document), under(document, "search"), none)) {
    list.items.push_back(search::resolved(entry, world));
  }
  document.set("algorithms", std::move(list));
}

bool reads_files(const StudySpec& study) {
  return !study.problems.empty() && !study.problems[0].world->files().empty();
}

/// Whether the study takes its worlds from several files, or from a file that lists problems.
bool needs_its_files(const StudySpec& study) {
  return study.swept_key.ends_with(".file") || study.problems[0].world->names_problem_list();
}

/// A study's world with its file written out, or as typed if that would change the study.
Value standalone_study_world(const PlannedScene& plan) {
  const std::string_view key = world_key(plan.settings);
  const Value& typed = under(plan.settings, key);
  if (needs_its_files(*plan.study)) {
    return typed;
  }
  Notices unheard;
  const auto build = [&](const ProblemSpec& problem) {
    return problem.world->build(problem.seed, false, unheard);
  };
  const std::vector<ProblemSpec>& problems = plan.study->problems;
  Value settings = plan.settings;
  settings.set(key, problems[0].world->resolved(*build(problems[0]), true));
  // A swept key may mean something else without the file.
  Errors errors;
  const std::vector<ProblemSpec> again = read_study(settings, {}, errors).problems;
  const auto same_world = [&](const ProblemSpec& a, const ProblemSpec& b) {
    return *build(a) == *build(b);
  };
  const bool same = errors.empty() && (plan.study->swept_key.empty() ||
                                       std::equal(problems.begin(), problems.end(), again.begin(),
                                                  again.end(), same_world));
  return same ? under(settings, key) : typed;
}

/// A study builds worlds of its own, so it keeps its keys as typed.
void keep_study(Value& scene, const Value& top, const PlannedScene& plan, bool standalone) {
  const std::string_view key = world_key(plan.settings);
  if (standalone && reads_files(*plan.study)) {
    write_scene_world(scene, top, key, standalone_study_world(plan));
  } else if (!plan.study->swept_key.empty() || has(scene, key) || reads_files(*plan.study)) {
    write_scene_world(scene, top, key, under(plan.settings, key));
  }
  Value list = lineup_of(plan.settings);
  const std::vector<std::string> ids = entry_ids(list);
  for (std::size_t index = 0; index < ids.size(); ++index) {
    list.items[index] = pinned_entry(list.items[index], ids[index]);
  }
  scene.set("algorithms", std::move(list));
}

}  // namespace

void resolve_searches(Value& document, const ScenarioPlan& plan,
                      std::span<const trace::Problem> problems, bool standalone) {
  if (const PlannedScene* scene = scene_of_top_level(document, plan)) {
    resolve_top_lineup(document, *scene, built_world(*scene, 0, problems));
    document.set(world_key(document), resolved_world(*scene, problems, standalone));
  }
  const std::span<Value> scenes = items_under(document, "scenes");
  for (std::size_t index = 0; index < scenes.size(); ++index) {
    const PlannedScene& scene = plan.scenes[index];
    if (scene.study) {
      keep_study(scenes[index], document, scene, standalone);
    } else if (!scene.scene_problems.empty()) {
      write_scene_world(scenes[index], document, world_key(scene.settings),
                        resolved_world(scene, problems, standalone));
      if (!scene.scene_problems[0].problem.lineup.empty()) {
        write_scene_lineup(scenes[index], document, resolved_lineup(scene, problems));
      }
    }
  }
}

void inline_world_files(Value& document, const ScenarioPlan& plan,
                        std::span<const trace::Problem> problems) {
  const std::span<Value> scenes = items_under(document, "scenes");
  for (std::size_t index = 0; index < scenes.size(); ++index) {
    const PlannedScene& scene = plan.scenes[index];
    const std::string_view key = world_key(scene.settings);
    if (scene.study && reads_files(*scene.study)) {
      write_scene_world(scenes[index], document, key, standalone_study_world(scene));
    } else if (!scene.scene_problems.empty() && has(under(scene.settings, key), "file")) {
      write_scene_world(scenes[index], document, key, resolved_world(scene, problems, true));
    }
  }
}

}  // namespace pathreel::scenario
