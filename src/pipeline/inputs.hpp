#pragma once

#include <cstdint>
#include <filesystem>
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

/// The named files, and the scenarios in and below the named folders, in a fixed order.
/// Hidden folders and `skip` are passed over.
std::vector<Input> list_inputs(std::span<const std::string> names,
                               const std::filesystem::path& skip = {});

/// By its name, or else its first bytes. A bare map or puzzle counts as a scenario.
InputKind input_kind(const std::filesystem::path& file);

/// The file's name without its extensions: "race" for "race.trace.jsonl.zst".
std::string input_name(const std::filesystem::path& file);

/// An InputError if `destination` is one of `inputs`, by whatever name.
void refuse_overwriting(const std::filesystem::path& destination,
                        std::span<const std::filesystem::path> inputs);

}  // namespace pathreel::pipeline
