#include "scenario/outputs/output_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "scenario/limits.hpp"
#include "scenario/merge.hpp"
#include "scenario/outputs/file_names.hpp"
#include "scenario/outputs/output_spec.hpp"
#include "scenario/overrides/flag_settings.hpp"
#include "scenario/ranges.hpp"

namespace pathreel::scenario {
namespace {

bool has_medium(const OutputRequest& request, Medium medium) {
  const FormatInfo* format = format_of(request.name);
  return format != nullptr && format->medium == medium;
}

OutputRequest request_for(const Value& keys, const Job& job, bool suffixed, Errors& errors) {
  return {keys, expand_file_name(under(keys, "file"), job, suffixed, errors)};
}

bool is_sound(const OutputRequest& request, const ScenarioPlan& plan, const Job& job) {
  Notices unheard;
  Errors faults;
  read_output(request, plan, job.folder, unheard, faults);
  return faults.empty();
}

/// Whether the output's own keys are right, so that any fault lies in its choice of scenes.
bool is_misfit(OutputRequest request, const ScenarioPlan& plan, const Job& job) {
  if (is_sound(request, plan, job)) {
    return false;
  }
  request.keys.erase("scene");
  request.keys.erase("at");
  request.keys.set("show", Value::string("search"));
  return is_sound(request, plan, job);
}

/// The scenario's outputs. All are checked, even if `-o` names others. If `-o` replaces an
/// output that no longer fits the scenes after `--set`, it is dropped from the job's document.
std::vector<OutputRequest> listed_requests(const ScenarioPlan& plan, const Overrides& overrides,
                                           Job& job, Errors& errors) {
  const Value list = outputs_of(job.document);
  if (list.items.size() > most_outputs) {
    errors.add(list.where, fmt::format("a scenario has at most {} outputs; split it, or put "
                                       "{{scene}} in a name",
                                       most_outputs));
    return {};
  }
  if (list.items.empty()) {
    errors.add(list.where, "outputs is empty; name a file, or leave the key out");
  }
  std::vector<OutputRequest> requests;
  std::set<std::filesystem::path> files;
  std::vector<Value> fitting;
  for (const Value& keys : list.items) {
    const OutputRequest& request = requests.emplace_back(request_for(keys, job, true, errors));
    if (has(job.document, "outputs")) {
      check_stays_inside(plain_file_name(request.name), under(keys, "file").where, errors);
    }
    if (!overrides.files.empty() && !overrides.sets.empty() && is_misfit(request, plan, job)) {
      continue;
    }
    fitting.push_back(keys);
    Notices unheard;
    for (const OutputSpec& spec : read_output(request, plan, job.folder, unheard, errors)) {
      if (!files.insert(spec.output.file.lexically_normal()).second) {
        errors.add(spec.output.where, fmt::format("two outputs are named {}; rename one",
                                                  in_quotes(spec.output.file.string())));
      }
    }
  }
  if (fitting.empty()) {
    job.document.erase("outputs");
  } else if (fitting.size() < list.items.size()) {
    job.document.set("outputs", Value::list(std::move(fitting)));
  }
  return requests;
}

/// A file of `-o` takes the keys of the scenario's output with the same file name.
OutputRequest named_request(const std::string& text, const std::vector<OutputRequest>& listed,
                            const Job& job, bool suffixed, Errors& errors) {
  const Value file = flag_value("-o", text);
  OutputRequest request{Value::map(), expand_file_name(file, job, suffixed, errors), false};
  const std::filesystem::path name = std::filesystem::path(request.name).filename();
  const auto same = std::find_if(listed.begin(), listed.end(), [&](const OutputRequest& output) {
    return std::filesystem::path(output.name).filename() == name ||
           std::filesystem::path(request_for(output.keys, job, false, errors).name).filename() ==
               name;
  });
  if (same != listed.end()) {
    request.keys = same->keys;
  }
  request.keys.where = file.where;
  request.keys.set("file", file);
  return request;
}

/// A preview of one scene must not replace the whole film, so listed files get a suffix.
/// Returns the scene's index.
std::size_t apply_scene_flag(std::vector<OutputRequest>& requests, const ScenarioPlan& plan,
                             const OutputChoice& choice, Errors& errors) {
  const Value flag = flag_value("--scene", *choice.overrides.scene);
  const std::optional<std::size_t> scene = read_scene_choice(flag, plan, errors);
  const Value& duration = under(plan.top.value("video"), "duration");
  std::erase_if(requests, [&](const OutputRequest& request) {
    const bool pinned = has(request.keys, "scene") || has(request.keys, "show") ||
                        has(request.keys, "steps") || has(request.keys, "at");
    return request.in_out_dir && pinned && plan.scenes.size() > 1 &&
           read_scene_choice(under(request.keys, "scene"), plan, errors) != scene;
  });
  for (OutputRequest& request : requests) {
    if (has_medium(request, Medium::record) || !scene) {
      continue;
    }
    if (request.in_out_dir && !has(request.keys, "scene") && plan.scenes.size() > 1 &&
        request.name.find("{scene}") == std::string::npos) {
      request.name = with_suffix(request.name, "-scene-{scene}");
    }
    request.keys.set("scene", flag);
    if (choice.duration_is_ours && !duration.is_null()) {
      request.keys.set("duration", duration);
    }
  }
  const bool only_traces =
      std::all_of(requests.begin(), requests.end(), [](const OutputRequest& request) {
        return request.in_out_dir && has_medium(request, Medium::record);
      });
  if (only_traces && scene) {
    errors.add(flag.where, "no output of the scenario shows this scene; name a file with -o");
  }
  return scene.value_or(0);
}

void apply_at_flag(std::vector<OutputRequest>& requests, const std::string& text, Notices& notices,
                   Errors& errors) {
  const Value flag = flag_value("--at", text);
  Value moments = Value::list();
  moments.where = flag.where;
  for (const std::string_view moment : split(text, ',')) {
    moments.items.emplace_back(flag).text = moment;
  }
  bool any_still = false;
  for (OutputRequest& request : requests) {
    if (has_medium(request, Medium::still)) {
      request.keys.set("at", moments);
      any_still = true;
    }
  }
  if (!any_still) {
    read_moments(moments, errors);
    notices.warn("--at picks the moment of a still, and no output is one; add -o still.png");
  }
}

}  // namespace

Overrides without_outputs(Overrides overrides) {
  overrides.files = {"the whole of the scenario.jsonl"};
  return overrides;
}

Value outputs_of(const Value& document) {
  if (has(document, "outputs")) {
    return under(document, "outputs");
  }
  Value level = Value::map();
  level.set("outputs",
            Value::list({Value::string("{name}.mp4"), Value::string("{name}.trace.jsonl.zst")}));
  const std::string show = lower(under(document, "show").text);
  if (show == "handout" || show == "worksheet" || show == "key") {
    level.find("outputs")->items[0].text = "{name}.pdf";
  } else if (show == "player") {
    level.find("outputs")->items[0].text = "{name}.html";
  }
  return under(normalised(std::move(level)), "outputs");
}

Value class_outputs() {
  Value outputs = Value::list();
  for (const auto& [file, show] :
       {std::pair("{name}-sheets.pdf", "worksheet"), std::pair("{name}-keys.pdf", "key"),
        std::pair("{name}-answers.csv", "key")}) {
    Value& output = outputs.items.emplace_back();
    output.set("file", Value::string(file));
    output.set("show", Value::string(show));
  }
  return outputs;
}

void read_outputs(const ScenarioPlan& plan, const OutputChoice& choice, Job& job, Errors& errors) {
  for (const PlannedScene& scene : plan.scenes) {
    job.scenes.push_back({scene.scene.seed, scene.scene.panels});
  }
  std::vector<OutputRequest> requests = listed_requests(plan, choice.overrides, job, errors);
  if (!choice.overrides.files.empty()) {
    const std::vector<OutputRequest> listed = std::exchange(requests, {});
    for (const std::string& file : choice.overrides.files) {
      requests.push_back(named_request(file, listed, job, choice.among_several, errors));
    }
  } else if (choice.from_trace) {
    std::erase_if(requests,
                  [](const OutputRequest& request) { return has_medium(request, Medium::record); });
    if (requests.empty()) {
      requests.push_back(request_for(outputs_of({}).items[0], job, false, errors));
    }
  }
  if (choice.overrides.at) {
    apply_at_flag(requests, *choice.overrides.at, job.notices, errors);
  }
  if (choice.overrides.scene) {
    job.picked_scene = apply_scene_flag(requests, plan, choice, errors);
  }
  for (const OutputRequest& request : requests) {
    for (OutputSpec& spec : read_output(request, plan, job.folder, job.notices, errors)) {
      spec.output.for_whole_class =
          job.homework && errors.empty() && is_class_wide(under(request.keys, "file").text);
      if (spec.output.for_whole_class && spec.output.format == story::Format::pdf &&
          !story::is_paper(spec.output.storyboard.scenes.front().show)) {
        errors.add(spec.output.where,
                   "only handouts, worksheets and keys share one PDF; put {student} in this name");
      }
      job.outputs.push_back(std::move(spec));
    }
  }
}

}  // namespace pathreel::scenario
