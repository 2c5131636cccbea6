#pragma once

#include <string>
#include <vector>

namespace pathreel::cli {

/// Runs the command that the words name, reports any failure, and returns the exit status.
int run_program(const std::vector<std::string>& words);

}  // namespace pathreel::cli
