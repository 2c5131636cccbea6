#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "base/geometry.hpp"
#include "storyboard/output.hpp"

namespace pathreel::scenario {

enum class Medium : std::uint8_t {
  video,
  animation,  ///< Small, and it loops.
  frames,
  still,
  words,  ///< Text that goes with a video.
  record,
};

struct FormatInfo {
  std::string_view extension;
  story::Format format;
  Medium medium;
  std::string_view summary;
};

std::span<const FormatInfo> formats();

/// The format for a file's name, in any letter case, or null.
const FormatInfo* format_of(std::string_view name);

struct Preset {
  std::string_view name;
  Size size;
  double fps;
  story::Quality quality;
  std::optional<std::uint64_t> max_size;
  std::string_view summary;
  bool for_phone = false;
};

std::span<const Preset> presets();

}  // namespace pathreel::scenario
