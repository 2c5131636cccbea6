#include "worlds/grid/maps/text_file.hpp"

#include "base/input_file.hpp"
#include "worlds/grid/maps/drawn_map.hpp"
#include "worlds/limits.hpp"

namespace pathreel::worlds {

Map read_symbol_file(const MapFile& map, const Legend& own_symbols) {
  const auto source = read_text(map.file.path, max_map_file_bytes, map.file.where);
  const std::vector<Row> rows = rows_of(source);
  return read_drawn_map(rows, overlaid(own_symbols, map.legend),
                        rows.empty() ? Location{source, 1, 1} : rows.front().where);
}

}  // namespace pathreel::worlds
