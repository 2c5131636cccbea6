#include "paint/footer.hpp"

#include "canvas/image_file.hpp"
#include "paint/text.hpp"

namespace pathreel::paint {

std::vector<canvas::Shape> lay_out_footer(const Stage& stage, Rect& area) {
  const story::Look& look = stage.scene.look;
  std::vector<canvas::Shape> shapes;
  if (look.footer.empty() && look.logo.empty()) {
    return shapes;
  }
  const canvas::Font font{stage.metrics.small, canvas::Weight::medium};
  const int line = stage.type.line_height(font);
  const int height = look.logo.empty() ? line : std::max(line, stage.metrics.title);
  // It reaches half way into the margin, to cost the scene less.
  Rect strip{area.x, area.bottom() + stage.metrics.margin / 2 - height, area.width, height};
  area.height = strip.y - stage.metrics.gap - area.y;
  if (!look.logo.empty()) {
    const Size logo = canvas::image_size(look.logo, stage.scene.where);
    const int width =
        std::min((height * logo.width + logo.height - 1) / logo.height, strip.width / 3);
    shapes.emplace_back(canvas::Image{look.logo, {strip.right() - width, strip.y, width, height}});
    strip.width -= width + stage.metrics.gap;
  }
  if (!look.footer.empty()) {
    shapes.emplace_back(
        fit_text(stage, look.footer, strip, {.font = font, .color = stage.theme.muted}));
  }
  return shapes;
}

}  // namespace pathreel::paint
