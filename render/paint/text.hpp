#pragma once

#include <string>
#include <string_view>

#include "paint/stage.hpp"

namespace pathreel::paint {

/// How a text is to fill a box.
struct TextFit {
  canvas::Font font{};  ///< The largest that is wanted.
  Color color{};
  canvas::Align align = canvas::Align::left;
  int lines = 1;       ///< The most lines; 0 for as many as the box holds.
  bool middle = true;  ///< Centred from top to bottom; otherwise at the top.
  int least = 0;       ///< The size to shrink to; never under `Metrics::small`.
};

/// The text inside `box`: wrapped if it may be, then shrunk, and only then cut with an ellipsis.
/// It is empty if the box cannot hold one line. It measures, so call it when laying out.
canvas::Text fit_text(const Stage& stage, std::string_view text, Rect box, const TextFit& fit);

/// One line whose baseline is at `at.y`, to stand beside text of another size.
canvas::Text on_baseline(const Stage& stage, std::string text, Point at, const canvas::Font& font,
                         Color color, canvas::Align align = canvas::Align::left);

/// One line whose capitals are centred on `at.y`.
canvas::Text on_middle(const Stage& stage, std::string text, Point at, const canvas::Font& font,
                       Color color, canvas::Align align = canvas::Align::left);

int text_width(const Stage& stage, std::string_view text, const canvas::Font& font);

/// Line breaks and tabs as spaces.
std::string one_line(std::string_view text);

}  // namespace pathreel::paint
