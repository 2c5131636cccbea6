#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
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

  std::string title;
  std::string recipe;  ///< Text of any length without NUL. Stored in an MP4, unless empty.
  std::vector<story::TimedText> chapters;
  std::vector<story::TimedText> subtitles;
  std::vector<Sound> sounds;
};

/// Encodes MP4, WebM, GIF or WebP. The caller commits the file.
void encode_video(const VideoSpec& film, story::Format format, OutputFile& file, Notices& notices);

/// The bytes of a PNG.
std::string to_png(const Frame& frame);

std::string to_srt(const std::vector<story::TimedText>& subtitles);
std::string to_vtt(const std::vector<story::TimedText>& subtitles);
/// Lines such as "0:00 Title", with a warning if YouTube would not take them.
std::string to_chapter_list(const std::vector<story::TimedText>& chapters, Notices& notices);

/// A recording's length. One that is missing or unreadable is an InputError at `named_at`.
double sound_seconds(const std::filesystem::path& file, const Location& named_at);
/// The recipe that an MP4 carries, if any. A file that is no MP4 is an InputError.
std::optional<std::string> read_recipe(const std::filesystem::path& file);

}  // namespace pathreel::encode
