#include "cli/command_line.hpp"

#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <filesystem>
#include <span>
#include <utility>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "base/version.hpp"
#include "pipeline/failure.hpp"
#include "scenario/keys.hpp"

namespace pathreel::cli {
namespace {

const Flag* find_flag(const Command& command, std::string_view name) {
  const auto found =
      std::find_if(command.flags.begin(), command.flags.end(), [&](const Flag& flag) {
        return flag.name == name || (!flag.letter.empty() && flag.letter == name);
      });
  return found == command.flags.end() ? nullptr : &*found;
}

/// The `--set` forms of an option that is named after a scenario's key.
std::vector<std::string> as_settings(std::string_view name, std::string_view value,
                                     bool near_a_flag) {
  std::string key = lower(name.substr(std::min(name.find_first_not_of('-'), name.size())));
  std::replace(key.begin(), key.end(), '-', '_');
  std::vector<std::string> forms = scenario::dotted_keys(key);
  // "--seeds" and "--outputs" are more likely slips of "--seed" and "--output".
  if (!near_a_flag && find_key(scenario::top_keys(), key) != nullptr) {
    forms.push_back(key);
  }
  for (std::string& form : forms) {
    form = "--set " + shell_word(fmt::format("{}={}", form, value.empty() ? "VALUE" : value));
  }
  return forms;
}

[[noreturn]] void refuse_flag(const Command& command, std::string_view name,
                              std::string_view value) {
  const std::vector<std::string> flags = row_names(command.flags);
  std::string advice = suggest(name, flags);
  const std::vector<std::string> forms =
      as_settings(name, value, nearest_word(name, flags) != nullptr);
  if (!forms.empty() && find_flag(command, "--set") != nullptr) {
    advice = "write " + listing(forms);
  }
  throw InputError(fmt::format("{} has no option {}; {}", command.name, in_quotes(name), advice));
}

void check_operands(const Command& command, const std::vector<std::string>& operands) {
  if (operands.size() < command.least_operands) {
    throw InputError(fmt::format("{} needs {}; for example: {}", command.name, command.operands,
                                 command.example));
  }
  if (operands.size() > command.most_operands) {
    throw InputError(fmt::format("{} takes only {}; leave out {}", command.name, command.operands,
                                 in_quotes(operands[command.most_operands])));
  }
}

std::string before_equals(const std::string& word) { return word.substr(0, word.find('=')); }

/// The value of a flag, given what CLI11 took for it and the words that it has read so far.
/// Like getopt, CLI11 takes any next word, even the "--json" of "--trace --json".
std::string checked_value(const Command& command, const Flag& flag, std::string value,
                          std::span<const std::string> read) {
  const bool is_separate = read.back() == value;
  std::string option = read[read.size() - (is_separate ? 2 : 1)];
  const bool is_long = option.starts_with("--");
  if (!is_long) {
    // Letters may share a dash, as in -qj2.
    option.erase(1, option.find(flag.letter.back()) - 1);
  }
  const std::string_view name = is_long ? flag.name : flag.letter;
  // "-output" has lost a dash; it is not "-o utput".
  if (!is_long && find_flag(command, '-' + before_equals(option)) != nullptr) {
    refuse_flag(command, before_equals(option), "");
  }
  if (flag.value.empty()) {
    const std::string joined = option.substr(name.size());
    if (joined.starts_with('=') || joined.starts_with('-')) {
      throw InputError(fmt::format("{} takes no value; leave out {}", name, in_quotes(joined)));
    }
    return value;
  }
  if (!is_long && !is_separate && value.starts_with('=')) {
    value.erase(0, 1);
  }
  const bool is_option = value.starts_with("--") || find_flag(command, value) != nullptr;
  if (value.empty() || (is_separate && (is_option || option.ends_with('=')))) {
    throw InputError(fmt::format("{0} needs a value; write {0} {1}", name, flag.value));
  }
  return value;
}

CLI::Option* add_flag(CLI::App& app, const Flag& flag) {
  const std::string names =
      fmt::format("{}{}{}", flag.letter, flag.letter.empty() ? "" : ",", flag.name);
  CLI::Option* option = flag.value.empty() ? app.add_flag(names) : app.add_option(names);
  return option->description(std::string(flag.help))->type_name(std::string(flag.value));
}

/// `left` is what CLI11 has left over: operands, unknown options, any "--" after which all words
/// are operands, and last the "--" that `parse_arguments` adds.
std::vector<std::string> operands_among(const Command& command, std::vector<std::string> left,
                                        std::span<const std::string> words) {
  const auto dashes = std::find(left.begin(), left.end(), "--");
  for (auto word = left.begin(); word != dashes; ++word) {
    if (word->size() > 1 && word->starts_with('-')) {
      const std::string name = before_equals(*word);
      const auto typed = std::find(words.begin(), words.end(), *word);
      const std::string next = typed == words.end() || typed[1].starts_with('-') ? "" : typed[1];
      refuse_flag(command, name, name == *word ? next : word->substr(name.size() + 1));
    }
  }
  if (const auto rest = left.erase(dashes); rest != left.end()) {
    left.pop_back();
  }
  check_operands(command, left);
  return left;
}

std::string program_help() {
  CLI::App app(fmt::format("pathreel {}.\n", program_summary), "pathreel");
  app.set_help_flag("-h,--help", "Print this help, or after a command its options");
  app.set_version_flag("--version", "", "Print the version");
  app.require_subcommand(1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.get_formatter()->column_width(13);
  for (const Command& command : commands()) {
    app.add_subcommand(std::string(command.name), std::string(command.summary))->group("Commands");
  }
  app.footer(fmt::format(
      "{}\n\nTo start:\n  pathreel new -o race.yaml\n  pathreel render race.yaml", about_inputs));
  return app.help();
}

std::string command_help(const Command& command) {
  CLI::App app(fmt::format("{}.\n", command.summary),
               fmt::format("pathreel {} {}", command.name, command.operands));
  app.set_help_flag();
  app.get_formatter()->column_width(27);
  for (const Flag& flag : command.flags) {
    add_flag(app, flag);
  }
  const std::string example = fmt::format("Example:\n  {}", command.example);
  app.footer(command.operands.starts_with("INPUT") ? fmt::format("{}\n\n{}", about_inputs, example)
                                                   : example);
  return app.help();
}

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

Arguments parse_arguments(const Command& command, std::vector<std::string> words) {
  // A last option that lacks its value takes this, and is refused in the same words as any other.
  words.emplace_back("--");
  std::vector<std::string> unread(words.rbegin(), words.rend());
  Arguments arguments;
  CLI::App app;
  app.set_help_flag();
  // Operands are taken as extras, because a positional would split a name such as "[a,b]".
  app.allow_extras();
  for (const Flag& flag : command.flags) {
    const auto take = [&](const std::string& value) {
      const auto read = std::span(words).first(words.size() - unread.size());
      std::vector<std::string>& values = arguments.flags[std::string(flag.name)];
      values.push_back(checked_value(command, flag, value, read));
      if (values.size() > 1 && !flag.value.empty() && !flag.repeats) {
        throw InputError(fmt::format("{} is given more than once; keep one", flag.name));
      }
      return std::string();
    };
    add_flag(app, flag)->trigger_on_parse()->check(CLI::Validator(take, ""));
  }
  app.parse(unread);
  arguments.operands = operands_among(command, app.remaining(), words);
  return arguments;
}

int run_command_line(const std::vector<std::string>& words) {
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
