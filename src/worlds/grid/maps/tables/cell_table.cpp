#include "worlds/grid/maps/tables/cell_table.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::string_view blank_cell = " ";

std::string_view unquoted_cell(std::string_view cell) {
  cell = trim(cell);
  if (cell.size() >= 2 && cell.front() == cell.back() && (cell[0] == '"' || cell[0] == '\'')) {
    cell = trim(cell.substr(1, cell.size() - 2));
  }
  return cell.empty() ? blank_cell : cell;
}

bool can_be_cell(std::string_view cell) {
  return count_characters(cell) == 1 || number_symbol(cell).has_value();
}

bool is_blank_cell(std::string_view cell) { return cell == blank_cell; }

bool is_blank_row(const SymbolRow& row) { return std::ranges::all_of(row.symbols, is_blank_cell); }

/// Blank rows and columns are left over from a spreadsheet, unless blanks are this table's floor.
void drop_blank_lines(std::vector<SymbolRow>& table) {
  std::erase_if(table, [](const SymbolRow& row) { return trim(row.line.text).empty(); });
  std::vector<bool> used;
  bool has_other_floor = false;
  for (const SymbolRow& row : table) {
    used.resize(std::max(used.size(), row.symbols.size()));
    for (std::size_t x = 0; x < row.symbols.size(); ++x) {
      used[x] = used[x] || !is_blank_cell(row.symbols[x]);
      has_other_floor = has_other_floor || row.symbols[x] == "." || number_symbol(row.symbols[x]);
    }
  }
  if (!has_other_floor) {
    return;
  }
  std::vector<SymbolRow> kept;
  for (const SymbolRow& row : table) {
    if (is_blank_row(row)) {
      continue;
    }
    kept.push_back({row.line, {}});
    for (std::size_t x = 0; x < row.symbols.size(); ++x) {
      if (used[x] && is_blank_cell(row.symbols[x])) {
        return;
      }
      if (used[x]) {
        kept.back().symbols.push_back(row.symbols[x]);
      }
    }
  }
  table = std::move(kept);
}

std::optional<std::vector<SymbolRow>> split_at(std::span<const TextRow> rows, char separator) {
  const auto parted = std::ranges::count_if(rows, [separator](const TextRow& row) {
    return trim(row.text).find(separator) != std::string_view::npos;
  });
  const auto filled =
      std::ranges::count_if(rows, [](const TextRow& row) { return !trim(row.text).empty(); });
  if (2 * parted <= filled || (separator == '\t' && filled < 2)) {
    return std::nullopt;
  }
  std::ptrdiff_t separators = 0;
  for (const TextRow& row : rows) {
    separators = std::max(separators, std::ranges::count(row.text, separator));
  }
  check_extent(static_cast<std::size_t>(separators), rows);
  std::vector<SymbolRow> table;
  std::int64_t cells_over_words = 0;
  for (const TextRow& row : rows) {
    // Excel's own first line names the separator.
    if (table.empty() && row.text.starts_with("sep=")) {
      continue;
    }
    table.push_back({row, split(row.text, separator)});
    for (std::string_view& cell : table.back().symbols) {
      cell = unquoted_cell(cell);
      cells_over_words += can_be_cell(cell) ? 1 : -1;
    }
  }
  drop_blank_lines(table);
  return cells_over_words > 0 && !table.empty() ? std::optional(std::move(table)) : std::nullopt;
}

/// Spaces part the cells if every symbol stands alone, and some other symbol is the floor.
std::optional<std::vector<SymbolRow>> split_at_spaces(std::span<const TextRow> rows) {
  std::vector<SymbolRow> table;
  bool has_floor = false;
  bool single_spaces = true;
  bool even = true;
  std::size_t widest = 0;
  for (const TextRow& row : rows) {
    std::vector<std::string_view> cells = split_words(row.text);
    if (cells.empty()) {
      continue;
    }
    std::ranges::transform(cells, cells.begin(), unquoted_cell);
    if (cells.size() < 2 || !std::ranges::all_of(cells, can_be_cell)) {
      return std::nullopt;
    }
    if (cells.size() > widest) {
      widest = cells.size();
      check_extent(widest, rows);
    }
    has_floor = has_floor || std::ranges::any_of(cells, [](std::string_view cell) {
                  return std::string_view("#X%@+|█SGABE$mw").find(cell) == std::string_view::npos;
                });
    single_spaces = single_spaces && trim(row.text).find("  ") == std::string_view::npos;
    even = even && (table.empty() || cells.size() == table.front().symbols.size());
    table.push_back({row, std::move(cells)});
  }
  // Without a floor symbol, it takes a full block of symbols to tell a table from a drawing.
  const bool packed = single_spaces && even && table.size() > 1 && table[0].symbols.size() > 2;
  return (has_floor && (even || single_spaces)) || packed ? std::optional(std::move(table))
                                                          : std::nullopt;
}

/// Where the floor is a space too, the table shows by a full first row and blank odd columns.
std::optional<std::vector<SymbolRow>> even_columns(std::span<const TextRow> rows) {
  const std::size_t width = split_words(rows.front().text).size();
  if (rows.size() < 3 || width < 3) {
    return std::nullopt;
  }
  check_extent(width, rows);
  std::vector<SymbolRow> table;
  for (const TextRow& row : rows) {
    const std::vector<std::string_view> symbols = symbols_of(row).symbols;
    table.push_back({row, {}});
    for (std::size_t x = 0; x < symbols.size(); ++x) {
      if (x % 2 == 0 && x < 2 * width) {
        table.back().symbols.push_back(symbols[x]);
      } else if (!is_blank_cell(symbols[x])) {
        return std::nullopt;
      }
    }
    if (is_blank_row(table.back())) {
      return std::nullopt;
    }
    table.back().symbols.resize(width, blank_cell);
  }
  return table;
}

bool counts_up(std::span<const std::string_view> cells) {
  const std::int64_t first = cells.empty() ? -1 : parse_integer(cells.front()).value_or(-1);
  std::int64_t next = first;
  return (first == 0 || first == 1) && std::ranges::all_of(cells, [&next](std::string_view cell) {
           return parse_integer(cell) == next++;
         });
}

}  // namespace

std::optional<std::vector<SymbolRow>> split_table(std::span<const TextRow> rows,
                                                  const MapLegend& given) {
  for (const char separator : {';', ',', '\t'}) {
    if (!given.contains(std::string(1, separator))) {
      if (auto table = split_at(rows, separator)) {
        return table;
      }
    }
  }
  if (rows.empty() || given.contains(" ")) {
    return std::nullopt;
  }
  auto table = split_at_spaces(rows);
  return table ? table : even_columns(rows);
}

bool drop_numbering(std::vector<SymbolRow>& table) {
  if (table.size() < 2 || table.front().symbols.empty()) {
    return false;
  }
  const std::span<const std::string_view> top = table.front().symbols;
  std::vector<std::string_view> left;
  for (const SymbolRow& row : std::span(table).subspan(1)) {
    left.push_back(row.symbols.empty() ? blank_cell : row.symbols.front());
  }
  const bool both = is_blank_cell(top.front()) && counts_up(top.subspan(1)) && counts_up(left);
  // A short row of small numbers may well be cells.
  if (!both && (top.size() < 4 || top.front() != "0" || !counts_up(top))) {
    return false;
  }
  table.erase(table.begin());
  for (SymbolRow& row : table) {
    row.symbols.erase(row.symbols.begin(), row.symbols.begin() + (both ? 1 : 0));
  }
  return true;
}

}  // namespace pathreel::worlds
