#include "worlds/grid/maps/mazes/line_maze.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/grid/maps/drawn_map.hpp"

namespace pathreel::worlds {
namespace {

// The box-drawing characters, by the arms that they have.
constexpr std::string_view arm_right = "─━═┌┏╔╒╓╭└┗╚╘╙╰├┣╠╞╟┬┳╦╤╥┴┻╩╧╨┼╋╬╪╫╶╺";
constexpr std::string_view arm_down = "│┃║┌┏╔╒╓╭┐┓╗╕╖╮├┣╠╞╟┤┫╣╡╢┬┳╦╤╥┼╋╬╪╫╷╻";
constexpr std::string_view other_arms = "┘┛╝╛╜╯╴╸╵╹";

bool is_among(std::string_view symbols, std::string_view symbol) {
  return symbols.find(symbol) != std::string_view::npos;
}

/// Editors trim the spaces of a gap in the right wall, so short rows are filled up again.
std::vector<SymbolRow> padded_symbols(std::span<const TextRow> rows, const Location& where) {
  std::size_t width = 0;
  for (const TextRow& row : rows) {
    width =
        std::max(width, count_characters(row.text.substr(0, row.text.find_last_not_of(' ') + 1)));
  }
  checked_size(static_cast<std::int64_t>(width), std::ssize(rows), where);
  std::vector<SymbolRow> symbols;
  for (const TextRow& row : rows) {
    symbols.push_back(symbols_of({first_characters(row.text, width), row.where, row.verbatim}));
    symbols.back().symbols.resize(width, " ");
  }
  return symbols;
}

/// Where two rows in a row have more than upright lines, each is a row of posts, and rooms lie
/// between them.
void add_room_rows(std::vector<SymbolRow>& rows) {
  const auto has_posts = [](const SymbolRow& row) {
    return std::ranges::any_of(row.symbols, [](std::string_view symbol) {
      return !is_among("│┃║", symbol) &&
             (is_among(arm_right, symbol) || is_among(arm_down, symbol) ||
              is_among(other_arms, symbol));
    });
  };
  if (std::ranges::adjacent_find(rows, [&](const SymbolRow& upper, const SymbolRow& lower) {
        return has_posts(upper) && has_posts(lower);
      }) == rows.end()) {
    return;
  }
  checked_size(std::ssize(rows.front().symbols), 2 * std::ssize(rows) - 1, rows.front().line.where);
  std::vector<SymbolRow> spread;
  for (const SymbolRow& row : rows) {
    spread.insert(spread.end(), 2, row);
    for (std::string_view& symbol : spread.back().symbols) {
      symbol = is_among(arm_down, symbol) ? "│" : " ";
    }
  }
  spread.pop_back();
  rows = std::move(spread);
}

/// The same for columns.
void add_room_columns(std::vector<SymbolRow>& rows) {
  const auto has_upright_pair = [](const SymbolRow& row) {
    return std::ranges::adjacent_find(row.symbols, [](auto left, auto right) {
             return is_among(arm_down, left) && is_among(arm_down, right);
           }) != row.symbols.end();
  };
  if (std::ranges::none_of(rows, has_upright_pair)) {
    return;
  }
  checked_size(2 * std::ssize(rows.front().symbols) - 1, std::ssize(rows), rows.front().line.where);
  for (SymbolRow& row : rows) {
    std::vector<std::string_view> spread;
    for (const std::string_view symbol : row.symbols) {
      spread.insert(spread.end(), {symbol, is_among(arm_right, symbol) ? "─" : " "});
    }
    spread.pop_back();
    row.symbols = std::move(spread);
  }
}

/// An underscore is a room with a wall below it, so each row but the first makes two.
std::vector<SymbolRow> with_floors_apart(const std::vector<SymbolRow>& rows) {
  checked_size(std::ssize(rows.front().symbols), 2 * std::ssize(rows) - 1, rows.front().line.where);
  std::vector<SymbolRow> spread;
  std::vector<bool> has_bar(rows.front().symbols.size());
  for (const SymbolRow& row : rows) {
    for (std::size_t x = 0; x < has_bar.size(); ++x) {
      has_bar[x] = has_bar[x] || row.symbols[x] == "|";
    }
  }
  const auto left =
      static_cast<std::size_t>(std::find(has_bar.begin(), has_bar.end(), true) - has_bar.begin());
  for (const SymbolRow& row : rows) {
    if (!spread.empty()) {
      spread.push_back(row);
      std::ranges::replace(spread.back().symbols, std::string_view("_"), std::string_view(" "));
    }
    spread.push_back(row);
    for (std::size_t x = 0; x < has_bar.size(); ++x) {
      // A post that no bar touches is often left blank between two underscores.
      const bool joins = x > left && (x - left) % 2 == 0 && x + 1 < has_bar.size() &&
                         row.symbols[x - 1] == "_" && row.symbols[x + 1] == "_";
      spread.back().symbols[x] = has_bar[x] || joins || row.symbols[x] == "_" ? "|" : " ";
    }
  }
  return spread;
}

/// Whether the text has `needed`, and otherwise only `allowed`.
bool is_made_of(std::string_view text, std::string_view needed, const std::string& allowed) {
  return is_among(text, needed) && text.find_first_not_of(allowed) == std::string_view::npos;
}

}  // namespace

std::optional<LoadedMap> read_line_maze(std::span<const TextRow> rows, MapLegend usual,
                                        const MapLegend& given, const Location& where) {
  if (rows.size() < 2 || trim(rows.front().text).empty()) {
    return std::nullopt;
  }
  const std::string_view top = trim(rows.front().text);
  const std::string post(first_symbol(top));
  const bool barred =
      std::ranges::any_of(rows, [](const TextRow& row) { return is_among(row.text, "|"); });
  const bool posts = barred && is_among("+oO.*", post) && is_made_of(top, "-", post + "- SGABE");
  const bool underscores = barred && !given.contains("_") && is_made_of(top, "_", "_ ");
  const bool boxes =
      (is_among(arm_right, post) || is_among(arm_down, post)) && !given.contains(post);
  if (!posts && !underscores && !boxes) {
    return std::nullopt;
  }
  std::vector<SymbolRow> symbols = padded_symbols(rows, where);
  if (boxes) {
    for (const std::string_view lines : {arm_right, arm_down, other_arms}) {
      define(usual, lines, "wall");
    }
    add_room_rows(symbols);
    add_room_columns(symbols);
  } else if (underscores) {
    define(usual, "|", "wall");
    symbols = with_floors_apart(symbols);
  } else {
    define(usual, post + "-|", "wall");
  }
  LoadedMap map = read_symbol_rows(symbols, overlaid(std::move(usual), given), where);
  map.in_lines = true;
  return map;
}

}  // namespace pathreel::worlds
