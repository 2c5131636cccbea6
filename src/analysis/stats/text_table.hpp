#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pathreel::stats {

inline constexpr std::size_t terminal_columns = 100;

enum class Tone : std::uint8_t { plain, strong, faint, good, warning, bad };

/// `text` in a terminal's codes for the tone, if there is to be colour.
std::string toned(std::string_view text, Tone tone, bool color);

/// A user's text, safe for a terminal and on one line.
std::string one_line(std::string_view text);

/// `text` broken at spaces to fit the terminal, each line ended. Later lines are indented.
std::string wrapped(std::string_view text, std::size_t indent = 2);

/// Aligned columns for a terminal: labels to the left, and figures to the right.
class TextTable {
 public:
  struct Field {
    std::string text;
    Tone tone = Tone::plain;
  };

  /// The first row holds the headings, and no other is longer. A long label is cut short.
  void add(std::vector<Field> row);
  void add_rule() { rows_.emplace_back(); }

  /// Columns that do not fit go on below, with the labels repeated.
  [[nodiscard]] std::string str(bool color) const;

 private:
  std::vector<std::vector<Field>> rows_;
};

}  // namespace pathreel::stats
