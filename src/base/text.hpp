#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pathreel {

/// Text copied from a web page has these where it seems to have spaces.
inline constexpr std::string_view no_break_space = "\u00A0";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
/// Whether the byte at `at` is part of a digit or of a letter in any script. None past the end is.
bool is_in_word(std::string_view text, std::size_t at);

/// ASCII letters in lower case, whatever the locale.
std::string lower(std::string_view text);
std::string_view trim(std::string_view text);
/// Every piece, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The pieces between runs of white space.
std::vector<std::string_view> split_words(std::string_view text);
/// With `to` in place of every `from`, which is not empty.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
/// Adds `part` to the text, after `separator` if neither is empty.
void append_part(std::string& text, std::string_view separator, std::string_view part);
/// "a, b or c", with `last` for "or".
std::string listing(std::span<const std::string> items, std::string_view last = "or");

/// The `name` of each row of a table.
template <class Table>
std::vector<std::string> row_names(const Table& table) {
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const auto& row : table) {
    names.emplace_back(row.name);
  }
  return names;
}

/// The offset of the first byte that is not valid UTF-8.
std::optional<std::size_t> invalid_utf8(std::string_view text);
std::size_t count_characters(std::string_view text);
std::string_view first_characters(std::string_view text, std::size_t count);
/// Safe for a terminal: control codes but `\n`, and invalid bytes, become visible escapes.
std::string printable(std::string_view text);
/// `text` in single quotes for a message, cut short if it is long.
std::string in_quotes(std::string_view text);

/// The one of `known` that `word` is most likely a slip for, or null if none is near.
const std::string* nearest_word(std::string_view word, std::span<const std::string> known);

/// "did you mean 'x'?" if one of `known` is near `word`, and otherwise "use a, b or c".
std::string suggest(std::string_view word, std::span<const std::string> known);

/// The whole text as a decimal integer; "010" is 10.
std::optional<std::int64_t> parse_integer(std::string_view text);
/// The whole text as a finite number.
std::optional<double> parse_number(std::string_view text);

/// 1234567 as "1,234,567".
std::string with_commas(std::int64_t number);
/// Rounded to `decimals`, without trailing zeros: "85", "5.828".
std::string short_number(double number, int decimals = 3);
/// "1 wall", "1,200 walls".
std::string counted(std::int64_t count, std::string_view noun);
/// "820 KB", "1.9 MB", in powers of ten.
std::string byte_size(std::uint64_t bytes);
/// The same, but exact where it would read like `limit`.
std::string byte_size_beside(std::uint64_t bytes, std::uint64_t limit);

/// A user's text as a CSV field that a spreadsheet will not run as a formula.
std::string csv_text(std::string_view text);
/// A user's text inside an HTML element or a quoted attribute.
std::string html_text(std::string_view text);
/// A relative path as the address in an HTML attribute.
std::string url_path(std::string_view path);
/// One word for a POSIX shell.
std::string shell_word(std::string_view text);

}  // namespace pathreel
