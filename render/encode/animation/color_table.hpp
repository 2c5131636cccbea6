#pragma once

#include <cstdint>
#include <vector>

#include "encode/video_file.hpp"

namespace pathreel::encode {

/// One set of colours for a whole video. A pixel always maps to the same one: there is no
/// dithering.
class ColorTable {
 public:
  /// Up to `limit` colours: the video's key colours, then those that best stand for its frames.
  ColorTable(const VideoSpec& video, int limit);

  /// 0xFFRRGGBB, all distinct.
  [[nodiscard]] const std::vector<std::uint32_t>& colors() const { return colors_; }

  /// The index of the nearest colour.
  std::uint8_t index_of(std::uint32_t pixel) {
    std::uint32_t& known = known_[pixel * 0x9E3779B1U >> (32 - known_bits)];
    if (known >> 8U != (pixel & 0xFFFFFFU)) {
      known = pixel << 8U | nearest(pixel);
    }
    return static_cast<std::uint8_t>(known);
  }

 private:
  static constexpr int known_bits = 16;

  [[nodiscard]] std::uint8_t nearest(std::uint32_t pixel) const;

  std::vector<std::uint32_t> colors_;
  std::vector<std::uint32_t> known_;  ///< A hash table of 0xRRGGBB with the index below it.
};

}  // namespace pathreel::encode
