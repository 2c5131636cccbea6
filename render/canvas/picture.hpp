#pragma once

#include <compare>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/color.hpp"
#include "base/geometry.hpp"

namespace pathreel::canvas {

/// A place in pixels; (0.5, 0.5) is the middle of the first.
struct Vec {
  double x = 0;
  double y = 0;
  bool operator==(const Vec&) const = default;
};

/// A rectangle, rounded by `radius`. Its outline lies inside it.
struct Box {
  Rect rect;
  Color fill{};
  double radius = 0;
  Color outline{};
  double outline_width = 0;
  bool operator==(const Box&) const = default;
};

/// Its outline is centred on the radius.
struct Circle {
  Vec centre;
  double radius = 0;
  Color fill{};
  Color outline{};
  double outline_width = 0;
  bool operator==(const Circle&) const = default;
};

/// Polylines with round joins and caps, stroked as one.
struct Lines {
  std::vector<std::vector<Vec>> strokes;
  Color color{};
  double width = 1;
  double dash = 0;  ///< The length of dashes and gaps; 0 is solid.
  bool operator==(const Lines&) const = default;
};

struct Polygon {
  std::vector<Vec> corners;
  Color fill{};
  Color outline{};
  double outline_width = 0;
  bool operator==(const Polygon&) const = default;
};

enum class Weight : std::uint8_t { regular, medium, bold };
enum class Align : std::uint8_t { left, centre, right };

struct Font {
  int size = 18;  ///< Pixels to the em. Digits are always tabular.
  Weight weight = Weight::regular;
  bool mono = false;
  bool operator==(const Font&) const = default;
};

/// The bytes `begin` to `end` of a text have a colour of their own.
struct TextTint {
  std::size_t begin = 0;
  std::size_t end = 0;
  Color color{};
  bool operator==(const TextTint&) const = default;
};

/// The bytes `begin` to `end` of a text are part of a formula, in which no line breaks.
struct FormulaSpan {
  std::size_t begin = 0;
  std::size_t end = 0;
  bool italic = false;
  int size = 0;  ///< In pixels, like `rise`.
  int rise = 0;
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied 0 for a pointer.
  auto operator<=>(const FormulaSpan&) const = default;
};

/// Plain text, never markup.
struct Text {
  std::string text;
  /// `y` is the top of the first line; `x` is the left, middle or right of each line, by `align`.
  Point at;
  Font font{};
  Color color{};
  Align align = Align::left;
  int wrap = 0;  ///< The width at which lines break; 0 breaks only at `\n`.
  std::vector<TextTint> tints{};
  std::vector<FormulaSpan> spans{};  ///< In order.
  bool operator==(const Text&) const = default;
};

/// One square of a `Tiles`.
struct Tile {
  Color fill{};
  Color outline{};            ///< Just inside its edge.
  Color dot{};                ///< A disc in its middle.
  std::uint8_t dot_size = 0;  ///< The disc's diameter in pixels.
  bool operator==(const Tile&) const = default;
};

/// Rows of squares on an opaque ground. Only squares that changed are drawn again.
struct Tiles {
  Point origin;
  int columns = 0;
  int rows = 0;
  int pitch = 1;  ///< From one square to the next.
  int gap = 0;    ///< Of that, what the ground fills: `gap / 2` before a square, the rest after.
  double radius = 0;
  int outline_width = 1;
  Color ground{};
  std::vector<Tile> tiles{};  ///< Row by row.
  bool operator==(const Tiles&) const = default;
};

/// A short straight stroke with round ends.
struct Segment {
  Vec from;
  Vec to;
  double width = 1;
};

/// A great many strokes that stay in place while their colours change, as streets do. Pictures
/// share the strokes, and only those whose shade changed are drawn again.
struct Segments {
  std::shared_ptr<const std::vector<Segment>> pieces;
  std::vector<std::uint8_t> shades;  ///< For each piece, into `palette`. Shade 0 lies underneath.
  std::vector<Color> palette;        ///< Opaque colours.
  bool operator==(const Segments&) const = default;
};

/// A PNG or JPEG file, as large as fits in `rect` with its shape kept.
struct Image {
  std::filesystem::path file;
  Rect rect;
  bool operator==(const Image&) const = default;
};

using Shape = std::variant<Box, Circle, Lines, Polygon, Text, Tiles, Segments, Image>;

struct Item {
  Shape shape;
  /// A shape that stays the same while its clip grows costs only the strip that is revealed.
  std::optional<Rect> clip;
};

/// Where a choice of a quiz is to be seen, so that a student can click on it there.
struct ChoiceArea {
  std::size_t choice = 0;
  Rect rect;
};

/// A frame or a page as data: shapes from back to front.
///
/// Painters describe every frame in full. The rasteriser finds what changed since the last one.
struct Picture {
  Size size;
  Color background{};
  std::vector<Item> items{};
  std::vector<ChoiceArea> choice_areas{};
  bool transparent = false;  ///< The background is left out.

  void add(Shape shape, std::optional<Rect> clip = std::nullopt) {
    items.push_back({std::move(shape), clip});
  }
};

}  // namespace pathreel::canvas
