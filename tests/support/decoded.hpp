#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "storyboard/timed_text.hpp"
#include "support/pictures.hpp"

// What the ffmpeg and ffprobe commands find in a file. Each throws if they complain of anything.

namespace pathreel::test {

/// Fields by ffprobe's names, such as `codec_name`, `pix_fmt` or `TAG:title`.
using Fields = std::map<std::string, std::string>;

struct Probed {
  Size size;
  std::int64_t frame_count = 0;  ///< Of a GIF, its pictures.
  double seconds = 0;            ///< When the last frame ends.
  std::vector<double> delays;    ///< How long each frame is shown, in seconds.
  Fields format;
  std::vector<Fields> streams;  ///< The picture is the first.
  std::vector<story::TimedText> chapters;
};

/// An MP4, WebM, GIF or PNG.
Probed probe(const std::filesystem::path& file);
/// A GIF's delays as stored, in hundredths of a second.
std::vector<int> gif_delays(const std::filesystem::path& file);

/// Every frame as RGB. Keep it to small files.
std::vector<Bitmap> decode_frames(const std::filesystem::path& file);
/// Frame `index`, counting from 0; a PNG is its own frame 0.
Bitmap decode_frame(const std::filesystem::path& file, std::int64_t index = 0);
/// An MP4's subtitle track, exactly as stored.
std::vector<story::TimedText> decode_subtitles(const std::filesystem::path& mp4);
/// The left channel at 48,000 samples a second.
std::vector<float> decode_sound(const std::filesystem::path& file);

/// In decibels over red, green and blue; infinite for equal pictures.
double psnr(const Bitmap& a, const Bitmap& b);
/// In decibels, of a video's frame against a PNG that is converted to BT.709 4:2:0.
double psnr_420(const std::filesystem::path& video, std::int64_t index,
                const std::filesystem::path& png);
/// The most by which two colours differ in any one channel.
int channel_gap(Color a, Color b);

}  // namespace pathreel::test
