#include "scenario/outputs/scene_selection.hpp"

#include <algorithm>
#include <numeric>

#include "language/catalogue.hpp"
#include "scenario/merge.hpp"
#include "scenario/scenes/look_keys.hpp"

namespace pathreel::scenario {
namespace {

std::vector<std::size_t> scenes_showing(const ScenarioPlan& plan, story::Show show) {
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < plan.scenes.size(); ++index) {
    if (plan.scenes[index].scene.show == show) {
      indices.push_back(index);
    }
  }
  return indices;
}

/// Whether the output shows the scene as something else, such as its worksheet.
bool is_shown_otherwise(const story::Scene& scene, const SceneSelection& selection) {
  return selection.show != story::Show::search && selection.show != scene.show;
}

story::Scene selected_scene(const ScenarioPlan& plan, const PlannedScene& source,
                            const SceneSelection& selection, const std::filesystem::path& folder,
                            Errors& errors) {
  story::Scene scene = source.scene;
  if (!selection.look.is_null()) {
    scene.look = read_look(merged(under(source.settings, "look"), selection.look), folder, errors);
  }
  const bool shown_otherwise = is_shown_otherwise(scene, selection);
  if (shown_otherwise) {
    scene.show = selection.show;
    // A handout prints what the lecturer says at its steps.
    if (selection.show != story::Show::handout) {
      scene.cues.clear();
    }
    scene.narration.reset();
  }
  if (selection.steps) {
    scene.steps = selection.steps;
    scene.steps->clip = true;
    scene.narration.reset();
  }
  if (!selection.pace.given() && !shown_otherwise) {
    scene.duration = source.pace.duration;
  }
  if (scene.show == story::Show::search) {
    scene.own_clocks = selection.pace.own_clocks.value_or(
        source.pace.own_clocks.value_or(plan.pace.own_clocks.value_or(false)));
    scene.speed = (selection.pace.given() ? selection.pace
                   : source.pace.given()  ? source.pace
                                          : plan.pace)
                      .speed;
  }
  return scene;
}

/// Sets the file's length and narration. The top level's apply only to a file with every scene.
void time_storyboard(const ScenarioPlan& plan, const SceneSelection& selection,
                     const std::filesystem::path& folder, story::Storyboard& storyboard) {
  const bool whole = storyboard.scenes.size() == plan.scenes.size();
  const bool as_scripted = selection.show == story::Show::search && !selection.steps;
  const bool any_unpaced =
      std::any_of(storyboard.scenes.begin(), storyboard.scenes.end(),
                  [](const story::Scene& scene) { return !scene.duration && !scene.speed; });
  if (selection.pace.given()) {
    storyboard.duration = selection.pace.duration;
  } else if (whole && any_unpaced) {
    storyboard.duration = plan.pace.duration;
  }
  if (whole && as_scripted && plan.top.given("narration")) {
    storyboard.narration = {(folder / plan.top.text("narration")).lexically_normal(), 0,
                            plan.top.where("narration")};
  }
}

story::Wording wording_of(const Options& top, const std::filesystem::path& folder) {
  const std::string& strings = top.text("strings");
  return {language::built_in_catalogue(top.text("language")),
          strings.empty() ? "" : (folder / strings).lexically_normal(), top.where("strings")};
}

}  // namespace

story::Show show_of(const Options& options) {
  using enum story::Show;
  const std::string& name = options.text("show");
  for (const auto& row :
       {std::pair("dashboard", dashboard), std::pair("study", study), std::pair("handout", handout),
        std::pair("worksheet", worksheet), std::pair("key", key)}) {
    if (name == row.first) {
      return row.second;
    }
  }
  return story::Show::search;
}

std::vector<std::size_t> scenes_in(const ScenarioPlan& plan, const SceneSelection& selection) {
  if (selection.scene) {
    return {*selection.scene};
  }
  if (selection.show == story::Show::search && !selection.steps) {
    std::vector<std::size_t> all(plan.scenes.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }
  for (const story::Show show : {selection.show, story::Show::search, story::Show::dashboard}) {
    if (const std::vector<std::size_t> indices = scenes_showing(plan, show); !indices.empty()) {
      return {indices.front()};
    }
  }
  return {0};
}

std::vector<SceneSelection> selections_of_files(const SceneSelection& selection,
                                                std::string_view name, const ScenarioPlan& plan) {
  if (selection.scene || name.find("{scene}") == std::string_view::npos) {
    return {selection};
  }
  const bool as_scripted = selection.show == story::Show::search && !selection.steps &&
                           name.find("{step}") == std::string_view::npos;
  std::vector<SceneSelection> selections;
  for (std::size_t index = 0; index < plan.scenes.size(); ++index) {
    if (as_scripted || plan.scenes[index].scene.show == story::Show::search) {
      selections.emplace_back(selection).scene = index;
    }
  }
  return selections;
}

void apply_selection(const ScenarioPlan& plan, const SceneSelection& selection,
                     const std::filesystem::path& folder, OutputSpec& spec, Errors& errors) {
  story::Storyboard& storyboard = spec.output.storyboard;
  storyboard.title = plan.top.text("title");
  const std::vector<std::size_t> indices = scenes_in(plan, selection);
  for (const std::size_t index : indices) {
    const PlannedScene& source = plan.scenes[index];
    const bool shown_otherwise = is_shown_otherwise(source.scene, selection);
    const bool has_figures = selection.show == story::Show::study ? has_world(source.settings)
                                                                  : !source.scene.panels.empty();
    if (shown_otherwise && !has_figures) {
      // A scene without panels may already have been reported.
      if (errors.empty()) {
        errors.add(selection.where,
                   "this output's scene has no search to show; pick another with scene");
      }
    } else if (shown_otherwise && selection.show == story::Show::study) {
      spec.studies[storyboard.scenes.size()] = read_study(source.settings, folder, errors);
    } else if (source.study) {
      spec.studies[storyboard.scenes.size()] = *source.study;
    }
    if (const auto study = spec.studies.find(storyboard.scenes.size());
        study != spec.studies.end()) {
      study->second.scene = index;
    }
    storyboard.scenes.push_back(selected_scene(plan, source, selection, folder, errors));
  }
  time_storyboard(plan, selection, folder, storyboard);
  storyboard.wording = wording_of(plan.top, folder);
  storyboard.voice = plan.voice;
  const auto is_narrated = [](const story::Scene& scene) { return scene.narration.has_value(); };
  if (plan.voice &&
      (plan.top.given("narration") || std::ranges::any_of(storyboard.scenes, is_narrated))) {
    errors.add(plan.voice->where, "a voice and a narration would speak at once; keep one");
  }

  const bool shares_length = plan.pace.duration || plan.top.given("narration");
  if (selection.scene && plan.scenes.size() > 1 && shares_length && !selection.pace.given() &&
      !selection.steps && !is_shown_otherwise(plan.scenes[*selection.scene].scene, selection) &&
      !storyboard.scenes[0].duration) {
    OutputSpec film;
    apply_selection(plan, {.look = selection.look, .where = selection.where}, folder, film, errors);
    film.output.storyboard.fps = storyboard.fps;
    spec.output.excerpt = {std::move(film.output.storyboard), *selection.scene};
  }
}

}  // namespace pathreel::scenario
