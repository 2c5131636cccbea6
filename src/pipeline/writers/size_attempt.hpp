#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "storyboard/output.hpp"

namespace pathreel::pipeline {

/// The settings that decide a video's size.
struct SizeAttempt {
  bool effects = true;
  int compression = 0;
  double fps = 30;
  Size size;
};

SizeAttempt first_attempt(const story::Output& output);

/// What to try after `last` came to `bytes`, over the output's `max_size`: fewer effects first,
/// then fewer frames, then fewer pixels. Empty when nothing is left to give up.
std::optional<SizeAttempt> smaller_attempt(const story::Output& output, const SizeAttempt& last,
                                           std::uint64_t bytes);

/// What an attempt gives up, as "fades and frame rate (25 to 10 fps)".
std::string given_up(const story::Output& output, const SizeAttempt& attempt);

}  // namespace pathreel::pipeline
