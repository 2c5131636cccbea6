#pragma once

#include <string>
#include <vector>

#include "language/phrase.hpp"
#include "paint/scene_context.hpp"

namespace pathreel::paint {

/// The sizes of a card of rows under a heading, with type of one size.
struct RowMetrics {
  RowMetrics(const SceneContext& context, int size);

  canvas::Font mono;
  canvas::Font heading;
  int pitch;
  int pad;
  /// The height of a card with a heading and this many rows.
  [[nodiscard]] int height(int rows) const { return (rows + 1) * pitch + pad; }
};

/// The room that the whole of a method's pseudocode takes; none if it has none.
Size code_card_size(const SceneContext& context, const trace::Method& method, int size);

/// The pseudocode with `line` lit (from 1; 0 for none). A card that is too low for all of it shows
/// the lit line alone.
void paint_code_card(canvas::Picture& picture, const SceneContext& context, Rect card,
                     const trace::Method& method, int size, int line,
                     const std::string& title = phrase("explain.pseudocode"));

}  // namespace pathreel::paint
