#pragma once

#include <string>
#include <string_view>

#include "paint/scene_context.hpp"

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
canvas::Text fit_text(const SceneContext& context, std::string_view text, Rect box,
                      const TextFit& fit);

/// One line whose baseline is at `at.y`, to stand beside text of another size.
canvas::Text on_baseline(const SceneContext& context, std::string text, Point at,
                         const canvas::Font& font, Color color,
                         canvas::Align align = canvas::Align::left);

/// One line whose capitals are centred on `at.y`.
canvas::Text on_middle(const SceneContext& context, std::string text, Point at,
                       const canvas::Font& font, Color color,
                       canvas::Align align = canvas::Align::left);

int text_width(const SceneContext& context, std::string_view text, const canvas::Font& font);

/// Line breaks and tabs as spaces.
std::string one_line(std::string_view text);

/// The size of captions and of a cue's words, where there is room for it.
int speech_size(const SceneContext& context);

/// Whether the scene is a handout, a worksheet or a key.
bool is_paper(const SceneContext& context);

/// The least size of what a student must read from the back row: 24 at 1080p.
int reading_size(const SceneContext& context);

/// A centred text with its lines evened out, so that no word is left alone on the last. Two
/// lines part between sentences where they can.
canvas::Text balanced(const SceneContext& context, canvas::Text text);

}  // namespace pathreel::paint
