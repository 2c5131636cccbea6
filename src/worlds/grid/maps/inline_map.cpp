#include "worlds/grid/maps/inline_map.hpp"

#include "worlds/grid/maps/drawn_map.hpp"

namespace pathreel::worlds {
namespace {

std::vector<Row> listed_rows(const Value& list) {
  std::vector<Row> rows;
  for (const Value& item : list.items) {
    if (!item.is_scalar()) {
      throw InputError(item.where.source ? item.where : list.where,
                       "each row of the map must be text; put it in quotes, as in \"#S..G#\"");
    }
    rows.push_back({item.text, item.where, false});
  }
  return rows;
}

}  // namespace

Map read_inline_map(const Member& map, const Legend& legend) {
  if (map.value.is_list()) {
    return read_drawn_map(listed_rows(map.value), legend, map.where);
  }
  if (map.value.is_map()) {
    throw InputError(map.where,
                     "the map must be rows of symbols; write 'map: |' with the rows below");
  }
  return read_drawn_map(rows_of(map.value.text, map.value.where, !legend.contains("/")), legend,
                        map.where);
}

}  // namespace pathreel::worlds
