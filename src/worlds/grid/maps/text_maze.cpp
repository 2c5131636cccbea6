#include "base/input_file.hpp"
#include "base/text.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/grid/maps/drawn_map.hpp"
#include "worlds/grid/maps/map_file.hpp"

namespace pathreel::worlds {
namespace {

/// Reads a file that is nothing but rows of symbols: the format's own, and the scenario's on top.
LoadedMap read_symbol_file(const MapFile& map, const MapLegend& own_symbols) {
  const auto source = read_text(map.file.path, max_map_file_bytes, map.file.where);
  const std::vector<TextRow> rows = rows_of(source);
  return read_drawn_map(rows, overlaid(own_symbols, map.legend),
                        rows.empty() ? Location{source, 1, 1} : rows.front().where);
}

bool is_text_maze(const FileHead& head) {
  // A scenario has a colon after each key.
  return head.extension == ".maze" ||
         (head.extension == ".txt" && head.text.find(':') == std::string::npos);
}

LoadedMap read_text_maze(const MapFile& map) {
  MapLegend legend = standard_legend();
  define(legend, "X%@+-|█", "wall");
  define(legend, "A", "start");
  define(legend, "BE", "goal");
  return read_symbol_file(map, legend);
}

bool is_pacman_layout(const FileHead& head) {
  return head.extension == ".lay" ||
         (head.extension == ".txt" && trim(head.text).starts_with("%%%") &&
          head.text.find('P') != std::string::npos);
}

/// Every dot is a goal. Capsules and ghosts play no part in a search.
LoadedMap read_pacman_layout(const MapFile& map) {
  MapLegend legend;
  define(legend, "%", "wall");
  define(legend, " oG1234", "floor");
  define(legend, "P", "start");
  define(legend, ".", "goal");
  LoadedMap layout = read_symbol_file(map, legend);
  layout.grid.goal_order = GoalOrder::nearest;
  return layout;
}

}  // namespace

const MapFormat* text_maze_format() {
  static constexpr MapFormat format{is_text_maze, read_text_maze, nullptr, true};
  return &format;
}

const MapFormat* pacman_format() {
  static constexpr MapFormat format{is_pacman_layout, read_pacman_layout, nullptr, true};
  return &format;
}

}  // namespace pathreel::worlds
