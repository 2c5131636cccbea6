#include "worlds/grid/maps/drawn_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/grid/maps/unknown_symbols.hpp"

namespace pathreel::worlds {
namespace {

/// Past this many faults of one kind, the file is more likely not a map at all.
constexpr std::size_t most_map_faults = 5;

std::string_view without_trailing_space(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string ragged_row(std::size_t cells, std::size_t width) {
  return fmt::format("this row has {} where the map is {} wide; make every row the same length",
                     counted(static_cast<std::int64_t>(cells), "cell"), width);
}

/// The width that all rows have, once trailing spaces are taken as floor or as nothing.
std::size_t common_width(std::span<const TextRow> rows) {
  std::vector<std::size_t> least;
  for (const TextRow& row : rows) {
    least.push_back(count_characters(without_trailing_space(row.text)));
  }
  const auto fits = [&](std::size_t y, std::size_t width) {
    return least[y] == width || (least[y] < width && count_characters(rows[y].text) >= width);
  };
  const std::size_t widest = *std::max_element(least.begin(), least.end());
  std::map<std::size_t, int> votes;
  std::size_t usual = least.front();
  bool ragged = false;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    ragged = ragged || !fits(y, widest);
    const int so_far = least[y] > 0 ? ++votes[least[y]] : 0;
    usual = so_far > votes[usual] ? least[y] : usual;
  }
  Errors errors;
  for (std::size_t y = 0, faults = 0; ragged && y < rows.size() && faults < most_map_faults; ++y) {
    if (!fits(y, usual)) {
      ++faults;
      errors.add(rows[y].at(std::min(least[y], usual)),
                 least[y] == 0 ? "this row of the map is blank; remove it, or fill it with '.'"
                               : ragged_row(least[y], usual));
    }
  }
  errors.throw_if_any();
  return widest;
}

/// The place of a symbol in its line, or of the line if the symbol was not typed there.
Location place_of(std::string_view symbol, const TextRow& row) {
  const std::less<> before;
  const bool typed = !before(symbol.data(), row.text.data()) &&
                     before(symbol.data(), row.text.data() + row.text.size());
  return typed ? row.at(symbol) : row.where;
}

std::string symbol_that_marks(const MapLegend& legend, MapEnd mark, std::string_view usual) {
  std::string found;
  for (const auto& [symbol, meaning] : legend) {
    if (meaning.mark == mark && (found.empty() || symbol == usual)) {
      found = symbol;
    }
  }
  return found;
}

class DrawnMapReader {
 public:
  DrawnMapReader(const MapLegend& legend, Size size, const Location& where) : legend_(&legend) {
    map_.grid.width = size.width;
    map_.grid.height = size.height;
    map_.grid.terrains = {wall_terrain()};
    map_.grid.cells.reserve(static_cast<std::size_t>(size.width) * size.height);
    map_.start_symbol = symbol_that_marks(legend, MapEnd::start, "S");
    map_.goal_symbol = symbol_that_marks(legend, MapEnd::goal, "G");
    map_.where = where;
    plain_ascii_.fill(-1);
  }

  void read_row(const TextRow& row, int y) {
    std::string_view rest = row.text;
    for (int x = 0; x < map_.grid.width; ++x) {
      const int known = plain_ascii_[static_cast<unsigned char>(rest.front())];
      const std::string_view symbol = known >= 0 ? rest.substr(0, 1) : first_symbol(rest);
      map_.grid.cells.push_back(known >= 0 ? static_cast<std::uint8_t>(known)
                                           : look_up(symbol, row, {x, y}));
      rest.remove_prefix(symbol.size());
    }
  }

  void read_row(const SymbolRow& row, int y) {
    for (int x = 0; x < map_.grid.width; ++x) {
      const std::string_view symbol = row.symbols[x];
      const int known =
          symbol.size() == 1 ? plain_ascii_[static_cast<unsigned char>(symbol[0])] : -1;
      map_.grid.cells.push_back(known >= 0 ? static_cast<std::uint8_t>(known)
                                           : look_up(symbol, row.line, {x, y}));
    }
  }

  LoadedMap finish() && {
    report_faults();
    return std::move(map_);
  }

 private:
  [[nodiscard]] std::optional<Meaning> meaning_of(const std::string& symbol) const {
    if (const auto entry = legend_->find(symbol); entry != legend_->end()) {
      return entry->second;
    }
    const std::optional<trace::Cost> cost = symbol.size() > 1 ? cell_cost(symbol) : std::nullopt;
    return cost ? std::optional(Meaning{{*cost}}) : std::nullopt;
  }

