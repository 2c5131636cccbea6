#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "scenario/scenes/scenario_plan.hpp"

namespace pathreel::scenario {

/// The scenes and steps that one output shows, and what it changes about them.
struct SceneSelection {
  std::optional<std::size_t> scene;
  story::Show show = story::Show::search;
  std::optional<story::StepRange> steps;
  Value look;     ///< The output's own `look` mapping.
  PaceKeys pace;  ///< The output's own duration or speed.
  Location where;
};

/// The `show` of an output's keys, or of the top level's.
story::Show show_of(const Options& options);

/// The indices of the scenes that are selected.
std::vector<std::size_t> scenes_in(const ScenarioPlan& plan, const SceneSelection& selection);

/// One for each file of an output. With `{scene}` in its name, each scene has its own file.
std::vector<SceneSelection> selections_of_files(const SceneSelection& selection,
                                                std::string_view name, const ScenarioPlan& plan);

/// Sets the title, scenes, pace and narration of the output's storyboard, and its studies.
void apply_selection(const ScenarioPlan& plan, const SceneSelection& selection,
                     const std::filesystem::path& folder, OutputSpec& spec, Errors& errors);

}  // namespace pathreel::scenario
