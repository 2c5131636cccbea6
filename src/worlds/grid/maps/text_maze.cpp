#include "worlds/grid/maps/text_file.hpp"

namespace pathreel::worlds {
namespace {

bool is_text_maze(const FileHead& head) {
  // A scenario has a colon after each key.
  return head.extension == ".maze" ||
         (head.extension == ".txt" && head.text.find(':') == std::string::npos);
}

Map read_text_maze(const MapFile& map) {
  Legend legend = standard_legend();
  define(legend, "X%@+-|█", "wall");
  define(legend, "A", "start");
  define(legend, "BE", "goal");
  return read_symbol_file(map, legend);
}

}  // namespace

const MapFormat* text_maze_format() {
  static constexpr MapFormat format{is_text_maze, read_text_maze, nullptr, true};
  return &format;
}

}  // namespace pathreel::worlds
