#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace pathreel::cli {

/// `words` are those after the command's name. Bad usage is an InputError.
Arguments parse_arguments(const Command& command, std::vector<std::string> words);

/// Runs the command that the words name, reports any failure, and returns the exit status.
int run_command_line(const std::vector<std::string>& words);

}  // namespace pathreel::cli
