#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "scenario/scenario.hpp"
#include "trace/trace.hpp"

namespace pathreel::pipeline {

/// A file named on the command line, or found in a folder that was.
struct Input {
  std::filesystem::path file;
  std::filesystem::path subfolder{};  ///< Where it lay below that folder.
};

enum class InputKind : std::uint8_t { scenario, trace, video };

/// One job, and where it came from.
struct Task {
  scenario::Job job;
  Input input;
  /// The stored trace that it draws; null if it has to search.
  std::shared_ptr<const trace::Trace> recorded{};
  std::vector<std::filesystem::path> other_traces{};  ///< That race beside the input's.
};

/// The named files, and the scenarios in and below the named folders, in a fixed order.
/// Hidden folders and `skip` are passed over.
std::vector<Input> list_inputs(std::span<const std::string> names,
                               const std::filesystem::path& skip = {});

/// By its name, or else its first bytes. A bare map or puzzle counts as a scenario.
InputKind input_kind(const std::filesystem::path& file);

/// The file's name without its extensions: "race" for "race.trace.jsonl.zst".
std::string input_name(const std::filesystem::path& file);

/// The tasks of any kind of input. An MP4 gives those of its recipe.
std::vector<Task> load_tasks(const Input& input, const scenario::Overrides& overrides);

/// One task in which the runs of several traces of one world race side by side.
Task load_race(std::span<const Input> traces, const scenario::Overrides& overrides);

/// Every file that the task reads: its input, maps, narration, logos and fonts.
std::vector<std::filesystem::path> files_read(const Task& task);

/// The input's name, with the swept values that tell its tasks apart.
std::string describe(const Task& task);

/// An InputError if `destination` is one of `inputs`, by whatever name.
void refuse_overwriting(const std::filesystem::path& destination,
                        std::span<const std::filesystem::path> inputs);

}  // namespace pathreel::pipeline
