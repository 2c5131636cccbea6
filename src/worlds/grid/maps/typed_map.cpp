#include "worlds/grid/maps/typed_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/grid/maps/mazes/line_maze.hpp"
#include "worlds/grid/maps/mazes/maze_frame.hpp"
#include "worlds/grid/maps/tables/cell_table.hpp"
#include "worlds/grid/maps/tables/list_table.hpp"

namespace pathreel::worlds {
namespace {

/// In bytes. A row of any table within the limits is shorter.
constexpr std::size_t longest_typed_row = 1'000'000;

/// The one or two numbers of a line that could give a map's size; otherwise none.
std::vector<std::int64_t> size_numbers(std::string_view line) {
  std::string text(line.substr(0, 100));
  std::ranges::replace_if(
      text, [](char c) { return c == ',' || c == ';' || c == 'x'; }, ' ');
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : split_words(text)) {
    numbers.push_back(word.starts_with('0') ? 0 : parse_integer(word).value_or(0));
  }
  const bool fit =
      std::ranges::all_of(numbers, [](auto side) { return side > 0 && side <= max_rows; });
  return fit && numbers.size() <= 2 ? numbers : std::vector<std::int64_t>{};
}

Size size_of_typed(std::span<const TextRow> rows, const MapLegend& given) {
  if (const auto table = split_table(rows, given)) {
    return {static_cast<int>(table->front().symbols.size()), static_cast<int>(table->size())};
  }
  const std::string_view top = rows.front().text;
  return {static_cast<int>(count_characters(top.substr(0, top.find_last_not_of(' ') + 1))),
          static_cast<int>(rows.size())};
}

/// The rows below a line, or two, that give the map's sides in either order.
std::span<const TextRow> below_size(std::span<const TextRow> rows, const MapLegend& given) {
  std::vector<std::int64_t> sides;
  for (std::size_t lines = 1; lines <= 2 && lines < rows.size(); ++lines) {
    const std::vector<std::int64_t> numbers = size_numbers(rows[lines - 1].text);
    sides.insert(sides.end(), numbers.begin(), numbers.end());
    if (numbers.empty() || sides.size() > 2) {
      break;
    }
    std::span<const TextRow> rest = rows.subspan(lines);
    while (rest.size() > 1 && trim(rest.front().text).empty()) {
      rest = rest.subspan(1);
    }
    const Size size = size_of_typed(rest, given);
    const auto [least, most] = std::ranges::minmax(sides);
    // In a map this narrow, the line is as likely a row of costs.
    if (size.width > 2 && least == std::min(size.width, size.height) &&
        most == std::max(size.width, size.height)) {
      return rest;
    }
    const bool as_wide_as_map = std::cmp_equal(count_characters(rows.front().text), size.width) &&
                                !split_table(rest, given);
    if (size.width > 2 && numbers.size() == 2 && !as_wide_as_map) {
      throw InputError(rows.front().where,
                       fmt::format("this line gives the sides {} and {}, and the map below it is "
                                   "{}x{}; make them agree, or remove the line",
                                   sides[0], sides[1], size.width, size.height));
    }
  }
  return rows;
}

/// Editors trim the spaces of a gap in the right wall. That is safe to undo in a maze that is all
/// walls and spaces, where the gaps are the only ends.
std::optional<LoadedMap> read_trimmed_maze(std::span<const TextRow> rows, const MapLegend& legend,
                                           const Location& where) {
  const std::string_view top = rows.empty() ? "" : trim(rows.front().text);
  const std::string drawn = top.empty() ? "" : std::string(first_symbol(top)) + " ";
  const std::size_t width = top.empty() ? 0 : count_characters(rows.front().text);
  const auto is_bare = [&](const TextRow& row) {
    return row.text.find_first_not_of(drawn) == std::string_view::npos &&
           count_characters(row.text) <= width;
  };
  const auto is_short = [&](const TextRow& row) { return count_characters(row.text) < width; };
  if (!std::ranges::all_of(rows, is_bare) || std::ranges::none_of(rows, is_short)) {
    return std::nullopt;
  }
  checked_size(static_cast<std::int64_t>(width), std::ssize(rows), where);
  std::vector<SymbolRow> padded;
  for (const TextRow& row : rows) {
    padded.push_back(symbols_of(row));
    padded.back().symbols.resize(width, " ");
  }
  LoadedMap maze = read_symbol_rows(padded, legend, where);
  find_text_ends(maze, true);
  return maze.start ? std::optional(std::move(maze)) : std::nullopt;
}

/// Numbers cannot mark the ends, so those of a map of numbers are chosen.
void allow_chosen_ends(LoadedMap& map) {
  if (!map.start && map.goals.empty()) {
    map.start_symbol.clear();
    map.goal_symbol.clear();
  }
}

}  // namespace

