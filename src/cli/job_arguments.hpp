#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "pipeline/loaded_job.hpp"
#include "scenario/ranges.hpp"

namespace pathreel::cli {

/// `own`, then `--set`, `--seed` and `--algorithms`.
std::vector<Flag> with_scenario_flags(std::vector<Flag> own);
/// From those three, and `--at` and `--scene` where the command has them.
scenario::Overrides read_overrides(const Arguments& arguments);

inline constexpr Flag jobs_flag{"--jobs", "N", "Use at most N cores (default: all)", false, "-j"};
int read_cores(const Arguments& arguments);

/// From `--seeds` or `--seed`. `user` names what takes at most so many: "a study".
std::optional<scenario::Range> read_seed_range(const Arguments& arguments, std::string_view user,
                                               std::uint64_t most);

/// Prints the text, or writes it to the file that `--output` names, never over one of `inputs`.
void deliver(std::string_view text, const Arguments& arguments, Console& console,
             std::span<const std::filesystem::path> inputs);

/// A file of the command line, with its jobs if they have been loaded ahead.
struct Operand {
  pipeline::Input input;
  std::vector<pipeline::LoadedJob> jobs{};
};
std::vector<Operand> list_operands(const Arguments& arguments);

/// Calls `work` for each job of each operand. A failure is reported and the rest go on.
/// Returns the exit status.
int for_each_job(std::vector<Operand> operands, const Arguments& arguments, Console& console,
                 const std::function<void(const pipeline::LoadedJob&)>& work);

/// The one job of an input. A sweep or a folder that gives more is an InputError.
pipeline::LoadedJob single_job(const std::string& input, const scenario::Overrides& overrides);

}  // namespace pathreel::cli
