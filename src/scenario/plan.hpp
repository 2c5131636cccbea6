#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "scenario/casting.hpp"
#include "scenario/scenario.hpp"
#include "scenario/video.hpp"

namespace pathreel::scenario {

/// A scene before any output has had its say.
struct ScenePlan {
  story::Scene scene;  ///< Its pace is not set yet.
  Value settings;      ///< The top level's keys, with the scene's laid over them.
  Value video;         ///< The scene's own keys.
  Pace pace;
  std::vector<Setup> setups;
  std::optional<StudySpec> study;
};

/// A scenario without a sweep, read as far as its outputs.
struct Plan {
  Options top;
  Pace pace;
  std::uint64_t seed = 1;
  std::vector<ScenePlan> scenes;  ///< At least one.
  Casting casting;
};

enum class Worlds : std::uint8_t {
  needed,
  recorded,  ///< They come from a trace that has no scenario.
};

/// Reads a normalised scenario.
Plan read_plan(const Value& document, const std::filesystem::path& folder, Worlds worlds,
               Errors& errors);

/// The study of a scene's settings.
StudySpec read_study(const Value& settings, const std::filesystem::path& folder, Errors& errors);

}  // namespace pathreel::scenario
