#include "scenario/resolved.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "scenario/input_paths.hpp"
#include "scenario/keys.hpp"
#include "scenario/merge.hpp"
#include "scenario/outputs/file_names.hpp"
#include "scenario/outputs/frame_size.hpp"
#include "scenario/outputs/output_list.hpp"
#include "scenario/outputs/output_spec.hpp"
#include "scenario/outputs/scene_selection.hpp"
#include "scenario/resolved_searches.hpp"
#include "scenario/scenario.hpp"

namespace pathreel::scenario {
namespace {

/// The keys in table order and in one spelling, with the defaults only if `filled`.
Value in_one_spelling(const Value& mapping, std::span<const OptionSpec> keys, bool filled) {
  Errors none;
  Value result = Options(mapping, keys, "", none).resolved();
  std::erase_if(result.members, [&](const Member& member) {
    return !filled && mapping.find(member.key) == nullptr;
  });
  // A null removes a key that would be inherited.
  for (const Member& member : mapping.members) {
    if (member.value.is_null() && !filled) {
      result.set(member.key, {});
    }
  }
  if (has(result, "size")) {
    result.set("size", Value::string(read_frame_size(under(result, "size"), none).text()));
  }
  return result;
}

void respell(Value& level, std::string_view key, std::span<const OptionSpec> keys, bool filled) {
  if (filled || has(level, key)) {
    level.set(key, in_one_spelling(under(level, key), keys, filled));
  }
}

void resolve_seed(Value& level, std::uint64_t seed) {
  Value& value = level.set("seed", Value::integer(0));
  value.text = std::to_string(seed);
}

/// Whether no scene sets the size, frame rate or quality of a file.
bool has_one_encoding(const ScenarioPlan& plan) {
  return std::all_of(plan.scenes.begin(), plan.scenes.end(),
                     [](const PlannedScene& scene) { return sets_only_pace(scene.video); });
}

/// `video` with the size, frame rate and quality of an MP4 wherever it gives none.
Value filled_video(const Value& video) {
  Value film = Value::map();
  film.set("file", Value::string("film.mp4"));
  fill_defaults(film, video);
  return merged(video_keys_of(film), video);
}

/// Fills in only those defaults of an output's file that differ from what it takes from `shown`,
/// the filled `video`, and from its scene.
Value with_own_defaults(const Value& typed, const SceneSelection& selection,
                        const ScenarioPlan& plan, const Value& shown) {
  const std::vector<std::size_t> scenes = scenes_in(plan, selection);
  const Value own = scenes.size() == 1 ? plan.scenes[scenes[0]].video : Value();
  const Value inherited = in_one_spelling(merged(shown, own), video_keys(), false);
  Value output = typed;
  fill_defaults(output, merged(plan.top.value("video"), own));
  std::erase_if(output.members, [&](const Member& member) {
    return !has(typed, member.key) && member.value.text == under(inherited, member.key).text;
  });
  return output;
}

/// The output with its own defaults; or one for each of its scenes, if those differ.
std::vector<Value> shown_outputs(const Value& typed, const SceneSelection& whole,
                                 const ScenarioPlan& plan, const Value& shown) {
  const std::vector<SceneSelection> selections =
      selections_of_files(whole, under(typed, "file").text, plan);
  std::vector<Value> outputs;
  bool alike = true;
  for (const SceneSelection& selection : selections) {
    outputs.push_back(with_own_defaults(typed, selection, plan, shown));
    alike = alike && to_json(outputs.back()) == to_json(outputs.front());
  }
  if (alike) {
    outputs.resize(1, typed);
    return outputs;
  }
  for (std::size_t i = 0; i < selections.size(); ++i) {
    outputs[i].set("scene",
                   Value::integer(static_cast<std::int64_t>(selections[i].scene.value_or(0)) + 1));
  }
  return outputs;
}

/// `shown` is the filled `video`, or null if all defaults are to stand with the outputs.
Value resolved_outputs(const Job& job, const ScenarioPlan& plan, const Value& shown) {
  Errors none;
  Value typed = outputs_of(job.document);
  // A name that a scenario cannot hold as plain text is left for its reader to fill in.
  const bool writable = job.name.find('{') == std::string::npos && !invalid_utf8(job.name);
  const Job naming{.name = writable ? job.name : "{name}",
                   .seed = job.seed,
                   .swept = job.swept,
                   .homework = job.homework};
  Value outputs = Value::list();
  for (Value& output : typed.items) {
    if (!job.swept.empty()) {
      output.set("file", Value::string(plain_file_name(
                             expand_file_name(under(output, "file"), naming, true, none))));
    }
    const SceneSelection selection =
        read_selection(output, Options(output, output_keys(), "", none), plan, none);
    if (shown.is_null() && !story::is_paper(selection.show) && has_one_encoding(plan)) {
      fill_defaults(output, under(job.document, "video"));
    }
    respell(output, "look", look_keys(), false);
    for (const Value& item :
         shown.is_null() ? std::vector{output} : shown_outputs(output, selection, plan, shown)) {
      outputs.items.push_back(in_one_spelling(item, output_keys(), false));
    }
  }
  return outputs;
}

/// Worlds or entries that are typed differently but resolve alike would fall into one problem.
bool keeps_problems(const Value& document, const ScenarioPlan& plan,
                    const std::filesystem::path& folder) {
  Errors errors;
  const ScenarioPlan again = read_plan(document, folder, WorldOrigin::scenario, errors);
  const auto same_run = [](const story::Panel& a, const story::Panel& b) {
    return a.problem == b.problem && a.run == b.run;
  };
  return errors.empty() &&
         std::equal(plan.scenes.begin(), plan.scenes.end(), again.scenes.begin(),
                    [&](const PlannedScene& a, const PlannedScene& b) {
                      return std::equal(a.scene.panels.begin(), a.scene.panels.end(),
                                        b.scene.panels.begin(), b.scene.panels.end(), same_run);
                    });
}

}  // namespace

Value resolved(const Job& job, std::span<const trace::Problem> problems, const Resolving& how) {
  const ScenarioPlan& plan = *job.plan;
  Value document = job.document;
  resolve_searches(document, plan, problems, how.standalone);
  if (plan.scenes.size() > 1 && !keeps_problems(document, plan, job.folder)) {
    document = job.document;
    if (how.standalone) {
      inline_world_files(document, plan, problems);
    }
  }
  resolve_seed(document, plan.seed);
  // A standalone scenario is a recipe. Its `video` stays as typed, so that a GIF that is added
  // later with `-o` still gets the defaults of a GIF.
  Value shown;
  if (!how.standalone) {
    shown = in_one_spelling(filled_video(under(document, "video")), video_keys(), true);
    document.set("video", shown);
  }
  document.set("outputs", resolved_outputs(job, plan, shown));
  respell(document, "look", look_keys(), true);
  respell(document, "video", video_keys(), true);
  for (Value& scene : items_under(document, "scenes")) {
    respell(scene, "look", look_keys(), false);
    respell(scene, "video", video_keys(), false);
    scene = in_one_spelling(scene, scene_keys(), false);
  }
  for_each_input_path(document, [&](Value& path) {
    path = Value::string(seen_from(how.relative_to, job.folder, path.text).generic_string());
  });
  return in_one_spelling(document, top_keys(), false);
}

}  // namespace pathreel::scenario
