#include "worlds/grid/maps/map_file.hpp"

namespace pathreel::worlds {

// Each is defined beside its reader in this folder or below it.
const MapFormat* picture_format();
const MapFormat* moving_ai_format();
const MapFormat* scen_format();
const MapFormat* ros_format();
const MapFormat* pacman_format();
const MapFormat* text_maze_format();

namespace {

const MapFormat& format_of(const MapFile& map) {
  const MapFormat* format = find_map_format(head_of(map.file.path));
  return format != nullptr ? *format : *text_maze_format();
}

}  // namespace

const MapFormat* find_map_format(const FileHead& head) {
  for (const MapFormat* format : {picture_format(), moving_ai_format(), scen_format(), ros_format(),
                                  pacman_format(), text_maze_format()}) {
    if (format->recognises(head)) {
      return format;
    }
  }
  return nullptr;
}

LoadedMap read_map_file(const MapFile& map) {
  const MapFormat& format = format_of(map);
  if (map.row && !format.takes_row) {
    throw InputError(map.row_where, "'row' goes only with a Moving AI file; remove it");
  }
  if (!map.legend.empty() && !format.takes_legend) {
    throw InputError(map.legend_where, "an image has no symbols to explain; remove the legend");
  }
  return format.read(map);
}

std::vector<std::filesystem::path> files_of(const MapFile& map) {
  std::vector<std::filesystem::path> files;
  if (const MapFormat& format = format_of(map); format.companions != nullptr) {
    // The fault is reported when the map is read.
    Errors ignored;
    gathering(ignored, [&] { files = format.companions(map); });
  }
  files.insert(files.begin(), map.file.path);
  return files;
}

Location whole_file(const std::filesystem::path& file) {
  return {std::make_shared<const Source>(Source{file.string(), {}})};
}

}  // namespace pathreel::worlds
