#include "paint/node_colors.hpp"

#include "paint/gradient_scale.hpp"

namespace pathreel::paint {

NodeColors::NodeColors(const style::Theme& theme, Color card)
    : ground(card),
      edge(style::mix(card, theme.muted, 0.46)),
      cut(style::mix(theme.bad, theme.floor, 0.2)),
      spent_frontier(style::mix(theme.frontier, theme.floor, 0.45)),
      outline(style::is_dark(card) ? Color{} : style::mix(card, theme.muted, 0.7)) {
  for (int level = 0; level <= no_level; ++level) {
    const Color fill = level == no_level ? style::mix(theme.floor, theme.muted, 0.55)
                                         : style::gradient_at(theme, level / (ramp_levels - 1.0));
    fills.push_back(fill);
    // Faded colours differ less, so that a third as many serve.
    faded_fills.push_back(style::mix(theme.floor, fills[level - level % 3], 0.33));
    // A pale fill is too faint for a line on a light card.
    Color line = fill;
    for (int notch = 1; notch <= 10 && style::contrast(line, card) < 3; ++notch) {
      line = style::mix(fill, theme.text, notch / 14.0);
    }
    lines.push_back(line);
  }
}

std::vector<Color> NodeColors::all() const {
  std::vector<Color> colors{edge, cut, spent_frontier, outline};
  for (const std::vector<Color>* ramp : {&fills, &lines, &faded_fills}) {
    colors.insert(colors.end(), ramp->begin(), ramp->end());
  }
  return colors;
}

}  // namespace pathreel::paint
