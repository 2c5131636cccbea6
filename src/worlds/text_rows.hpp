#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "base/location.hpp"

namespace pathreel::worlds {

inline constexpr int max_rows = 20'000;

/// One line of a map or a board. Its text belongs to the source or value that it was cut from.
struct TextRow {
  std::string_view text;
  Location where;        ///< Of its first character.
  bool verbatim = true;  ///< Whether the source shows it as it is, so that columns can be counted.

  /// The place of the character that follows the first `characters`.
  [[nodiscard]] Location at(std::size_t characters) const;
  /// The place of `part`, which lies within `text`.
  [[nodiscard]] Location at(std::string_view part) const;
};

/// Every line of a file, less blank lines before the first and after the last.
std::vector<TextRow> rows_of(const std::shared_ptr<const Source>& source);
/// The same for a scalar of a scenario. With `slashes`, a single line is split at each `/`.
std::vector<TextRow> rows_of(std::string_view text, const Location& where, bool slashes);

}  // namespace pathreel::worlds
