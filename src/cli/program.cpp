#include "cli/program.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "base/version.hpp"
#include "cli/command.hpp"
#include "cli/help.hpp"
#include "pipeline/failure.hpp"

namespace pathreel::cli {
namespace {

const Command& find_command(const std::string& word) {
  std::vector<std::string> names;
  for (const Command& command : commands()) {
    if (command.name == word) {
      return command;
    }
    names.emplace_back(command.name);
  }
  if (word.starts_with('-')) {
    throw InputError(fmt::format("{} is no command; start with {}, and put options after it",
                                 in_quotes(word), listing(names)));
  }
  std::error_code ignored;
  const std::string advice = std::filesystem::exists(word, ignored)
                                 ? "did you mean 'pathreel render " + shell_word(word) + "'?"
                                 : suggest(word, names);
  throw InputError(fmt::format("unknown command {}; {}", in_quotes(word), advice));
}

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h"; }

int dispatch(std::vector<std::string> words, Console& console) {
  if (words.size() > 1 && (words[0] == "--quiet" || words[0] == "-q")) {
    std::swap(words[0], words[1]);
  }
  if (words.empty()) {
    console.tell(program_help());
    return exit_bad_input;
  }
  if (words[0] == "--version") {
    console.print(fmt::format("pathreel {}\n", version()));
    return exit_done;
  }
  if (asks_for_help(words[0]) || words[0] == "help") {
    console.print(words.size() > 1 ? command_help(find_command(words[1])) : program_help());
    return exit_done;
  }
  const Command& command = find_command(words[0]);
  words.erase(words.begin());
  if (std::any_of(words.begin(), std::find(words.begin(), words.end(), "--"), asks_for_help)) {
    console.print(command_help(command));
    return exit_done;
  }
  const Arguments arguments = parse_arguments(command, words);
  console.set_quiet(arguments.has("--quiet"));
  return command.run(arguments, console);
}

}  // namespace

int run_program(const std::vector<std::string>& words) {
  Console console;
  try {
    const int status = dispatch(words, console);
    check_interrupt();
    return status;
  } catch (const Interrupted& interrupt) {
    console.tell("interrupted\n");
    return 128 + interrupt.signal();
  } catch (const ReaderGone&) {
    return exit_failed;
  } catch (const std::exception&) {
    return console.fail(pipeline::current_failure(""));
  }
}

}  // namespace pathreel::cli
