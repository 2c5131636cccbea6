#include "paint/scene_context.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace pathreel::paint {
namespace {

constexpr int least_type = 12;

/// Below 1080p text shrinks more slowly than the frame, which drops detail instead.
int sized_for(Size frame, int full, int base, int least) {
  const double scale = std::min(frame.width, frame.height) / 1080.0;
  const double size = scale >= 1 ? full * scale : base + (full - base) * scale;
  return std::max(least, static_cast<int>(std::lround(size)));
}

/// A figure has the proportions of a frame half its size, whose least type is then 7 pt.
Metrics metrics_on_paper(Size frame, double text_scale) {
  constexpr int zoom = story::PrintSize::least_type / least_type;
  Metrics metrics = metrics_for({frame.width / zoom, frame.height / zoom});
  for (int* size : {&metrics.small, &metrics.body, &metrics.heading, &metrics.title}) {
    *size = std::max(zoom * least_type, static_cast<int>(std::lround(*size * zoom * text_scale)));
  }
  for (int* length : {&metrics.margin, &metrics.gap, &metrics.radius}) {
    *length *= zoom;
  }
  return metrics;
}

}  // namespace

Metrics metrics_for(Size frame) {
  return {.small = sized_for(frame, 18, 6, least_type),
          .body = sized_for(frame, 22, 5, least_type),
          .heading = sized_for(frame, 28, 5, 13),
          .title = sized_for(frame, 44, 6, 15),
          .margin = sized_for(frame, 16, 0, 3) * 2,
          .gap = sized_for(frame, 8, 0, 2) * 2,
          .radius = sized_for(frame, 12, 1, 3)};
}

Metrics metrics_for(const story::Storyboard& storyboard, const story::Scene& scene) {
  const Size frame = storyboard.size;
  if (storyboard.print_size) {
    return metrics_on_paper(frame, scene.look.text_scale);
  }
  Metrics metrics = metrics_for(frame);
  const bool searches = scene.show == story::Show::search;
  if (searches && (storyboard.for_phone || scene.look.layout == story::Layout::explain)) {
    metrics.small = sized_for(frame, 24, 2, least_type);
    metrics.body = sized_for(frame, 26, 2, least_type);
    metrics.heading = sized_for(frame, 32, 2, 13);
  }
  const double scale = scene.look.text_scale * (searches && storyboard.for_phone ? 1.25 : 1);
  for (int* size : {&metrics.small, &metrics.body, &metrics.heading, &metrics.title}) {
    *size = std::max(least_type, static_cast<int>(std::lround(*size * scale)));
  }
  return metrics;
}

std::string frame_in_words(const story::Storyboard& storyboard) {
  return storyboard.print_size
             ? storyboard.print_size->text
             : fmt::format("{} × {}", storyboard.size.width, storyboard.size.height);
}

bool is_handed_over(const SceneContext& context, const timeline::Moment& moment,
                    std::size_t panel) {
  return moment.handover != 0 &&
         panel < (moment.handover < 0 ? context.places.before : context.places.after).size();
}

bool hides_results(const timeline::Moment& moment) {
  return moment.question && moment.question->unanswered && !moment.question->about_next;
}

Rect rect_between(Rect from, Rect to, double share) {
  const auto part = [share](int a, int b) {
    return a + static_cast<int>(std::lround((b - a) * share));
  };
  return {part(from.x, to.x), part(from.y, to.y), part(from.width, to.width),
          part(from.height, to.height)};
}

void add_all(canvas::Picture& picture, const canvas::Picture& part) {
  picture.items.insert(picture.items.end(), part.items.begin(), part.items.end());
}

}  // namespace pathreel::paint
