#pragma once

#include <string>

#include "cli/command.hpp"

namespace pathreel::cli {

inline constexpr std::string_view program_summary =
    "turns a short scenario into side-by-side videos of search algorithms";
inline constexpr std::string_view about_inputs =
    "An INPUT is a scenario, a folder of them, a trace, an MP4, or a bare map or puzzle file.";

std::string program_help();
std::string command_help(const Command& command);

}  // namespace pathreel::cli