LoadedMap read_table_map(std::vector<SymbolRow> table, const MapLegend& legend,
                         const Location& where) {
  const bool numbered = drop_numbering(table);
  LoadedMap map = read_symbol_rows(table, legend, where);
  if (numbered) {
    map.notes.emplace_back(
        "the table's first row numbers its columns, so it is not part of the map");
  }
  find_text_ends(map, false);
  if (std::ranges::all_of(table, [](const SymbolRow& row) {
        return std::ranges::all_of(row.symbols,
                                   [](auto cell) { return number_symbol(cell).has_value(); });
      })) {
    allow_chosen_ends(map);
  }
  return map;
}

LoadedMap read_typed_map(std::span<const TextRow> rows, const MapLegend& usual,
                         const MapLegend& given, const Location& where) {
  const MapLegend legend = overlaid(usual, given);
  if (auto list = given.contains("[") ? std::nullopt : split_list(rows)) {
    return read_table_map(std::move(*list), legend, where);
  }
  for (const TextRow& row : rows) {
    if (row.text.size() > longest_typed_row) {
      check_extent(count_characters(row.text), rows);
    }
  }
  rows = below_size(rows, given);
  if (auto maze = read_line_maze(rows, usual, given, where)) {
    find_text_ends(*maze, true);
    return std::move(*maze);
  }
  if (auto table = split_table(rows, given)) {
    return read_table_map(std::move(*table), legend, where);
  }
  if (auto maze = read_trimmed_maze(rows, legend, where)) {
    return std::move(*maze);
  }
  LoadedMap map = read_drawn_map(rows, legend, where);
  find_text_ends(map, rows.front().text.starts_with(' '));
  if (std::ranges::all_of(rows, [](const TextRow& row) {
        return trim(row.text).find_first_not_of("0123456789") == std::string_view::npos;
      })) {
    allow_chosen_ends(map);
  }
  return map;
}

FileMatch match_table(const FileHead& head) {
  if (head.extension == ".yaml" || head.extension == ".yml" ||
      head.text.find('\0') != std::string::npos) {
    return FileMatch::no;
  }
  std::vector<TextRow> rows = rows_of(head.text, {}, false);
  // A JSON scenario has lists too, but only after a key.
  if (const auto list = std::ranges::find_if(rows, opens_list); list != rows.end()) {
    const std::string_view before(rows.front().text.data(),
                                  list->text.data() + list->text.find('['));
    const bool keyed = head.extension != ".py" && before.find(':') != std::string_view::npos;
    return keyed || head.text.find('{') != std::string::npos ? FileMatch::no : FileMatch::likely;
  }
  // A title or a size may come first.
  const std::size_t skipped = rows.size() > 2 && !split_table(rows, {}) ? 1 : 0;
  const auto table = split_table(std::span(rows).subspan(skipped), {});
  if (!table) {
    return FileMatch::no;
  }
  std::set<std::string> symbols;
  std::size_t cells = 0;
  for (const SymbolRow& row : *table) {
    for (const std::string_view cell : row.symbols) {
      symbols.insert(number_symbol(cell).value_or(std::string(cell)));
      ++cells;
    }
  }
  // Tiles all differ, and a list of pairs or triples is narrow.
  const bool repeats = 2 * symbols.size() <= cells;
  const bool wide = table->back().symbols.size() > 3;
  const bool bits = symbols == std::set<std::string>{"0", "1"};
  return symbols.contains("#") || symbols.contains(".") || bits || (repeats && wide)
             ? FileMatch::likely
             : FileMatch::possible;
}

}  // namespace pathreel::worlds
