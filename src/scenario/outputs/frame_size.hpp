#pragma once

#include <optional>
#include <string>

#include "base/error.hpp"
#include "base/value.hpp"
#include "storyboard/storyboard.hpp"

namespace pathreel::scenario {

/// The value of `video.size`.
struct FrameSize {
  Size pixels{1920, 1080};
  std::optional<story::PrintSize> on_paper{};

  /// In one spelling, which reads back as the same size: "1920x1080" or "3.3in x 2in".
  [[nodiscard]] std::string text() const;
  bool operator==(const FrameSize&) const = default;
};

/// Two sides in pixels, or two lengths with their units. One stands for a square.
FrameSize read_frame_size(const Value& value, Errors& errors);

}  // namespace pathreel::scenario
