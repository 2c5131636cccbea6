#pragma once

#include <cstdint>

namespace pathreel {

/// sRGB with straight alpha. The default is transparent, which draws nothing.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;
  bool operator==(const Color&) const = default;
};

/// The opaque colour 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
          static_cast<std::uint8_t>(hex), 255};
}

}  // namespace pathreel
