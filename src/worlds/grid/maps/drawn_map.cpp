#include "worlds/grid/maps/drawn_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/grid_limits.hpp"

namespace pathreel::worlds {
namespace {

/// Past this many faults of one kind, the file is more likely not a map at all.
constexpr std::size_t most_map_faults = 5;

std::string_view without_trailing_space(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t") + 1);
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
                 least[y] == 0
                     ? "this row of the map is blank; remove it, or fill it with '.'"
                     : fmt::format("this row has {} where the map is {} wide; make every "
                                   "row the same length",
                                   counted(static_cast<std::int64_t>(least[y]), "cell"), usual));
    }
  }
  errors.throw_if_any();
  return widest;
}

std::string unknown_symbol(std::string_view symbol) {
  if (symbol == "\t") {
    return "the map holds a tab, whose width is unknown; use spaces or '.'";
  }
  if (symbol == no_break_space) {
    return "the map holds a no-break space; use a plain space or '.'";
  }
  if (symbol == "0") {
    return "'0' is not a symbol of the map; for zeros and ones add legend: {0: floor, 1: wall}";
  }
  return fmt::format("{} is not a symbol of the map; give it a meaning, as in legend: {{{}: wall}}",
                     in_quotes(symbol), json_string(symbol));
}

std::string symbol_that_marks(const MapLegend& legend, Mark mark, std::string_view usual) {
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
    map_.start_symbol = symbol_that_marks(legend, Mark::start, "S");
    map_.goal_symbol = symbol_that_marks(legend, Mark::goal, "G");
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

  LoadedMap finish() && {
    errors_.throw_if_any();
    return std::move(map_);
  }

 private:
  std::uint8_t look_up(std::string_view symbol, const TextRow& row, Point cell) {
    const auto entry = legend_->find(symbol);
    if (entry == legend_->end()) {
      fault(symbol, row.at(cell.x), unknown_symbol(symbol));
      return 0;
    }
    const Meaning& meaning = entry->second;
    const std::uint8_t index = terrain_index(map_.grid, meaning.terrain);
    if (meaning.mark == Mark::start && map_.start) {
      fault(symbol, row.at(cell.x),
            fmt::format("a second start; the first is at {}, and a map has only one",
                        cell_name(map_.start->typed)));
    } else if (meaning.mark == Mark::start) {
      map_.start = GivenCell{cell, row.at(cell.x), "the start"};
    } else if (meaning.mark == Mark::goal && map_.goals.size() == max_goals) {
      throw InputError(row.at(cell.x),
                       "there are too many goals; the limit is " + with_commas(max_goals));
    } else if (meaning.mark == Mark::goal) {
      map_.goals.push_back({cell, row.at(cell.x), "the goal"});
    } else if (symbol.size() == 1) {
      plain_ascii_[static_cast<unsigned char>(symbol.front())] = index;
    }
    return index;
  }

  /// Each symbol is reported once.
  void fault(std::string_view symbol, const Location& where, std::string message) {
    if (faulty_.insert(symbol).second) {
      errors_.add(where, std::move(message));
    }
    if (++faults_ > 10'000 || faulty_.size() == most_map_faults) {
      errors_.throw_if_any();
    }
  }

  const MapLegend* legend_;
  LoadedMap map_;
  std::array<int, 256> plain_ascii_{};  ///< The terrain of a byte that marks nothing, or -1.
  std::set<std::string_view> faulty_;
  int faults_ = 0;
  Errors errors_;
};

}  // namespace

LoadedMap read_drawn_map(std::span<const TextRow> rows, const MapLegend& legend,
                         const Location& where) {
  if (rows.empty()) {
    throw InputError(where, "the map has no rows; draw one such as S..#..G");
  }
  const Size size = checked_size(static_cast<std::int64_t>(common_width(rows)),
                                 static_cast<std::int64_t>(rows.size()), where);
  DrawnMapReader reader(legend, size, where);
  for (int y = 0; y < size.height; ++y) {
    check_interrupt();
    reader.read_row(rows[y], y);
  }
  return std::move(reader).finish();
}

}  // namespace pathreel::worlds
