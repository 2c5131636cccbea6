#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "cli/command.hpp"

namespace pathreel::cli {
namespace {

[[noreturn]] void refuse_flag(const Command& command, const std::string& word) {
  std::vector<std::string> names;
  for (const Flag& flag : command.flags) {
    names.emplace_back(flag.name);
  }
  const std::string name = word.substr(0, word.find('='));
  throw InputError(
      fmt::format("{} has no option {}; {}", command.name, in_quotes(name), suggest(name, names)));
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

CLI::Option* declare(CLI::App& app, const Flag& flag) {
  const std::string names =
      std::string(flag.name) + (flag.letter.empty() ? "" : "," + std::string(flag.letter));
  if (flag.value.empty()) {
    return app.add_flag(names)->disable_flag_override();
  }
  return app.add_option(names)->expected(1)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

}  // namespace

Arguments parse_arguments(const Command& command, std::vector<std::string> words) {
  const auto dashes = std::find(words.begin(), words.end(), "--");
  const std::vector<std::string> literal(dashes == words.end() ? dashes : dashes + 1, words.end());
  words.erase(dashes, words.end());

  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<CLI::Option*> options;
  for (const Flag& flag : command.flags) {
    options.push_back(declare(app, flag));
    if (!words.empty() && !flag.value.empty() &&
        (words.back() == flag.name || words.back() == flag.letter)) {
      throw InputError(fmt::format("{0} needs a value; write {0} {1}", words.back(), flag.value));
    }
  }
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::Error& error) {
    throw InputError(fmt::format("{}; see 'pathreel {} --help'", error.what(), command.name));
  }

  Arguments arguments;
  for (const std::string& word : app.remaining()) {
    if (word.size() > 1 && word.starts_with('-')) {
      refuse_flag(command, word);
    }
    arguments.operands.push_back(word);
  }
  arguments.operands.insert(arguments.operands.end(), literal.begin(), literal.end());
  for (std::size_t i = 0; i < options.size(); ++i) {
    const Flag& flag = command.flags[i];
    if (options[i]->count() > 1 && !flag.repeats && !flag.value.empty()) {
      throw InputError(fmt::format("{} is given more than once; keep one", flag.name));
    }
    if (options[i]->count() > 0) {
      arguments.flags.emplace(flag.name, options[i]->results());
    }
  }
  check_operands(command, arguments.operands);
  return arguments;
}

std::optional<std::string> Arguments::one(std::string_view flag) const {
  return has(flag) ? std::optional(all(flag).back()) : std::nullopt;
}

std::vector<std::string> Arguments::all(std::string_view flag) const {
  return has(flag) ? flags.find(flag)->second : std::vector<std::string>{};
}

std::optional<int> Arguments::integer(std::string_view flag, int least, int most) const {
  const std::optional<std::string> text = one(flag);
  if (!text) {
    return std::nullopt;
  }
  const auto number = parse_integer(*text);
  if (!number || *number < least || *number > most) {
    throw InputError(fmt::format("{} cannot be {}; use a whole number from {} to {}", flag,
                                 in_quotes(*text), least, most));
  }
  return static_cast<int>(*number);
}

void Arguments::exclude(std::string_view flag, std::string_view other) const {
  if (has(flag) && has(other)) {
    throw InputError(fmt::format("{} and {} do not go together; choose one", flag, other));
  }
}

}  // namespace pathreel::cli
