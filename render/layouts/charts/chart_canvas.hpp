#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "canvas/picture.hpp"
#include "paint/scene_context.hpp"
#include "storyboard/chart_data.hpp"

namespace pathreel::paint::charts {

/// A stretch of a scene's entrance, which runs from 0 to 1.
struct EntranceSpan {
  double from = 0;
  double to = 0;

  /// The turn of one of `count` things that come in one after another.
  [[nodiscard]] EntranceSpan turn(std::size_t index, std::size_t count) const;
};

/// Shapes in their final places, each with its way of coming in.
class Drawing {
 public:
  /// There from the start.
  void add(canvas::Shape shape);
  void fade(canvas::Shape shape, EntranceSpan window);
  /// Uncovered from the left of `area`, which holds it.
  void wipe(canvas::Shape shape, Rect area, EntranceSpan window);
  /// A circle or a polygon that swells from `origin`.
  void grow(canvas::Shape shape, canvas::Vec origin, EntranceSpan window);

  /// Without `fades`, what would fade appears at once, half way through its window.
  void paint(canvas::Picture& picture, double entrance, bool fades) const;

 private:
  enum class Motion : std::uint8_t { fade, wipe, grow };
  struct Part {
    canvas::Shape shape;
    EntranceSpan window;
    Motion way = Motion::fade;
    Rect area{};
    canvas::Vec origin{};
  };
  std::vector<Part> parts_;
};

/// What the charts of one scene are laid out on.
struct ChartCanvas {
  const SceneContext& context;
  const std::vector<std::string>& entries;
  std::vector<Color> colors;  ///< One for each entry.
  Drawing drawing{};

  /// The font of ticks and notes, and its line.
  [[nodiscard]] canvas::Font small() const {
    return {context.metrics.small, canvas::Weight::medium};
  }
  [[nodiscard]] int line() const { return context.type.line_height(small()); }
  /// The width of a curve.
  [[nodiscard]] double stroke() const { return context.metrics.small / 6.0; }
  /// Whether it is a figure with a size on paper, whose labels are to be whole.
  [[nodiscard]] bool is_figure() const { return context.storyboard.print_size.has_value(); }

  /// Draws a card, and returns its inside.
  Rect card(Rect rect);
  /// Draws a title with a note to its right at the top of `inside`, and returns the rest.
  Rect caption(Rect inside, const std::string& title, const std::string& note = {});
  /// A dot in the entry's colour and then its label, within `box`.
  void name(std::size_t entry, Rect box, const canvas::Font& font, EntranceSpan window);
  /// The width that `name` needs for the longest label.
  [[nodiscard]] int name_width(const canvas::Font& font) const;
  /// A few muted words in the middle of a chart that has nothing to show.
  void say(Rect area, const std::string& words);
  void rule(Rect rect);

  /// Refuses a frame that cannot hold a row for each entry.
  [[noreturn]] void too_small() const;
};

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
