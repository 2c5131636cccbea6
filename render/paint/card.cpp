#include "paint/card.hpp"

#include <algorithm>

#include "paint/text_fit.hpp"

namespace pathreel::paint {

canvas::Box card_box(const SceneContext& context, Rect rect) {
  return {rect, context.theme.panel, static_cast<double>(context.metrics.radius)};
}

int card_padding(const SceneContext& context) {
  return std::max(context.metrics.small / 2, context.metrics.gap * 7 / 8);
}

Size pill_size(const SceneContext& context, std::string_view text, int size) {
  const int padding = size <= 13 ? size * 2 / 5 : size * 3 / 5;
  return {text_width(context, text, {size, canvas::Weight::bold}) + 2 * padding,
          (size <= 13 ? size * 2 / 3 : size * 5 / 6) * 2};
}

Color pill_tint(Color tone, Color ground) { return style::mix(ground, tone, 0.16); }

void add_pill(canvas::Picture& picture, const SceneContext& context, const std::string& text,
              Point top_left, int size, Color tone, Color ground) {
  const Size room = pill_size(context, text, size);
  const Color tint = pill_tint(tone, ground);
  picture.add(
      canvas::Box{{top_left.x, top_left.y, room.width, room.height}, tint, room.height / 2.0});
  picture.add(on_middle(context, text, {top_left.x + room.width / 2, top_left.y + room.height / 2},
                        {size, canvas::Weight::bold}, style::legible(tone, tint),
                        canvas::Align::centre));
}

}  // namespace pathreel::paint
