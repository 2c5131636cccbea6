#pragma once

#include "cli/command.hpp"
#include "pipeline/task.hpp"

namespace pathreel::cli {

/// `own`, then `--set`, `--seed` and `--algorithms`.
std::vector<Flag> with_scenario_flags(std::vector<Flag> own);
/// From those three, and `--at` and `--scene` where the command has them.
scenario::Overrides read_overrides(const Arguments& arguments);

inline constexpr Flag jobs_flag{"--jobs", "N", "Use at most N cores (default: all)", false, "-j"};
int read_cores(const Arguments& arguments);

/// Prints the text, or writes it to the file that `--output` names, never over one of `inputs`.
void deliver(std::string_view text, const Arguments& arguments, Console& console,
             std::span<const std::filesystem::path> inputs);

}  // namespace pathreel::cli
