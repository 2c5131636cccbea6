#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "pipeline/task.hpp"

namespace pathreel::cli {

/// A file of the command line, with its tasks if they have been loaded ahead.
struct Operand {
  pipeline::Input input;
  std::vector<pipeline::Task> tasks{};
};
std::vector<Operand> list_operands(const Arguments& arguments);

/// Calls `work` for each task of each operand. A failure is reported and the rest go on.
/// Returns the exit status.
int for_each_task(std::vector<Operand> operands, const Arguments& arguments, Console& console,
                  const std::function<void(const pipeline::Task&)>& work);

/// The one task of an input. A sweep or a folder that gives more is an InputError.
pipeline::Task single_task(const std::string& input, const scenario::Overrides& overrides);

}  // namespace pathreel::cli
