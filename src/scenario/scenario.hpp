#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/value.hpp"
#include "scenario/yaml/yaml_reader.hpp"
#include "scenario/yaml/yaml_writer.hpp"
#include "search/lineup.hpp"
#include "storyboard/output.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::scenario {

/// What the command line says on top of a scenario.
struct Overrides {
  std::vector<std::string> sets;  ///< `--set KEY=VALUE`.
  std::optional<std::string> seed;
  std::optional<std::string> algorithms;
  std::optional<std::string> at;
  std::optional<std::string> scene;  ///< Its number from 1, or its title.
  std::optional<std::string> voice_command;
  std::vector<std::string> files;  ///< `-o`.

  bool operator==(const Overrides&) const = default;
};

/// For a command that renders none of the scenario's outputs, so that `--scene` need not fit them.
/// The job's one output then holds every scene.
Overrides without_outputs(Overrides overrides);

/// How much of a problem has to be worked out.
enum class ProblemNeed : std::uint8_t { nothing, world, runs };

/// One world and the entries that search it.
struct ProblemSpec {
  std::shared_ptr<const worlds::WorldSpec> world;
  std::uint64_t seed = 1;
  std::vector<search::Entry> lineup;  ///< Empty if only its carving is shown.
  ProblemNeed need = ProblemNeed::runs;
};

/// A scene with `show: study`.
struct StudySpec {
  std::uint64_t first_seed = 1;
  std::uint64_t last_seed = 100;
  /// One problem; or, with a swept key, one for each of its values.
  std::vector<ProblemSpec> problems;
  std::string swept_key;
  std::vector<std::string> swept_values;
  std::size_t scene = 0;  ///< Its index in the scenario, by which outputs share one study.
};

/// An output, and what must be worked out before it is drawn.
struct OutputSpec {
  story::Output output;
  std::map<std::size_t, StudySpec> studies;  ///< By the scene's index in its storyboard.
  /// The cues were written for another lineup, so one that no longer fits is dropped.
  bool cues_may_misfit = false;
};

/// The searches of a scene, whether or not an output shows it.
struct SceneSearches {
  std::uint64_t seed = 1;
  std::vector<story::Panel> panels;
};

/// The keys of `class`.
struct Homework {
  std::filesystem::path roster;
  std::string condition;  ///< Empty if there is none.
  Location where;
};

struct ScenarioPlan;

/// A scenario with one combination of its sweep: one trace, and the files drawn from it.
struct Job {
  std::string name;
  std::uint64_t seed = 1;
  std::vector<std::pair<std::string, std::string>> swept;  ///< Keys and their values here.
  std::filesystem::path folder{};                          ///< That its paths are relative to.
  Value document{};                     ///< After the sweep, `--set`, `--seed` and `--algorithms`.
  std::vector<ProblemSpec> problems{};  ///< In the trace's order, whatever the outputs are.
  std::vector<OutputSpec> outputs{};
  Notices notices{};
  std::vector<SceneSearches> scenes{};
  std::optional<std::size_t> picked_scene{};  ///< The index of the one that `--scene` names.
  /// What `document` was read into. Null for the job of a stored trace.
  std::shared_ptr<const ScenarioPlan> plan{};
  std::vector<std::filesystem::path> bases{};  ///< The files that its scenario extends.
  /// With it, `load` gives one job, which is only the pattern for `load_student`.
  std::optional<Homework> homework{};
};

/// The jobs of a scenario, one for each combination of its sweep. No world is built.
std::vector<Job> load(const Value& document, const std::string& default_name,
                      const std::filesystem::path& folder, const Overrides& overrides);

/// One student's job, from the job of a scenario with `class`.
Job load_student(const Job& pattern, const std::string& name, std::uint64_t seed,
                 const Overrides& overrides);

/// The outputs that a loaded scenario has with another `-o` and `--scene`.
std::vector<OutputSpec> outputs_for(const Job& job, const Overrides& overrides, Notices& notices);

/// `load` for a scenario file, or a bare map or puzzle file.
std::vector<Job> load_file(const std::filesystem::path& file, const Overrides& overrides);

}  // namespace pathreel::scenario
