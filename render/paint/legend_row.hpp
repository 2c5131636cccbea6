#pragma once

#include <functional>
#include <string>
#include <vector>

#include "paint/scene_context.hpp"

namespace pathreel::paint {

/// A symbol and its meaning, in the order "`before` symbol `label`".
struct LegendItem {
  std::string label;
  /// Draws the symbol in a box as high as the text is large.
  std::function<void(canvas::Picture&, Rect)> symbol;
  double width = 1;  ///< Of that box, in heights.
  std::string before{};
  int rank = 0;          ///< Where room is short the highest goes first, and of equals the last.
  bool telling = false;  ///< Its label gives a result away, so a question hides it.
};

LegendItem ranked(LegendItem item, int rank);
LegendItem swatch_item(std::string label, Color fill, Color outline = {});
LegendItem dot_item(std::string label, Color fill);
LegendItem line_item(std::string label, Color color, Color casing = {}, bool dashed = false);
/// "name low ▬▬▬ high", in flat bands of the given colours.
LegendItem scale_item(const std::string& name, const std::string& low, std::string high,
                      std::vector<Color> colors);

/// Adds the items that `items` does not have yet, by their words.
void merge_legend(std::vector<LegendItem>& items, std::vector<LegendItem> more);

/// Items in rows along the bottom of an area. What does not fit in `most_rows` is dropped.
class Legend {
 public:
  Legend(const SceneContext& context, std::vector<LegendItem> items, Rect area, int most_rows = 1);

  /// What is left of the area, a gap above the legend.
  [[nodiscard]] Rect above() const { return above_; }
  /// With `secret`, telling labels read "?".
  void paint(canvas::Picture& picture, bool secret = false) const;

 private:
  canvas::Picture drawn_;
  std::vector<std::size_t> telling_;  ///< Texts among its items.
  Rect above_;
};

}  // namespace pathreel::paint
