#include "worlds/text_rows.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathreel::worlds {
namespace {

/// `text` from its first line that is not blank to its last.
std::string_view without_blank_ends(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  if (first == std::string_view::npos) {
    return {};
  }
  const std::size_t begin = text.rfind('\n', first) + 1;
  return text.substr(0, text.find('\n', text.find_last_not_of(" \t\n"))).substr(begin);
}

std::vector<TextRow> cut_into_rows(std::string_view text, char separator, const Location& where) {
  // A map's header and blank lines come on top of its rows.
  if (std::count(text.begin(), text.end(), separator) > 2 * max_rows) {
    throw InputError(where, "this has too many rows; the limit is " + with_commas(max_rows));
  }
  std::vector<TextRow> rows;
  if (!text.empty()) {
    for (const std::string_view line : split(text, separator)) {
      rows.push_back({line, where, false});
    }
  }
  return rows;
}

/// The lines of `where`'s source from its line on; none if it has no source.
std::vector<std::string_view> source_lines_from(const Location& where) {
  std::vector<std::string_view> lines;
  if (!where.source || where.line < 1) {
    return lines;
  }
  std::string_view rest = where.source->text;
  for (int line = 1; !rest.empty() && lines.size() <= 2 * max_rows; ++line) {
    const std::size_t end = std::min(rest.find('\n'), rest.size());
    if (line >= where.line) {
      lines.push_back(rest.substr(0, end));
    }
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return lines;
}

}  // namespace

Location TextRow::at(std::size_t characters) const {
  return {where.source, where.line, where.column + (verbatim ? static_cast<int>(characters) : 0)};
}

Location TextRow::at(std::string_view part) const {
  return at(count_characters(text.substr(0, static_cast<std::size_t>(part.data() - text.data()))));
}

std::vector<TextRow> rows_of(const std::shared_ptr<const Source>& source) {
  const std::string_view text = without_blank_ends(source->text);
  std::vector<TextRow> rows = cut_into_rows(text, '\n', {source});
  int line =
      rows.empty() ? 0 : static_cast<int>(std::count(source->text.data(), text.data(), '\n'));
  for (TextRow& row : rows) {
    row = {row.text, {source, ++line, 1}};
  }
  return rows;
}

std::vector<TextRow> rows_of(std::string_view text, const Location& where, bool slashes) {
  text = without_blank_ends(text);
  const bool one_line = text.find('\n') == std::string_view::npos;
  std::vector<TextRow> rows = cut_into_rows(text, one_line && slashes ? '/' : '\n', where);
  const std::vector<std::string_view> lines = source_lines_from(where);
  std::size_t line = 0;
  while (line < lines.size() && trim(lines[line]).empty()) {
    ++line;
  }
  for (TextRow& row : rows) {
    if (line >= lines.size()) {
      break;
    }
    // A block's rows end their lines; a single line stands whole somewhere in its own.
    const std::size_t offset = lines[line].rfind(one_line ? text : row.text);
    if (offset == std::string_view::npos) {
      break;
    }
    const std::size_t within =
        one_line ? static_cast<std::size_t>(row.text.data() - text.data()) : 0;
    row.where.line += static_cast<int>(line);
    row.where.column =
        1 + static_cast<int>(count_characters(lines[line].substr(0, offset + within)));
    row.verbatim = true;
    line += one_line ? 0 : 1;
  }
  return rows;
}

}  // namespace pathreel::worlds
