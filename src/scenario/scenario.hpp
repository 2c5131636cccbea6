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
  std::vector<std::string> files;    ///< `-o`.
};

/// For a command that renders none of the scenario's outputs, so that `--scene` need not fit them.
/// The job's one output then holds every scene.
Overrides without_outputs(Overrides overrides);

/// One world and the entries that search it.
struct ProblemSpec {
  std::shared_ptr<const worlds::WorldSpec> world;
  std::uint64_t seed = 1;
  std::vector<search::Entry> lineup;  ///< Empty if only its carving is shown.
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
};

/// The searches of a scene, whether or not an output shows it.
struct SceneSearches {
  std::uint64_t seed = 1;
  std::vector<story::Panel> panels;
};

/// A scenario with one combination of its sweep: one trace, and the files drawn from it.
struct Job {
  std::string name;
  std::uint64_t seed = 1;
  std::vector<std::pair<std::string, std::string>> swept;  ///< Keys and their values here.
  std::filesystem::path folder;                            ///< That its paths are relative to.
  Value document;                     ///< After the sweep, `--set`, `--seed` and `--algorithms`.
  std::vector<ProblemSpec> problems;  ///< In the trace's order, whatever the outputs are.
  std::vector<OutputSpec> outputs;
  Notices notices;
  std::vector<SceneSearches> scenes{};
  std::optional<std::size_t> picked_scene{};  ///< The index of the one that `--scene` names.
};

/// YAML as a bounded tree. Every fault is an InputError with its place.
Value parse_yaml(const std::shared_ptr<const Source>& source);
std::string to_yaml(const Value& value);

/// The jobs of a scenario, one for each combination of its sweep. No world is built.
std::vector<Job> load(const Value& document, const std::string& default_name,
                      const std::filesystem::path& folder, const Overrides& overrides);

/// `load` for a scenario file, or a bare map or puzzle file.
std::vector<Job> load_file(const std::filesystem::path& file, const Overrides& overrides);

/// The job that draws a stored trace: panels point into it, and `problems` is empty. Overrides
/// may restyle it or pick from its lineup; one that would change a search is refused. A trace
/// without a scenario gets a default one.
Job load_recorded(const trace::Trace& trace, const std::string& default_name,
                  const std::filesystem::path& folder, const Overrides& overrides);

/// Version 1.0 did not record a run's neighbour order, heuristic scale or coin factor. This takes
/// them from the trace's scenario, if it has one.
void restore_move_rules(trace::Trace& trace);

struct Resolving {
  bool standalone = false;            ///< Write maps out in place of their files' names.
  std::filesystem::path relative_to;  ///< The folder that paths are to be relative to.
};

/// The job as a scenario with every default filled in, which loads to the same problems and
/// outputs. `problems` holds its built worlds. Nothing of `-o`, `--at` or `--scene` is in it.
Value resolved(const Job& job, std::span<const trace::Problem> problems, const Resolving& how);

}  // namespace pathreel::scenario
