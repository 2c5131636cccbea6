#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "scenario/outputs/video_keys.hpp"
#include "scenario/scenario.hpp"
#include "scenario/scenes/problem_set.hpp"

namespace pathreel::scenario {

/// A scene as the scenario gives it. Each output that shows it may still change its look and pace.
struct PlannedScene {
  story::Scene scene;  ///< Its pace is not set yet.
  Value settings;      ///< The top level's keys, with the scene's laid over them.
  Value video;         ///< The scene's own `video` mapping.
  PaceKeys pace;
  std::vector<SceneProblem> scene_problems;
  std::optional<StudySpec> study;
};

/// All that one job of a scenario says, apart from its outputs.
struct ScenarioPlan {
  Options top;
  PaceKeys pace;
  std::uint64_t seed = 1;
  std::vector<PlannedScene> scenes;  ///< At least one.
  ProblemSet problems;
  std::optional<story::Voice> voice;
};

/// Where a job's worlds come from.
enum class WorldOrigin : std::uint8_t {
  scenario,
  trace,  ///< A stored trace that has no scenario.
};

/// Reads a normalised scenario.
ScenarioPlan read_plan(const Value& document, const std::filesystem::path& folder,
                       WorldOrigin worlds, Errors& errors);

/// The study of a scene's settings.
StudySpec read_study(const Value& settings, const std::filesystem::path& folder, Errors& errors);

}  // namespace pathreel::scenario
