#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pathreel::language {

/// Plain text, or a slot for a value: `{name}`, `{count|move|moves}`, `{kind|cell=Zelle|Knoten}`.
struct PatternPiece {
  std::string_view text;  ///< For a slot, the value's name.
  bool is_slot = false;
  std::vector<std::string_view> forms{};  ///< Empty if the value itself is written.
};

/// The pieces point into `pattern`. A lone brace is a std::invalid_argument that says so.
std::vector<PatternPiece> pattern_pieces(std::string_view pattern);

/// The names of a pattern's values, sorted, each once.
std::vector<std::string> value_names(std::string_view pattern);

}  // namespace pathreel::language
