#include "worlds/graph/node_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "base/text.hpp"

namespace pathreel::worlds {
namespace {

/// Takes the digits off the front of the text, and returns them without leading zeros.
std::string_view take_digits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && is_digit(text[count])) {
    ++count;
  }
  std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), count));
  return digits;
}

int take_folded_letter(std::string_view& text) {
  const int letter = static_cast<unsigned char>(text[0]);
  text.remove_prefix(1);
  return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

}  // namespace

bool name_before(std::string_view a, std::string_view b) {
  std::string_view left = a;
  std::string_view right = b;
  while (!left.empty() && !right.empty()) {
    if (is_digit(left[0]) && is_digit(right[0])) {
      const std::string_view one = take_digits(left);
      const std::string_view other = take_digits(right);
      if (one != other) {
        return one.size() == other.size() ? one < other : one.size() < other.size();
      }
    } else if (const int gap = take_folded_letter(left) - take_folded_letter(right); gap != 0) {
      return gap < 0;
    }
  }
  return left.empty() == right.empty() ? a < b : left.empty();
}

std::string unknown_node_message(std::string_view role, std::string_view name,
                                 std::span<const std::string> names) {
  constexpr std::size_t most_listed = 12;
  std::string advice = suggest(name, names);
  if (!advice.ends_with('?') && names.size() > most_listed) {
    advice = fmt::format("use one of its {}, such as {} or {}", counted(std::ssize(names), "node"),
                         in_quotes(names.front()), in_quotes(names.back()));
  }
  return fmt::format("{} {} is not a node of the graph; {}", role, in_quotes(name), advice);
}

std::optional<EdgeName> split_edge_name(std::string_view text) {
  std::size_t at = std::min(text.find(" -> "), text.find(" -- "));
  at = at == std::string_view::npos ? std::min(text.find("->"), text.find("--")) : at + 1;
  if (at == std::string_view::npos) {
    return std::nullopt;
  }
  return EdgeName{trim(text.substr(0, at)), trim(text.substr(at + 2)), text[at + 1] == '-'};
}

}  // namespace pathreel::worlds
