#include "base/table_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"

namespace pathreel {
namespace {

constexpr int most_title_rows = 10;
/// As many as a spreadsheet has.
constexpr std::size_t most_table_columns = 16'384;

bool is_empty_field(const std::string& field) { return field.empty(); }

bool is_table_comment(std::string_view text) {
  return text.starts_with("# ") || text.starts_with("#\n") || text.starts_with("% ") ||
         text.starts_with("sep=");
}

/// The separator that the most of the first lines have.
char likeliest_separator(std::string_view text, char fallback) {
  const std::vector<std::string_view> lines = split(text.substr(0, 4096), '\n');
  char best = fallback;
  std::ptrdiff_t most = 0;
  for (const char separator : {'\t', ';', ',', '|'}) {
    const std::ptrdiff_t count = std::ranges::count_if(lines, [&](std::string_view line) {
      return !is_table_comment(line) && trim(line).find(separator) != std::string_view::npos;
    });
    if (count > most) {
      best = separator;
      most = count;
    }
  }
  return best;
}

}  // namespace

std::string column_name(std::string_view heading) {
  heading.remove_prefix(heading.starts_with('#') ? 1 : 0);
  return lower(trim(heading.substr(0, heading.find_first_of("(["))));
}

std::optional<std::size_t> find_column(const FieldRow& header, std::string_view names) {
  for (const std::string_view name : split_words(names)) {
    const auto found = std::ranges::find(header.fields, name, column_name);
    if (found != header.fields.end()) {
      return found - header.fields.begin();
    }
  }
  return std::nullopt;
}

TableReader::TableReader(std::shared_ptr<const Source> source, char fallback)
    : source_(std::move(source)),
      rest_(source_->text),
      separator_(likeliest_separator(rest_, fallback)) {}

void TableReader::skip_blanks() {
  while (rest_.starts_with(' ') || (rest_.starts_with('\t') && separator_ != '\t')) {
    rest_.remove_prefix(1);
  }
}

std::string TableReader::read_field() {
  std::string field;
  skip_blanks();
  for (bool again = false; rest_.starts_with('"'); again = true) {
    const std::size_t close = rest_.find('"', 1);
    if (close == std::string_view::npos) {
      throw InputError({source_, line_}, "a quote on this line is never closed; close it");
    }
    const std::string_view quoted = rest_.substr(1, close - 1);
    field.append(again ? "\"" : "").append(quoted);
    line_ += static_cast<int>(std::ranges::count(quoted, '\n'));
    rest_.remove_prefix(close + 1);
  }
  const auto ends_field = [this](char letter) { return letter == separator_ || letter == '\n'; };
  const std::string_view plain(rest_.begin(), std::ranges::find_if(rest_, ends_field));
  rest_.remove_prefix(plain.size());
  return std::string(trim(field.empty() ? plain : std::string_view(field.append(plain))));
}

std::optional<FieldRow> TableReader::next() {
  while (!rest_.empty()) {
    ++line_;
    if (rest_.front() == '\n') {
      rest_.remove_prefix(1);
      continue;
    }
    check_interrupt();
    FieldRow row{{}, line_};
    row.fields.reserve(4);
    if (is_table_comment(rest_)) {
      rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
    }
    for (bool more = true; more; rest_.remove_prefix(rest_.empty() ? 0 : 1)) {
      if (row.fields.size() == most_table_columns) {
        throw InputError(
            {source_, row.line},
            fmt::format("this row has more than {} fields; put each row on a line of its own",
                        with_commas(most_table_columns)));
      }
      row.fields.push_back(read_field());
      more = rest_.starts_with(separator_);
    }
    if (separator_ == ' ' && row.fields.back().empty()) {
      row.fields.pop_back();
    }
    if (!std::ranges::all_of(row.fields, is_empty_field)) {
      return row;
    }
  }
  return std::nullopt;
}

std::optional<FieldRow> TableReader::skip_to_header(bool (*is_header)(const FieldRow&)) {
  TableReader ahead = *this;
  for (int skipped = 0; skipped <= most_title_rows; ++skipped) {
    std::optional<FieldRow> row = ahead.next();
    if (row && is_header(*row)) {
      *this = ahead;
      while (row->fields.back().empty()) {
        row->fields.pop_back();
      }
      return row;
    }
  }
  return std::nullopt;
}

std::size_t TableReader::lines_left() const {
  std::size_t lines = 0;
  for (std::size_t at = 0; at < rest_.size(); ++at) {
    lines += rest_[at] != '\n' && (at == 0 || rest_[at - 1] == '\n') ? 1 : 0;
  }
  return lines;
}

void TableReader::check_width(const FieldRow& row, std::size_t width) const {
  const auto counts = [&] {
    return fmt::format("this row has {} and the table {}", counted(std::ssize(row.fields), "field"),
                       counted(static_cast<std::int64_t>(width), "column"));
  };
  if (row.fields.size() < width) {
    throw InputError(
        {source_, row.line},
        counts() + (trim(rest_).empty() ? "; the file may be cut off" : "; fill it in"));
  }
  if (!std::ranges::all_of(std::span(row.fields).subspan(width), is_empty_field)) {
    throw InputError({source_, row.line},
                     counts() + "; put a field in quotes if it holds the separator");
  }
}

std::string with_decimal_point(const std::string& field) {
  const std::size_t comma = field.find(',');
  const bool could_part_thousands = comma + 4 == field.size() && !field.starts_with("0,");
  if (comma != std::string::npos && !could_part_thousands) {
    std::string pointed = field;
    pointed[comma] = '.';
    return parse_number(pointed) ? pointed : field;
  }
  return field;
}

}  // namespace pathreel
