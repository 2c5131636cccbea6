#include "scenario/yaml/scalars.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "scenario/keys.hpp"
#include "scenario/yaml/mistakes.hpp"

namespace pathreel::scenario {
namespace {

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

std::string_view after_first_line(std::string_view text) {
  return text.substr(std::min(first_line(text).size() + 1, text.size()));
}

/// Moves a block's place from its `|` to where its rows start.
void place_block(Value& scalar, std::string_view typed) {
  std::string_view content = scalar.text;
  typed = after_first_line(typed);
  while (content.starts_with('\n')) {
    content.remove_prefix(1);
    typed = after_first_line(typed);
  }
  const std::size_t length = first_line(typed).size();
  const std::size_t indent = length - std::min(length, first_line(content).size());
  scalar.where.line += 1;
  scalar.where.column = static_cast<int>(indent) + 1;
}

/// Whether a line that YAML takes for a comment holds only the symbols of a map.
bool looks_like_row(std::string_view line, std::string_view rows) {
  return line.size() > 1 && std::all_of(line.begin(), line.end(), [&](char symbol) {
           return std::string_view("#. SG$mw123456789").find(symbol) != std::string_view::npos ||
                  rows.find(symbol) != std::string_view::npos;
         });
}

/// A block ends at the first line that is indented less than its first row. If that line starts
/// with a wall, YAML drops it without a word.
void check_block_end(const Value& block, std::string_view typed, const Value& key) {
  const auto key_indent = static_cast<std::size_t>(key.where.column - 1);
  const std::string_view rows = block.text;
  const bool empty = trim(rows).empty();
  const std::size_t rows_indent =
      empty ? key_indent + 1 : static_cast<std::size_t>(block.where.column - 1);
  int number = block.where.line;
  typed = after_first_line(typed);
  for (; !typed.empty(); typed = after_first_line(typed), ++number) {
    if (!trim(first_line(typed)).empty() && indent_of(first_line(typed)) < rows_indent) {
      break;
    }
  }
  const std::size_t indent = indent_of(first_line(typed));
  const std::string_view line = trim(first_line(typed));
  const bool fits =
      empty || indent > key_indent || line.size() == trim(first_line(trim(rows))).size();
  const bool lost =
      line.starts_with('#') ? fits && looks_like_row(line, rows) : indent > key_indent;
  if (lost && !line.empty()) {
    throw InputError({block.where.source, number, static_cast<int>(indent) + 1},
                     empty ? "YAML reads this row as a comment; indent the rows further than 'map:'"
                           : "this row starts further left than the first, so YAML leaves it out; "
                             "line the rows up, and draw floor at the left edge as '.'");
  }
}

void check_quoted(const Value& scalar, std::string_view typed, std::size_t indent) {
  const std::size_t end = closing_quote(typed);
  bool open = end == std::string_view::npos;
  std::string_view rest = after_first_line(typed.substr(0, end));
  for (; !open && !rest.empty(); rest = after_first_line(rest)) {
    open = first_line(rest).find_first_not_of(' ') <= indent;
  }
  if (open) {
    throw InputError(scalar.where, std::string(open_quote_message));
  }
}

void check_curly_quotes(Value& scalar, Errors& errors) {
  const std::string_view text = scalar.text;
  const std::size_t quote = std::string_view("“").size();
  for (const auto& pair : {std::pair("“", "”"), std::pair("‘", "’")}) {
    if (text.starts_with(pair.first) && text.ends_with(pair.second) &&
        text.rfind(pair.first) == 0) {
      errors.add(scalar.where, "these quotes are curly; type straight ones");
      scalar.text = std::string(text.substr(quote, text.size() - 2 * quote));
      return;
    }
  }
}

/// `title: Lecture #3` would lose its number.
void check_cut_words(const Value& scalar, std::string_view typed, Errors& errors) {
  const std::string_view rest =
      typed.starts_with(scalar.text) ? typed.substr(scalar.text.size()) : "";
  if (rest.starts_with(" #") && rest.size() > 2 && is_digit(rest[2])) {
    errors.add(scalar.where, comment_message(trim(first_line(rest))));
  }
}

/// Escapes can make bytes that the file itself could not hold.
void check_escapes(Value& scalar) {
  std::string& text = scalar.text;
  if (text.find('\0') != std::string::npos) {
    throw InputError(scalar.where,
                     "text cannot hold \\0; double the backslash, or use single quotes");
  }
  // yaml-cpp gives \_ and \N as one byte of Latin-1.
  std::string mended;
  std::string_view rest = text;
  while (const auto fault = invalid_utf8(rest)) {
    mended.append(rest.substr(0, *fault)).append({'\xC2', rest[*fault]});
    rest.remove_prefix(*fault + 1);
  }
  text = mended.append(rest);
}

}  // namespace

void check_scalar(Value& scalar, std::string_view typed, std::size_t indent, const Value* key,
                  Errors& errors) {
  const std::string name = key != nullptr ? lower(key->text) : "";
  const char style = typed.empty() ? ' ' : typed[0];
  if (style == '"' || style == '\'') {
    check_quoted(scalar, typed, indent);
    check_escapes(scalar);
    return;
  }
  if (holds_rows(name) && style != '|' && (style == '>' || scalar.where.line > key->where.line)) {
    throw InputError(key->where, rows_message(name));
  }
  if (style == '|' || style == '>') {
    place_block(scalar, typed);
    if (name == "map") {
      check_block_end(scalar, typed, *key);
    }
    return;
  }
  if (scalar.text.starts_with(no_break_space)) {
    throw InputError(scalar.where, std::string(no_break_space_message));
  }
  check_curly_quotes(scalar, errors);
  if (holds_words(name)) {
    check_cut_words(scalar, typed, errors);
  }
}

Value check_empty_value(const Value& key, std::string_view former_key, std::string_view typed,
                        Errors& errors) {
  Value value;
  value.where = key.where;
  const std::size_t colon = typed.find_first_of(":\n,}");
  if (colon == std::string_view::npos || typed[colon] != ':') {
    if (holds_words(lower(former_key))) {
      throw InputError(
          key.where,
          "inside brackets a comma ends the text before it; put the whole text in quotes");
    }
    return value;
  }
  const std::size_t start = std::min(typed.find_first_not_of(" \t", colon + 1), typed.size());
  const std::string_view rest = typed.substr(start);
  if (holds_rows(lower(key.text)) && (rest.starts_with('#') || rest.starts_with('\n'))) {
    throw InputError(key.where, rows_message(lower(key.text)));
  }
  const std::string_view word = rest.substr(0, rest.find_first_of(" \t\n,]}", 1));
  if (rest.starts_with('#') && word.size() > 1) {
    value = Value::string(std::string(word));
    value.where = key.where;
    value.where.column += static_cast<int>(count_characters(typed.substr(0, start)));
    errors.add(value.where, comment_message(word));
  }
  return value;
}

}  // namespace pathreel::scenario
