#include "worlds/grid/maps/images/image.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/input_file.hpp"
#include "base/text.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/grid_limits.hpp"
#include "worlds/grid/maps/mazes/maze_frame.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::string_view png_signature = "\x89PNG";
constexpr std::string_view jpeg_signature = "\xFF\xD8\xFF";

bool is_picture(const FileHead& head) {
  return std::ranges::count(split_words(".png .jpg .jpeg .bmp .pgm"), head.extension) > 0 ||
         head.text.starts_with(png_signature) || head.text.starts_with(jpeg_signature);
}

/// ROS saves three greys: occupied, unknown and free.
bool has_ros_greys(const GreyImage& image) {
  const auto is_saved = [](std::uint8_t grey) {
    return grey == 0 || grey == ros_unknown_grey || grey >= 254;
  };
  return std::ranges::all_of(image.greys, is_saved) &&
         std::ranges::count(image.greys, ros_unknown_grey) > 0 &&
         std::ranges::max(image.greys) > ros_unknown_grey;
}

LoadedMap read_picture(const MapFile& file) {
  std::array<bool, 256> light{};
  std::fill(light.begin() + 128, light.end(), true);
  const GreyImage image = read_image(file.file, Greys::as_seen);
  LoadedMap map = map_of(image, light);
  if (has_ros_greys(image)) {
    note_unknown_floor(image, "if this is a ROS map, give its YAML file instead", map);
  } else {
    find_picture_ends(map);
  }
  return map;
}

}  // namespace

GreyImage read_image(const NamedFile& file, Greys greys) {
  const std::string bytes = read_bytes(file.path, max_map_file_bytes, file.where);
  const Location where = whole_file(file.path);
  if (bytes.starts_with(png_signature)) {
    return greys == Greys::as_seen ? decode_png(bytes, where)
                                   : decode_with_libav(bytes, "PNG", greys, where);
  }
  if (bytes.starts_with(jpeg_signature) || bytes.starts_with("BM")) {
    return decode_with_libav(bytes, bytes.starts_with("BM") ? "BMP" : "JPEG", greys, where);
  }
  if (bytes.starts_with("P5") || bytes.starts_with("P2")) {
    return decode_pgm(bytes, where);
  }
  throw InputError(where, "this is not a PNG, JPEG, BMP or PGM image; save it as one");
}

LoadedMap map_of(const GreyImage& image, const std::array<bool, 256>& open) {
  LoadedMap map;
  map.where = image.where;
  map.in_pixels = true;
  map.grid.width = image.size.width;
  map.grid.height = image.size.height;
  map.grid.terrains = {wall_terrain(), plain_terrain()};
  map.grid.cells = image.greys;
  for (std::uint8_t& cell : map.grid.cells) {
    cell = open[cell] ? 1 : 0;
  }
  for (const trace::Node pixel : image.transparent) {
    map.grid.cells[pixel] = 0;
  }
  return map;
}

void note_unknown_floor(const GreyImage& image, std::string_view cure, LoadedMap& map) {
  for (trace::Node cell = 0; cell < image.greys.size(); ++cell) {
    if (image.greys[cell] == ros_unknown_grey && !map.grid.is_wall(cell)) {
      map.unknown.push_back(cell);
    }
  }
  if (!map.unknown.empty()) {
    map.warnings.push_back(
        fmt::format("grey {}, in which ROS saves unknown space, is floor here ({}); {}",
                    ros_unknown_grey, counted(std::ssize(map.unknown), "cell"), cure));
  }
}

const MapFormat* picture_format() {
  static constexpr MapFormat format{is_picture, read_picture};
  return &format;
}

}  // namespace pathreel::worlds
