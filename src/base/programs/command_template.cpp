#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/programs/program.hpp"
#include "base/text.hpp"

namespace pathreel {
namespace {

constexpr std::string_view word_gaps = " \t\r\n";
constexpr auto shell_operators =
    std::to_array<std::string_view>({"|", "||", "&", "&&", ";", "<", ">", ">>", "2>", "2>&1"});

/// Takes one word from the front of `rest`, without its quotes.
std::string take_word(std::string_view& rest, std::string_view flag) {
  std::string word;
  char quote = 0;
  for (; !rest.empty(); rest.remove_prefix(1)) {
    const char next = rest.front();
    if (quote == 0 && word_gaps.find(next) != std::string_view::npos) {
      break;
    }
    const bool escapes = next == '\\' && rest.size() > 1 &&
                         (quote == 0 || (quote == '"' && (rest[1] == '"' || rest[1] == '\\')));
    if (escapes) {
      rest.remove_prefix(1);
      word += rest.front();
    } else if (quote == 0 && (next == '"' || next == '\'')) {
      quote = next;
    } else if (quote != 0 && next == quote) {
      quote = 0;
    } else {
      word += next;
    }
  }
  if (quote != 0) {
    throw InputError(fmt::format("{} has a {} that is never closed; close it", flag, quote));
  }
  return word;
}

}  // namespace

CommandTemplate::CommandTemplate(std::string_view text, std::string_view flag) {
  for (std::string_view rest = trim(text); !rest.empty(); rest = trim(rest)) {
    const std::string_view typed = rest.substr(0, rest.find_first_of(word_gaps));
    if (std::ranges::find(shell_operators, typed) != shell_operators.end()) {
      throw InputError(fmt::format(
          "{} starts one program without a shell, so it cannot use {}; put that in a script", flag,
          in_quotes(typed)));
    }
    words_.push_back(take_word(rest, flag));
  }
  if (words_.empty()) {
    throw InputError(fmt::format("{} is empty; give the command to run", flag));
  }
}

bool CommandTemplate::mentions(std::string_view text) const {
  return std::ranges::any_of(
      words_, [&](const std::string& word) { return word.find(text) != std::string::npos; });
}

std::vector<std::string> CommandTemplate::fill(
    const std::map<std::string, std::string>& values) const {
  std::vector<std::string> filled = words_;
  for (std::string& word : filled) {
    for (std::size_t open = word.find('{'); open != std::string::npos;) {
      const std::size_t close = word.find('}', open);
      const auto value = close == std::string::npos
                             ? values.end()
                             : values.find(word.substr(open + 1, close - open - 1));
      if (value != values.end()) {
        word.replace(open, close - open + 1, value->second);
      }
      open = word.find('{', open + (value != values.end() ? value->second.size() : 1));
    }
  }
  return filled;
}

}  // namespace pathreel
