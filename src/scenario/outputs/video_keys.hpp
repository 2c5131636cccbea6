#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/error.hpp"
#include "base/value.hpp"
#include "scenario/outputs/frame_size.hpp"
#include "scenario/outputs/output_formats.hpp"

namespace pathreel::scenario {

/// The `duration`, `speed` and `clock` of a `video` mapping. At most one of the first two is set.
struct PaceKeys {
  std::optional<double> duration;
  std::optional<double> speed;
  std::optional<bool> own_clocks;
  /// Whether it sets the length.
  [[nodiscard]] bool given() const { return duration || speed; }
};

/// Checks the `video` keys of one level, which may be null, and gives their pace.
PaceKeys read_pace(const Value& video, Errors& errors);

/// Whether the `video` keys of one level change nothing about how a file is encoded.
bool sets_only_pace(const Value& video);

/// The keys of `video` among an output's.
Value video_keys_of(const Value& output);

/// What a file is encoded with.
struct Encoding {
  FrameSize size;
  double fps = 0;
  story::Quality quality = story::Quality::standard;
  std::optional<std::uint64_t> max_size;
  bool recipe = true;
  bool for_phone = false;
  bool operator==(const Encoding&) const = default;
};

/// Fills checked `video` keys from their preset and the format, and adjusts what the format cannot
/// take. `file` names the output in notices.
Encoding read_encoding(const Value& video, const FormatInfo& format, std::string_view file,
                       Notices& notices);

/// Writes the size, frame rate and quality that an output has into its mapping.
void fill_defaults(Value& output, const Value& top_video);

/// Undoes `fill_defaults`, so that a preset or a draft can still change a resolved scenario.
void forget_filled_defaults(Value& document);

}  // namespace pathreel::scenario
