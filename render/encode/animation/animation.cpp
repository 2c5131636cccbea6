#include "encode/animation/animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/interrupt.hpp"

namespace pathreel::encode {
namespace {

/// Which of a video's frames are shown and when, at a rate that the format can play. A frame that
/// is shown is a shot.
class FrameTimes {
 public:
  FrameTimes(const VideoSpec& video, const Animation& animation)
      : last_frame_(video.frame_count - 1),
        ticks_per_frame_(animation.ticks_per_second / video.fps),
        ticks_per_shot_(std::max<double>(ticks_per_frame_, animation.least_delay)),
        length_(std::max<std::int64_t>(std::llround(video.frame_count * ticks_per_frame_),
                                       animation.least_delay)),
        shots_(thinned() ? length_ / animation.least_delay : video.frame_count) {}

  [[nodiscard]] bool thinned() const { return ticks_per_shot_ > ticks_per_frame_; }
  [[nodiscard]] std::int64_t shots() const { return shots_; }

  /// Rounding each start, rather than each delay, keeps errors from adding up.
  [[nodiscard]] std::int64_t start(std::int64_t shot) const {
    return shot == shots_ ? length_ : std::llround(shot * ticks_per_shot_);
  }

  /// The last shot is always the last frame, which shows the result.
  [[nodiscard]] std::int64_t frame(std::int64_t shot) const {
    const auto due = static_cast<std::int64_t>(shot * (ticks_per_shot_ / ticks_per_frame_) + 1e-6);
    return shot + 1 == shots_ ? last_frame_ : std::min(due, last_frame_);
  }

 private:
  std::int64_t last_frame_;
  double ticks_per_frame_;
  double ticks_per_shot_;
  std::int64_t length_;
  std::int64_t shots_;
};

}  // namespace

void animate(const VideoSpec& video, const Animation& animation, Notices& notices) {
  const FrameTimes times(video, animation);
  if (times.thinned()) {
    notices.note(
        fmt::format("{} plays at most {} frames a second, so some of the {:g} are left out",
                    animation.name, animation.ticks_per_second / animation.least_delay, video.fps));
  }
  std::int64_t begun = 0;
  const auto end_at = [&](std::int64_t time) {
    // A wait too long for one delay goes on in pictures that change nothing.
    while (time - begun > animation.most_delay) {
      const int delay = animation.most_delay - animation.least_delay;
      animation.end_picture(delay);
      animation.begin_picture({});
      begun += delay;
    }
    animation.end_picture(static_cast<int>(time - begun));
    begun = time;
  };
  for (std::int64_t shot = 0; shot < times.shots(); ++shot) {
    check_interrupt();
    const Rect changed = animation.show(video.frame(times.frame(shot)));
    if (!changed.empty()) {
      if (shot > 0) {
        end_at(times.start(shot));
      }
      animation.begin_picture(changed);
    }
    if (video.progress) {
      video.progress(times.frame(shot) + 1);
    }
  }
  end_at(times.start(times.shots()));
}

std::string little_endian(std::uint64_t number, int count) {
  std::string bytes;
  for (int i = 0; i < count; ++i, number >>= 8U) {
    bytes += static_cast<char>(number);
  }
  return bytes;
}

}  // namespace pathreel::encode