  std::uint8_t look_up(std::string_view typed, const TextRow& row, Point cell) {
    const std::optional<std::string> number = number_symbol(typed);
    const std::string symbol = number.value_or(std::string(typed));
    const std::optional<Meaning> meaning = meaning_of(symbol);
    if (!meaning) {
      note_unknown(symbol, typed, row);
      return 0;
    }
    has_wall_ = has_wall_ || meaning->terrain.cost == 0;
    if (number && rival_of_zero_ != "1") {
      rival_of_zero_ = symbol;
    }
    const std::uint8_t index = terrain_index(map_.grid, meaning->terrain);
    if (meaning->mark != MapEnd::none) {
      mark(meaning->mark, cell, place_of(typed, row));
    } else if (typed.size() == 1) {
      plain_ascii_[static_cast<unsigned char>(typed.front())] = index;
    }
    return index;
  }

  void mark(MapEnd end, Point cell, const Location& where) {
    if (end == MapEnd::start && map_.start) {
      errors_.add(where, fmt::format("a second start; the first is at {}, and a map has only one",
                                     cell_name(map_.start->typed)));
      report_faults();
    } else if (end == MapEnd::start) {
      map_.start = GivenCell{cell, where, "the start"};
    } else if (map_.goals.size() == max_goals) {
      throw InputError(where, "there are too many goals; the limit is " + with_commas(max_goals));
    } else {
      map_.goals.push_back({cell, where, "the goal"});
    }
  }

  void note_unknown(const std::string& symbol, std::string_view typed, const TextRow& row) {
    const auto seen = std::ranges::find(unknown_, symbol, &UnknownSymbol::symbol);
    if (seen != unknown_.end()) {
      seen->repeated = true;
    } else if (unknown_.size() == most_map_faults) {
      report_faults();
    } else {
      unknown_.push_back({symbol, place_of(typed, row)});
    }
  }

  void report_faults() {
    if (!unknown_.empty()) {
      errors_.add(unknown_.front().where,
                  question_about(unknown_, map_, has_wall_ ? "" : rival_of_zero_));
    }
    errors_.throw_if_any();
  }

  const MapLegend* legend_;
  LoadedMap map_;
  std::array<int, 256> plain_ascii_{};  ///< The terrain of a byte that marks nothing, or -1.
  std::vector<UnknownSymbol> unknown_;
  bool has_wall_ = false;
  std::string rival_of_zero_;
  Errors errors_;
};

template <class Row>
LoadedMap read_rows_of_width(std::span<const Row> rows, std::size_t width, const MapLegend& legend,
                             const Location& where) {
  if (rows.empty()) {
    throw InputError(where, "the map has no rows; draw one such as S..#..G");
  }
  const Size size = checked_size(static_cast<std::int64_t>(width), std::ssize(rows), where);
  DrawnMapReader reader(legend, size, where);
  for (int y = 0; y < size.height; ++y) {
    check_interrupt();
    reader.read_row(rows[y], y);
  }
  return std::move(reader).finish();
}

}  // namespace

LoadedMap read_drawn_map(std::span<const TextRow> rows, const MapLegend& legend,
                         const Location& where) {
  return read_rows_of_width(rows, rows.empty() ? 0 : common_width(rows), legend, where);
}

void check_extent(std::size_t width, std::span<const TextRow> rows) {
  const auto height =
      std::ranges::count_if(rows, [](const TextRow& row) { return !trim(row.text).empty(); });
  if (width > 0 && height > 0) {
    checked_size(static_cast<std::int64_t>(width), height, rows.front().where);
  }
}

SymbolRow symbols_of(const TextRow& row) {
  SymbolRow cut{row, {}};
  for (std::string_view rest = row.text; !rest.empty();
       rest.remove_prefix(cut.symbols.back().size())) {
    cut.symbols.push_back(first_symbol(rest));
  }
  return cut;
}

LoadedMap read_symbol_rows(std::span<const SymbolRow> rows, const MapLegend& legend,
                           const Location& where) {
  std::map<std::size_t, int> votes;
  std::size_t width = 0;
  for (const SymbolRow& row : rows) {
    const int so_far = ++votes[row.symbols.size()];
    width = so_far > votes[width] ? row.symbols.size() : width;
  }
  for (const SymbolRow& row : rows) {
    if (row.symbols.size() != width) {
      throw InputError(row.line.where, ragged_row(row.symbols.size(), width));
    }
  }
  return read_rows_of_width(rows, width, legend, where);
}

}  // namespace pathreel::worlds
