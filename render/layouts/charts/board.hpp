#pragma once

#include <string>
#include <vector>

#include "layouts/charts/drawing.hpp"
#include "paint/stage.hpp"
#include "storyboard/chart_data.hpp"

namespace pathreel::paint::charts {

/// What the charts of one scene are laid out on.
struct Board {
  const Stage& stage;
  const std::vector<std::string>& entries;
  std::vector<Color> colors;  ///< One for each entry.
  Drawing drawing{};

  /// The font of ticks and notes, and its line.
  [[nodiscard]] canvas::Font small() const { return {stage.metrics.small, canvas::Weight::medium}; }
  [[nodiscard]] int line() const { return stage.type.line_height(small()); }
  /// The width of a curve.
  [[nodiscard]] double stroke() const { return stage.metrics.small / 6.0; }

  /// Draws a card, and returns its inside.
  Rect card(Rect rect);
  /// Draws a title with a note to its right at the top of `inside`, and returns the rest.
  Rect caption(Rect inside, const std::string& title, const std::string& note = {});
  /// A dot in the entry's colour and then its label, within `box`.
  void name(std::size_t entry, Rect box, const canvas::Font& font, Window window);
  /// The width that `name` needs for the longest label.
  [[nodiscard]] int name_width(const canvas::Font& font) const;
  /// A few muted words in the middle of a chart that has nothing to show.
  void say(Rect area, const std::string& words);
  void rule(Rect rect);

  /// Refuses a frame that cannot hold a row for each entry.
  [[noreturn]] void too_small() const;
};

/// Figures come with a hyphen, as a terminal shows them.
std::string with_true_minus(std::string figure);

/// Each cuts a piece off `area` and returns it; `gap` more is lost between the two.
Rect cut_top(Rect& area, int height, int gap = 0);
Rect cut_bottom(Rect& area, int height, int gap = 0);
Rect cut_left(Rect& area, int width, int gap = 0);
Rect cut_right(Rect& area, int width, int gap = 0);
/// One of `count` equal parts, side by side or stacked.
Rect part_of(Rect area, bool across, std::size_t index, std::size_t count, int gap);

bool is_wide(Rect area);

/// A width for each path, to be drawn in order: one that later paths would hide is made wider.
std::vector<double> nested_widths(const std::vector<std::vector<canvas::Vec>>& paths, double width);

}  // namespace pathreel::paint::charts
