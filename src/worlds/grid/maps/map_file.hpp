#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "base/input_file.hpp"
#include "worlds/grid/maps/loaded_map.hpp"
#include "worlds/grid/maps/map_legend.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::worlds {

/// `grid.file`, with the keys that say how to read it.
struct MapFile {
  NamedFile file;
  MapLegend legend;  ///< On top of the format's own symbols.
  Location legend_where;
  std::optional<std::int64_t> row;
  Location row_where;
};

struct MapFormat {
  bool (*recognises)(const FileHead& head) = nullptr;
  LoadedMap (*read)(const MapFile& map) = nullptr;
  /// The files that `read` opens besides the named one.
  std::vector<std::filesystem::path> (*companions)(const MapFile& map) = nullptr;
  bool takes_legend = false;
  bool takes_row = false;
};

/// The format that recognises the file, or null.
const MapFormat* find_map_format(const FileHead& head);

/// A file that no format recognises is read as a text maze.
LoadedMap read_map_file(const MapFile& map);
/// As many of the files that reading opens as can be told.
std::vector<std::filesystem::path> files_of(const MapFile& map);

/// Stands for a whole file in a message.
Location whole_file(const std::filesystem::path& file);

}  // namespace pathreel::worlds
