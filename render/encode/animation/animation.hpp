#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "encode/video_file.hpp"

namespace pathreel::encode {

/// A format in which each picture is a patch on the one before, and has a delay of its own.
struct Animation {
  const char* name = nullptr;  ///< As in "a GIF".
  int ticks_per_second = 0;
  int least_delay = 0;  ///< The shortest that browsers honour.
  int most_delay = 0;
  /// Takes in the next frame, and returns the bounds of what it changed.
  std::function<Rect(const Frame&)> show;
  /// Starts a picture from that part of the frame just shown. An empty part changes nothing.
  std::function<void(const Rect&)> begin_picture;
  /// Ends it, once its delay is known.
  std::function<void(int delay)> end_picture;
};

/// Plays the video into an animation. A frame that changes nothing lengthens the picture before,
/// and the delays add up to the video's length.
void animate(const VideoSpec& video, const Animation& animation, Notices& notices);

/// The low `count` bytes of a number, least first.
std::string little_endian(std::uint64_t number, int count);

}  // namespace pathreel::encode
