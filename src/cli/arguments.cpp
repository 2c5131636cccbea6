#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "scenario/keys.hpp"
#include "scenario/level.hpp"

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
  if (!near_a_flag && scenario::find_key(scenario::top_keys(), key) != nullptr) {
    forms.push_back(key);
  }
  for (std::string& form : forms) {
    form = "--set " + shell_word(fmt::format("{}={}", form, value.empty() ? "VALUE" : value));
  }
  return forms;
}

[[noreturn]] void refuse_flag(const Command& command, std::string_view name,
                              std::string_view value) {
  std::string advice = suggest(name, row_names(command.flags));
  const std::vector<std::string> forms = as_settings(name, value, advice.ends_with('?'));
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

/// An option's name, and what is joined to it: "--jobs=2", "-j=2" or "-j2".
std::pair<std::string, std::string> split_option(const Command& command, const std::string& word) {
  const std::string before_equals = word.substr(0, word.find('='));
  // "-output" has lost a dash; it is not "-o utput".
  const bool is_long = word.starts_with("--") || find_flag(command, '-' + before_equals) != nullptr;
  const std::string name = is_long ? before_equals : std::string(first_characters(word, 2));
  return {name, word.substr(name.size())};
}

/// Takes the option at `words[at]`, and returns the index of the word to read next.
std::size_t take_option(const Command& command, std::vector<std::string>& words, std::size_t at,
                        Arguments& arguments) {
  const auto [name, joined] = split_option(command, words[at]);
  const Flag* flag = find_flag(command, name);
  if (flag == nullptr) {
    const bool value_follows = at + 1 < words.size() && !words[at + 1].starts_with('-');
    const std::string next = value_follows ? words[at + 1] : "";
    refuse_flag(command, name, joined.empty() ? next : joined.substr(1));
  }
  std::vector<std::string>& values = arguments.flags[std::string(flag->name)];
  if (flag->value.empty()) {
    if (joined.starts_with('=') || joined.starts_with('-')) {
      throw InputError(fmt::format("{} takes no value; leave out {}", name, in_quotes(joined)));
    }
    // Letters may share a dash, as in -qj2.
    words[at] = '-' + joined;
    return joined.empty() ? at + 1 : at;
  }
  std::string value = joined.substr(joined.starts_with('=') ? 1 : 0);
  if (joined.empty() && at + 1 < words.size() && !words[at + 1].starts_with("--") &&
      find_flag(command, words[at + 1]) == nullptr) {
    value = words[++at];
  }
  if (value.empty()) {
    throw InputError(fmt::format("{0} needs a value; write {0} {1}", name, flag->value));
  }
  if (!values.empty() && !flag->repeats) {
    throw InputError(fmt::format("{} is given more than once; keep one", flag->name));
  }
  values.push_back(std::move(value));
  return at + 1;
}

}  // namespace

Arguments parse_arguments(const Command& command, std::vector<std::string> words) {
  Arguments arguments;
  bool past_dashes = false;
  for (std::size_t at = 0; at < words.size();) {
    if (past_dashes || words[at].size() < 2 || !words[at].starts_with('-')) {
      arguments.operands.push_back(words[at++]);
    } else if (words[at] == "--") {
      past_dashes = true;
      ++at;
    } else {
      at = take_option(command, words, at, arguments);
    }
  }
  check_operands(command, arguments.operands);
  return arguments;
}

std::optional<std::string> Arguments::one(std::string_view flag) const {
  const std::vector<std::string> values = all(flag);
  return values.empty() ? std::nullopt : std::optional(values.back());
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
