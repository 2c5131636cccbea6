#include "encode/animation/color_table.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>

#include "base/interrupt.hpp"

namespace pathreel::encode {
namespace {

constexpr double samples_per_second = 2;
constexpr std::int64_t least_samples = 25;
constexpr std::int64_t most_samples = 240;
constexpr std::size_t most_candidates = 20'000;

using Histogram = std::unordered_map<std::uint32_t, std::int64_t>;

/// Squared, and weighted roughly as the eye weighs the channels.
int color_distance(std::uint32_t a, std::uint32_t b) {
  const auto squared = [&](unsigned shift) {
    const int step = static_cast<int>(a >> shift & 0xFFU) - static_cast<int>(b >> shift & 0xFFU);
    return step * step;
  };
  return 3 * squared(16) + 4 * squared(8) + 2 * squared(0);
}

void count_colors(const Frame& frame, const Rect& area, Histogram& histogram) {
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::uint32_t* row = &frame.pixels[static_cast<std::size_t>(y) * frame.size.width];
    for (int x = area.x, start = x; x < area.right(); start = x) {
      while (x < area.right() && row[x] == row[start]) {
        ++x;
      }
      histogram[row[start]] += x - start;
    }
  }
}

/// The colours of evenly spaced frames, the last among them, counted where they were drawn anew.
Histogram sample_colors(const VideoSpec& video) {
  const auto wanted = static_cast<std::int64_t>(video.frame_count / video.fps * samples_per_second);
  const auto samples = std::min(std::clamp(wanted, least_samples, most_samples), video.frame_count);
  const Rect whole{0, 0, video.size.width, video.size.height};
  Histogram histogram;
  for (std::int64_t i = 0; i < samples; ++i) {
    check_interrupt();
    const Frame frame = video.frame(i == 0 ? 0 : i * (video.frame_count - 1) / (samples - 1));
    for (const Rect& area : i == 0 ? std::span(&whole, 1) : frame.damage) {
      count_colors(frame, intersection(area, whole), histogram);
    }
  }
  return histogram;
}

struct Candidate {
  std::uint32_t color;
  std::int64_t count;
  std::int64_t distance;  ///< From the nearest colour chosen so far.
};

std::vector<Candidate> commonest(const Histogram& histogram) {
  std::vector<Candidate> candidates;
  candidates.reserve(histogram.size());
  for (const auto& [color, count] : histogram) {
    candidates.push_back({color, count, color_distance(0, 0xFFFFFF)});
  }
  std::sort(candidates.begin(), candidates.end(), [](const Candidate& a, const Candidate& b) {
    return a.count != b.count ? a.count > b.count : a.color < b.color;
  });
  candidates.resize(std::min(candidates.size(), most_candidates));
  return candidates;
}

}  // namespace

ColorTable::ColorTable(const VideoSpec& video, int limit) {
  std::vector<Candidate> candidates = commonest(sample_colors(video));
  const auto choose = [&](std::uint32_t color) {
    colors_.push_back(color);
    for (Candidate& one : candidates) {
      one.distance = std::min<std::int64_t>(one.distance, color_distance(one.color, color));
    }
  };
  // Key colours may not fill the last quarter, which the edges of text need.
  for (const Color& key : video.key_colors) {
    const std::uint32_t color = 0xFF000000U | key.red << 16U | key.green << 8U | key.blue;
    if (std::ssize(colors_) < limit - limit / 4 &&
        std::find(colors_.begin(), colors_.end(), color) == colors_.end()) {
      choose(color);
    }
  }
  // Taking the colour that is served worst, rather than averages, keeps flat areas exact.
  while (std::ssize(colors_) < limit) {
    const auto worst = std::max_element(candidates.begin(), candidates.end(), [](auto& a, auto& b) {
      return a.count * a.distance < b.count * b.distance;
    });
    if (worst->distance == 0) {
      break;
    }
    choose(worst->color);
  }
  known_.assign(std::size_t{1} << known_bits, nearest(0));
}

std::uint8_t ColorTable::nearest(std::uint32_t pixel) const {
  int best = std::numeric_limits<int>::max();
  for (int i = 0; i < static_cast<int>(colors_.size()); ++i) {
    best = std::min(best, color_distance(pixel, colors_[i]) << 8 | i);
  }
  return static_cast<std::uint8_t>(best);
}

}  // namespace pathreel::encode
