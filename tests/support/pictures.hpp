#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "base/color.hpp"
#include "base/frame.hpp"
#include "canvas/picture.hpp"
#include "canvas/typesetter.hpp"

namespace pathreel::test {

/// Pixels that a test owns: 0xFFRRGGBB, row by row.
struct Bitmap {
  Size size;
  std::vector<std::uint32_t> pixels;

  [[nodiscard]] Color at(int x, int y) const { return rgb(pixels.at(y * size.width + x)); }
  bool operator==(const Bitmap&) const = default;
};

inline Bitmap copy_of(const Frame& frame) {
  return {frame.size, {frame.pixels.begin(), frame.pixels.end()}};
}

/// Drawn by a fresh rasteriser. Link pathreel_canvas.
Bitmap rasterise(const canvas::Picture& picture, canvas::Typesetter& typesetter);

/// For a person to look at. Link pathreel_canvas and pathreel_encode.
void save_png(const canvas::Picture& picture, canvas::Typesetter& typesetter,
              const std::filesystem::path& file);

}  // namespace pathreel::test
