#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scenario/outputs/scene_selection.hpp"
#include "scenario/scenes/scenario_plan.hpp"

namespace pathreel::scenario {

/// One item of `outputs`, or one `-o`.
struct OutputRequest {
  Value keys;
  std::string name;  ///< With all but `{scene}`, `{step}` and `{frame}` filled in.
  bool in_out_dir = true;
};

/// The scenes that an output selects. `options` are its `keys` once they have been checked.
SceneSelection read_selection(const Value& keys, const Options& options, const ScenarioPlan& plan,
                              Errors& errors);

/// The file that it names, or with `{scene}` one for each scene.
std::vector<OutputSpec> read_output(const OutputRequest& request, const ScenarioPlan& plan,
                                    const std::filesystem::path& folder, Notices& notices,
                                    Errors& errors);

/// The index of the scene with this number or title. Nothing for a null value.
std::optional<std::size_t> read_scene_choice(const Value& value, const ScenarioPlan& plan,
                                             Errors& errors);

}  // namespace pathreel::scenario
