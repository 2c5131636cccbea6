#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace pathreel::pipeline {

/// A file named on the command line, or found in a folder that was.
struct Input {
  std::filesystem::path file;
  std::filesystem::path subfolder{};  ///< Where it lay below that folder.
};

enum class InputKind : std::uint8_t { scenario, trace, video };

/// The wanted files in and below a folder, in a fixed order, but for `skip` and what is hidden.
std::vector<Input> files_in(const std::filesystem::path& folder, const std::filesystem::path& skip,
                            const std::function<bool(const std::filesystem::path&)>& wanted);

/// The named files, and the scenarios in and below the named folders, in a fixed order.
/// Hidden folders and `skip` are passed over.
std::vector<Input> list_inputs(std::span<const std::string> names,
                               const std::filesystem::path& skip = {});

/// The files that a scenario extends, as far as they can be told. None for any other input.
std::vector<std::filesystem::path> bases_of(const Input& input);

/// The inputs but those that another of them extends and that have no world.
std::vector<Input> without_bases(std::vector<Input> inputs);

/// One spelling for a file, whether or not it exists yet.
std::filesystem::path real_path(const std::filesystem::path& file);

/// Whether `file` is in or below `folder`, once links are followed.
bool lies_below(const std::filesystem::path& file, const std::filesystem::path& folder);

/// By its name, or else its first bytes. A bare map or puzzle counts as a scenario.
InputKind input_kind(const std::filesystem::path& file);

/// The file's name without its extensions: "race" for "race.trace.jsonl.zst".
std::string input_name(const std::filesystem::path& file);

/// An InputError if `destination` is one of `inputs`, by whatever name.
void refuse_overwriting(const std::filesystem::path& destination,
                        std::span<const std::filesystem::path> inputs);

}  // namespace pathreel::pipeline
