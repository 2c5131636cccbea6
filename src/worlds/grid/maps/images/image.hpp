#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "worlds/grid/maps/map_file.hpp"

namespace pathreel::worlds {

/// The grey in which ROS saves space that the robot never saw.
inline constexpr std::uint8_t ros_unknown_grey = 205;

struct GreyImage {
  Size size;
  std::vector<std::uint8_t> greys;  ///< Row by row; 0 is black.
  Location where;
  std::vector<trace::Node> transparent{};  ///< The pixels that are not fully opaque.
};

enum class Greys : std::uint8_t {
  as_seen,    ///< On white paper, and with a PNG's gamma applied.
  as_stored,  ///< The file's own numbers, with transparent pixels listed.
};

/// As it is seen.
GreyImage decode_png(std::string_view bytes, const Location& where);
/// Binary or plain.
GreyImage decode_pgm(std::string_view bytes, const Location& where);
/// A JPEG, a BMP or a PNG, without any gamma. `format` names it in messages.
GreyImage decode_with_libav(std::string_view bytes, std::string_view format, Greys greys,
                            const Location& where);
/// A PNG, a JPEG, a BMP or a PGM, whatever its name.
GreyImage read_image(const NamedFile& file, Greys greys);

/// A cell for each pixel, open where it is opaque and `open` holds for its grey.
LoadedMap map_of(const GreyImage& image, const std::array<bool, 256>& open);
/// Lists the open cells that have `ros_unknown_grey`, and warns of them, with the `cure`.
void note_unknown_floor(const GreyImage& image, std::string_view cure, LoadedMap& map);

}  // namespace pathreel::worlds
