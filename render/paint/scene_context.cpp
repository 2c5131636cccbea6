#include "paint/scene_context.hpp"

#include <algorithm>
#include <cmath>

namespace pathreel::paint {

Metrics metrics_for(Size frame) {
  const double scale = std::min(frame.width, frame.height) / 1080.0;
  // Below 1080p text shrinks more slowly than the frame, which drops detail instead.
  const auto sized = [scale](int full, int base, int least) {
    const double size = scale >= 1 ? full * scale : base + (full - base) * scale;
    return std::max(least, static_cast<int>(std::lround(size)));
  };
  return {.small = sized(18, 6, 12),
          .body = sized(22, 5, 12),
          .heading = sized(28, 5, 13),
          .title = sized(44, 6, 15),
          .margin = sized(16, 0, 3) * 2,
          .gap = sized(8, 0, 2) * 2,
          .radius = sized(12, 1, 3)};
}

bool hides_results(const timeline::Moment& moment) {
  return moment.question && moment.question->unanswered && !moment.question->about_next;
}

void add_all(canvas::Picture& picture, const canvas::Picture& part) {
  picture.items.insert(picture.items.end(), part.items.begin(), part.items.end());
}

}  // namespace pathreel::paint
