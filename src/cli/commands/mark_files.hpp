#pragma once

#include "cli/command.hpp"

namespace pathreel::cli {

/// `verify --against`: a verdict for each operand, in order. Returns the exit status.
int mark_files(const Arguments& arguments, Console& console);

}  // namespace pathreel::cli
