#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "base/color.hpp"
#include "base/error.hpp"
#include "base/frame.hpp"
#include "base/output_file.hpp"
#include "storyboard/output.hpp"
#include "storyboard/timed_text.hpp"

namespace pathreel::encode {

inline constexpr int max_sound_hours = 12;
inline constexpr int max_compression = 3;

/// A recording that starts at `start` seconds and is cut off at `end`.
struct Sound {
  std::filesystem::path file;
  double start = 0;
  double end = 0;
};

/// A moving picture to encode.
struct VideoSpec {
  Size size;  ///< Even, for MP4 and WebM.
  double fps = 30;
  std::int64_t frame_count = 0;
  /// Makes any frame, quickest in rising order. Called on the caller's thread.
  std::function<Frame(std::int64_t)> frame;
  /// Told how many frames are encoded. May be empty.
  std::function<void(std::int64_t)> progress;

  story::Quality quality = story::Quality::standard;
  int compression = 0;  ///< From 0 to 3: ever smaller and coarser, to meet a `max_size`.
  int threads = 1;
  std::vector<Color> key_colors;  ///< Kept exactly by a palette.
  bool has_alpha = false;         ///< Some of its frames have. Only a WebP can hold them.

  std::string title;
  std::string recipe;  ///< Text of any length without NUL. Stored in an MP4, unless empty.
  std::vector<story::TimedText> chapters;
  std::vector<std::int64_t> key_frames;  ///< Besides the chapters' and the regular ones.
  std::vector<story::TimedText> subtitles;
  std::vector<Sound> sounds;
  int sound_channels = 2;  ///< With 1, each of the sounds must be mono.
};

/// Encodes MP4, WebM, GIF or WebP. The caller commits the file.
void encode_video(const VideoSpec& video, story::Format format, OutputFile& file, Notices& notices);

// The rows of the table behind `encode_video`, which checks the video before it calls one.
void write_mp4(const VideoSpec& video, OutputFile& file, Notices& notices);
void write_webm(const VideoSpec& video, OutputFile& file, Notices& notices);
void write_gif(const VideoSpec& video, OutputFile& file, Notices& notices);
void write_webp(const VideoSpec& video, OutputFile& file, Notices& notices);

/// A recording's length. One that is missing or unreadable is an InputError at `named_at`.
double sound_seconds(const std::filesystem::path& file, const Location& named_at);

}  // namespace pathreel::encode
