#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "worlds/grid/maps/map_file.hpp"

namespace pathreel::worlds {

struct GreyImage {
  Size size;
  std::vector<std::uint8_t> greys;  ///< Row by row; 0 is black.
  Location where;
};

/// Transparent pixels count as white.
GreyImage decode_png(std::string_view bytes, const Location& where);
/// Binary or plain.
GreyImage decode_pgm(std::string_view bytes, const Location& where);
/// A PNG or a PGM, whatever its name.
GreyImage read_image(const NamedFile& file);

/// A cell for each pixel, open where `open` holds for its grey.
LoadedMap map_of(GreyImage image, const std::array<bool, 256>& open);

/// A picture of a maze: light is open, and two gaps in its border are the start and the goal.
LoadedMap read_maze_image(const MapFile& map);

}  // namespace pathreel::worlds
