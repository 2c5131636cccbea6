#include "encode/sound/speech_clip.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

#include "base/error.hpp"
#include "encode/sound/sound_mixer.hpp"
#include "encode/video_file.hpp"

namespace pathreel::encode {
namespace {

constexpr std::size_t wav_header_bytes = 44;
constexpr std::size_t level_window = sample_rate / 100;

std::vector<float> mono_samples(const std::filesystem::path& recording, double seconds) {
  std::vector<StereoSample> stereo(static_cast<std::size_t>(sample_at(seconds)));
  Resampler(recording).add_to(stereo);
  std::vector<float> mono(stereo.size());
  std::ranges::transform(stereo, mono.begin(),
                         [](const StereoSample& pair) { return (pair[0] + pair[1]) / 2; });
  return mono;
}

/// The mean square of each hundredth of a second.
std::vector<double> window_powers(std::span<const float> samples) {
  std::vector<double> powers;
  for (std::size_t at = 0; at + level_window <= samples.size(); at += level_window) {
    const std::span<const float> window = samples.subspan(at, level_window);
    powers.push_back(std::inner_product(window.begin(), window.end(), window.begin(), 0.0) /
                     level_window);
  }
  return powers;
}

void add_little_endian(std::string& bytes, std::uint32_t number, int width) {
  for (int byte = 0; byte < width; ++byte) {
    bytes += static_cast<char>(number >> (8 * byte));
  }
}

std::string wav_of(std::span<const float> samples, double gain) {
  const auto size = static_cast<std::uint32_t>(2 * samples.size());
  std::string wav = "RIFF";
  add_little_endian(wav, size + wav_header_bytes - 8, 4);
  wav += "WAVEfmt ";
  // The format takes 16 bytes: integers in one channel, two rates, and 2 bytes of 16 bits a sample.
  for (const std::uint32_t field :
       {16U, 0x1'0001U, unsigned{sample_rate}, 2U * sample_rate, 0x10'0002U}) {
    add_little_endian(wav, field, 4);
  }
  wav += "data";
  add_little_endian(wav, size, 4);
  for (const float sample : samples) {
    add_little_endian(wav, static_cast<std::uint32_t>(std::lround(sample * gain * 32767)), 2);
  }
  return wav;
}

}  // namespace

std::string levelled_wav(const std::filesystem::path& recording, const Location& named_at) {
  const double seconds = sound_seconds(recording, named_at);
  if (seconds > 60 * max_line_minutes) {
    throw InputError(named_at, fmt::format("the sound lasts over {} minutes", max_line_minutes));
  }
  const std::vector<float> samples = mono_samples(recording, seconds);
  std::vector<double> powers = window_powers(samples);
  const double loudest = powers.empty() ? 0 : std::ranges::max(powers);
  if (loudest < 1e-7) {
    throw InputError(named_at, "the sound is silent");
  }
  // Whatever is 30 dB below the loudest moment counts as silence, so a room's noise does.
  const auto is_quiet = [&](double power) { return power < loudest / 1000; };
  const std::ptrdiff_t first = std::ranges::find_if_not(powers, is_quiet) - powers.begin();
  const std::ptrdiff_t end =
      powers.rend() - std::find_if_not(powers.rbegin(), powers.rend(), is_quiet);
  // A little is kept on each side, for the soft sounds that begin and end a word.
  const std::size_t from = std::max<std::ptrdiff_t>(0, first - 3) * level_window;
  const std::size_t to = std::min(samples.size(), (end + 8) * level_window);
  const std::span<const float> kept = std::span(samples).subspan(from, to - from);

  std::erase_if(powers, is_quiet);
  const double level = std::sqrt(std::accumulate(powers.begin(), powers.end(), 0.0) /
                                 static_cast<double>(powers.size()));
  const auto [lowest, highest] = std::ranges::minmax(kept);
  // Speech comes to 20 dB below full scale, unless its peaks would then be clipped.
  return wav_of(kept, std::min(0.1 / level, 0.95 / std::max(-lowest, highest)));
}

double wav_seconds(std::uintmax_t bytes) {
  return static_cast<double>(bytes - wav_header_bytes) / 2 / sample_rate;
}

}  // namespace pathreel::encode
