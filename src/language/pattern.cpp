#include "language/pattern.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "base/text.hpp"

namespace pathreel::language {

std::vector<PatternPiece> pattern_pieces(std::string_view pattern) {
  std::vector<PatternPiece> pieces;
  while (!pattern.empty()) {
    std::size_t length = std::min(pattern.find_first_of("{}"), pattern.size());
    if (length > 0) {
      pieces.push_back({pattern.substr(0, length)});
    } else if (pattern.starts_with("{{") || pattern.starts_with("}}")) {
      pieces.push_back({pattern.substr(0, 1)});
      length = 2;
    } else {
      const std::size_t close = pattern.find_first_of("{}", 1);
      if (pattern.front() == '}' || close == std::string_view::npos || pattern[close] == '{') {
        throw std::invalid_argument(
            "a brace here has no partner; write a value as {name}, and a plain brace twice");
      }
      const std::vector<std::string_view> parts = split(pattern.substr(1, close - 1), '|');
      pieces.push_back({parts.front(), true, {parts.begin() + 1, parts.end()}});
      length = close + 1;
    }
    pattern.remove_prefix(length);
  }
  return pieces;
}

std::vector<std::string> value_names(std::string_view pattern) {
  std::set<std::string> names;
  for (const PatternPiece& piece : pattern_pieces(pattern)) {
    if (piece.is_slot) {
      names.emplace(piece.text);
    }
  }
  return {names.begin(), names.end()};
}

}  // namespace pathreel::language
