#include "paint/card.hpp"

#include "paint/text.hpp"

namespace pathreel::paint {

canvas::Box card_box(const Stage& stage, Rect rect) {
  return {rect, stage.theme.panel, static_cast<double>(stage.metrics.radius)};
}

Size pill_size(const Stage& stage, std::string_view text, int size) {
  const int padding = size <= 13 ? size * 2 / 5 : size * 3 / 5;
  return {text_width(stage, text, {size, canvas::Weight::bold}) + 2 * padding,
          (size <= 13 ? size * 2 / 3 : size * 5 / 6) * 2};
}

Color pill_tint(Color tone, Color ground) { return style::mix(ground, tone, 0.16); }

void add_pill(canvas::Picture& picture, const Stage& stage, const std::string& text, Point top_left,
              int size, Color tone, Color ground) {
  const Size room = pill_size(stage, text, size);
  const Color tint = pill_tint(tone, ground);
  picture.add(
      canvas::Box{{top_left.x, top_left.y, room.width, room.height}, tint, room.height / 2.0});
  picture.add(on_middle(stage, text, {top_left.x + room.width / 2, top_left.y + room.height / 2},
                        {size, canvas::Weight::bold}, style::legible(tone, tint),
                        canvas::Align::centre));
}

}  // namespace pathreel::paint
