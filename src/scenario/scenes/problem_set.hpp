#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "scenario/scenario.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::scenario {

/// One world of a scene, and the entries that search it.
struct SceneProblem {
  ProblemSpec problem;
  std::string key;        ///< Equal for worlds that are written alike and share a seed.
  std::string generator;  ///< Its name, if the scene has several.
};

/// Whether the settings say where a world comes from.
bool has_world(const Value& settings);

/// Reads the worlds and lineups of scenes, and each distinct world only once.
class ProblemReader {
 public:
  ProblemReader(std::filesystem::path folder, Errors& errors)
      : folder_(std::move(folder)), errors_(errors) {}

  /// One for each generator of a scene's merged settings. Without `searched` lineups are empty.
  std::vector<SceneProblem> read(const Value& settings, bool searched);

 private:
  SceneProblem read_world(const worlds::WorldKind& kind, const Value& world);

  std::filesystem::path folder_;
  Errors& errors_;
  std::map<std::string, std::shared_ptr<const worlds::WorldSpec>> worlds_;
};

/// The problems of a job. Scenes share one if their world is the same and no id clashes.
class ProblemSet {
 public:
  /// Adds the problems and runs of a scene that are new, and returns its panels.
  std::vector<story::Panel> add(const std::vector<SceneProblem>& scene_problems);
  /// The panels of a scene, or nothing if the set lacks one of its runs.
  [[nodiscard]] std::optional<std::vector<story::Panel>> find(
      const std::vector<SceneProblem>& scene_problems) const;

  [[nodiscard]] std::vector<ProblemSpec> specs() const;

 private:
  std::vector<SceneProblem> problems_;
};

/// A panel's label. `generator` is empty unless several stand side by side.
std::string panel_label(const std::string& generator, const std::string& entry);

}  // namespace pathreel::scenario
