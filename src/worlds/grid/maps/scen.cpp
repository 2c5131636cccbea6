#include "worlds/grid/maps/scen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "worlds/grid/maps/moving_ai.hpp"

namespace pathreel::worlds {
namespace {

bool is_scen(const FileHead& head) { return head.extension == ".scen"; }

LoadedMap read_scen(const MapFile& scen) {
  const std::vector<ScenRow> rows = read_scen_file(scen.file.path, scen.file.where);
  const std::size_t index = chosen_row(rows, scen);
  LoadedMap map = read_moving_ai_cells({rows[index].map, rows[index].where}, scen.legend);
  take_ends(rows[index], map);
  if (!scen.row && rows.size() > 1) {
    map.notes.push_back(fmt::format("took row {} of {}, the longest; grid.row picks another",
                                    index + 1, rows.size()));
  }
  return map;
}

std::vector<std::filesystem::path> scen_companions(const MapFile& scen) {
  const std::vector<ScenRow> rows = read_scen_file(scen.file.path, scen.file.where);
  return {rows[chosen_row(rows, scen)].map};
}

}  // namespace

std::size_t chosen_row(const std::vector<ScenRow>& rows, const MapFile& map) {
  if (!map.row) {
    const auto shorter = [](const ScenRow& a, const ScenRow& b) { return a.length < b.length; };
    return static_cast<std::size_t>(std::max_element(rows.begin(), rows.end(), shorter) -
                                    rows.begin());
  }
  if (*map.row > static_cast<std::int64_t>(rows.size())) {
    throw InputError(map.row_where,
                     fmt::format("there is no row {}; the .scen file's rows run from 1 to {}",
                                 *map.row, rows.size()));
  }
  return static_cast<std::size_t>(*map.row - 1);
}

void take_ends(const ScenRow& row, LoadedMap& map) {
  if (row.size != Size{map.grid.width, map.grid.height}) {
    throw InputError(
        row.where, fmt::format("this row is for a map of {}x{}, and the map is {}x{}; use the map "
                               "that came with this file",
                               row.size.width, row.size.height, map.grid.width, map.grid.height));
  }
  map.start = GivenCell{row.start, row.where, "the start"};
  map.goals = {{row.goal, row.where, "the goal"}};
}

const MapFormat* scen_format() {
  static constexpr MapFormat format{is_scen, read_scen, scen_companions, true, true};
  return &format;
}

}  // namespace pathreel::worlds
