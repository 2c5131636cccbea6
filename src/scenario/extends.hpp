#pragma once

#include <filesystem>
#include <vector>

#include "base/error.hpp"
#include "base/value.hpp"

namespace pathreel::scenario {

/// The scenario in `file`, laid over the files that it extends. Its paths are relative to `file`.
/// Those files are added to `bases` before they are opened, so a fault leaves them listed.
Value read_extended(const std::filesystem::path& file, std::vector<std::filesystem::path>& bases,
                    Errors& errors);

/// What a batch must know of a scenario file before it loads any.
struct Ancestry {
  std::vector<std::filesystem::path> bases;  ///< All that it extends, directly or not.
  bool has_world = false;                    ///< False too if it cannot be read.
};

/// It reports no fault, as loading will.
Ancestry ancestry_of(const std::filesystem::path& file);

}  // namespace pathreel::scenario
