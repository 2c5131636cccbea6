#include "worlds/grid/maps/map_file.hpp"

#include <array>
#include <fstream>

#include "base/text.hpp"

namespace pathreel::worlds {

// Each is defined in the file of its name.
const MapFormat* png_format();
const MapFormat* pgm_format();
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
  for (const MapFormat* format : {png_format(), pgm_format(), moving_ai_format(), scen_format(),
                                  ros_format(), pacman_format(), text_maze_format()}) {
    if (format->recognises(head)) {
      return format;
    }
  }
  return nullptr;
}

FileHead head_of(const std::filesystem::path& file) {
  FileHead head{lower(file.extension().string()), {}};
  std::error_code ignored;
  // Reading from a pipe would take the bytes from its real reader.
  if (!std::filesystem::is_regular_file(file, ignored)) {
    return head;
  }
  std::array<char, 8192> bytes{};
  std::ifstream stream(file, std::ios::binary);
  stream.read(bytes.data(), bytes.size());
  head.text.assign(bytes.data(), static_cast<std::size_t>(stream.gcount()));
  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    head.text.erase(0, head.text.starts_with(mark) ? mark.size() : 0);
  }
  std::erase(head.text, '\0');
  for (char& byte : head.text) {
    byte = byte == '\r' ? '\n' : byte;
  }
  return head;
}

Map read_map_file(const MapFile& map) {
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
