#include "scenario/cut.hpp"

#include <algorithm>
#include <numeric>

#include "scenario/look.hpp"
#include "scenario/merge.hpp"

namespace pathreel::scenario {
namespace {

std::vector<std::size_t> scenes_showing(const Plan& plan, story::Show show) {
  std::vector<std::size_t> indices;
  for (std::size_t index = 0; index < plan.scenes.size(); ++index) {
    if (plan.scenes[index].scene.show == show) {
      indices.push_back(index);
    }
  }
  return indices;
}

/// Whether the output shows the scene as something else, such as its worksheet.
bool is_recast(const story::Scene& scene, const Cut& cut) {
  return cut.show != story::Show::search && cut.show != scene.show;
}

story::Scene cut_scene(const Plan& plan, const ScenePlan& source, const Cut& cut,
                       const std::filesystem::path& folder, Errors& errors) {
  story::Scene scene = source.scene;
  if (!cut.look.is_null()) {
    scene.look = read_look(merged(under(source.settings, "look"), cut.look), folder, errors);
  }
  const bool recast = is_recast(scene, cut);
  if (recast) {
    scene.show = cut.show;
    // A handout prints what the lecturer says at its steps.
    if (cut.show != story::Show::handout) {
      scene.cues.clear();
    }
    scene.narration.reset();
  }
  if (cut.steps) {
    scene.steps = cut.steps;
    scene.steps->clip = true;
    scene.narration.reset();
  }
  if (!cut.pace.given() && !recast) {
    scene.duration = source.pace.duration;
  }
  if (scene.show == story::Show::search) {
    scene.speed = (cut.pace.given()      ? cut.pace
                   : source.pace.given() ? source.pace
                                         : plan.pace)
                      .speed;
  }
  return scene;
}

/// The file's own length and narration. A part of the film has neither from the top level.
void time_storyboard(const Plan& plan, const Cut& cut, const std::filesystem::path& folder,
                     story::Storyboard& storyboard) {
  const bool whole = storyboard.scenes.size() == plan.scenes.size();
  const bool as_scripted = cut.show == story::Show::search && !cut.steps;
  const bool any_unpaced =
      std::any_of(storyboard.scenes.begin(), storyboard.scenes.end(),
                  [](const story::Scene& scene) { return !scene.duration && !scene.speed; });
  if (cut.pace.given()) {
    storyboard.duration = cut.pace.duration;
  } else if (whole && any_unpaced) {
    storyboard.duration = plan.pace.duration;
  }
  if (whole && as_scripted && plan.top.given("narration")) {
    storyboard.narration = {(folder / plan.top.text("narration")).lexically_normal(), 0,
                            plan.top.where("narration")};
  }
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

bool is_paper(story::Show show) {
  return show == story::Show::handout || show == story::Show::worksheet || show == story::Show::key;
}

std::vector<std::size_t> scenes_in(const Plan& plan, const Cut& cut) {
  if (cut.scene) {
    return {*cut.scene};
  }
  if (cut.show == story::Show::search && !cut.steps) {
    std::vector<std::size_t> all(plan.scenes.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }
  for (const story::Show show : {cut.show, story::Show::search, story::Show::dashboard}) {
    if (const std::vector<std::size_t> indices = scenes_showing(plan, show); !indices.empty()) {
      return {indices.front()};
    }
  }
  return {0};
}

std::vector<Cut> cuts_of_files(const Cut& cut, std::string_view name, const Plan& plan) {
  if (cut.scene || name.find("{scene}") == std::string_view::npos) {
    return {cut};
  }
  const bool as_scripted = cut.show == story::Show::search && !cut.steps;
  std::vector<Cut> cuts;
  for (std::size_t index = 0; index < plan.scenes.size(); ++index) {
    if (as_scripted || plan.scenes[index].scene.show == story::Show::search) {
      cuts.emplace_back(cut).scene = index;
    }
  }
  return cuts;
}

void apply_cut(const Plan& plan, const Cut& cut, const std::filesystem::path& folder,
               OutputSpec& spec, Errors& errors) {
  story::Storyboard& storyboard = spec.output.storyboard;
  storyboard.title = plan.top.text("title");
  const std::vector<std::size_t> indices = scenes_in(plan, cut);
  for (const std::size_t index : indices) {
    const ScenePlan& source = plan.scenes[index];
    const bool recast = is_recast(source.scene, cut);
    const bool has_figures =
        cut.show == story::Show::study ? has_world(source.settings) : !source.scene.panels.empty();
    if (recast && !has_figures) {
      // A scene without panels may already have been reported.
      if (errors.empty()) {
        errors.add(cut.where, "this output's scene has no search to show; pick another with scene");
      }
    } else if (recast && cut.show == story::Show::study) {
      spec.studies[storyboard.scenes.size()] = read_study(source.settings, folder, errors);
    } else if (source.study) {
      spec.studies[storyboard.scenes.size()] = *source.study;
    }
    if (const auto study = spec.studies.find(storyboard.scenes.size());
        study != spec.studies.end()) {
      study->second.scene = index;
    }
    storyboard.scenes.push_back(cut_scene(plan, source, cut, folder, errors));
  }
  time_storyboard(plan, cut, folder, storyboard);

  const bool shares_length = plan.pace.duration || plan.top.given("narration");
  if (cut.scene && plan.scenes.size() > 1 && shares_length && !cut.pace.given() && !cut.steps &&
      !is_recast(plan.scenes[*cut.scene].scene, cut) && !storyboard.scenes[0].duration) {
    OutputSpec film;
    apply_cut(plan, {.look = cut.look, .where = cut.where}, folder, film, errors);
    film.output.storyboard.fps = storyboard.fps;
    spec.output.excerpt = {std::move(film.output.storyboard), *cut.scene};
  }
}

}  // namespace pathreel::scenario
