#include "cli/help.hpp"

#include <fmt/core.h>

namespace pathreel::cli {

std::string program_help() {
  std::string text = fmt::format("pathreel {}.\n\nUsage: pathreel COMMAND [OPTIONS]\n\nCommands:\n",
                                 program_summary);
  for (const Command& command : commands()) {
    text += fmt::format("  {:<8} {}\n", command.name, command.summary);
  }
  return text + fmt::format(
                    "\n{}\n'pathreel COMMAND --help' lists a command's options, and 'pathreel "
                    "--version' the version.\n\nTo start:\n  pathreel new -o race.yaml\n  pathreel "
                    "render race.yaml\n",
                    about_inputs);
}

std::string command_help(const Command& command) {
  std::string text = fmt::format("{}.\n\nUsage: pathreel {} {} [OPTIONS]\n\nOptions:\n",
                                 command.summary, command.name, command.operands);
  for (const Flag& flag : command.flags) {
    const std::string letter = flag.letter.empty() ? "" : std::string(flag.letter) + ", ";
    text += fmt::format("  {:<24} {}\n", fmt::format("{}{} {}", letter, flag.name, flag.value),
                        flag.help);
  }
  if (command.operands.starts_with("INPUT")) {
    text += fmt::format("\n{}\n", about_inputs);
  }
  return text + fmt::format("\nExample:\n  {}\n", command.example);
}

}  // namespace pathreel::cli
