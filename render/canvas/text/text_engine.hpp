#pragma once

#include <pango/pangocairo.h>

#include <array>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "base/handle.hpp"
#include "canvas/cache.hpp"
#include "canvas/raster/pixels.hpp"
#include "canvas/text/fonts.hpp"
#include "canvas/typesetter.hpp"

namespace pathreel::canvas {

template <typename T>
using GHandle = Handle<T, g_object_unref>;

/// Text as glyphs. Lengths are in Pango's units, from the left of a line's baseline.
struct ShapedText {
  struct Glyph {
    PangoFont* font;
    PangoGlyph id;
    int x;
    int y;
    std::size_t byte;  ///< Where its character is in the text that Pango was given.
  };
  struct Line {
    std::vector<Glyph> glyphs;
    int width = 0;
  };
  std::vector<Line> lines;
  int width = 0;  ///< Of the widest line, in pixels.

  [[nodiscard]] std::size_t bytes() const;
};

/// Every line of a font has one height, whatever fonts its glyphs fall back to.
struct LineMetrics {
  int height = 0;
  int baseline = 0;
};

/// Where a line of `text` that is `width` pixels wide begins.
inline int aligned_left(const Text& text, int width) {
  if (text.align == Align::left) {
    return text.at.x;
  }
  return text.at.x - (text.align == Align::centre ? width / 2 : width);
}

/// Pango, behind the typesetter. Only the canvas module includes this.
class Typesetter::Engine {
 public:
  explicit Engine(std::string chosen_font);

  /// With the nearest fonts that have all its glyphs.
  GHandle<PangoLayout> lay_out(std::string_view text, const Font& font, int wrap,
                               const std::vector<FormulaSpan>& spans = {});
  std::shared_ptr<const ShapedText> shape(std::string_view text, const Font& font, int wrap,
                                          const std::vector<FormulaSpan>& spans = {});
  LineMetrics line_metrics(const Font& font);
  /// Where the baseline of line `index` begins, given the line's width in Pango's units.
  Point line_origin(const Text& text, int index, int width);
  std::vector<MaskStamp> stamps(const Text& text);
  [[nodiscard]] const std::u32string& missing() const { return missing_; }

 private:
  using FontKey = std::tuple<int, Weight, bool>;

  PangoContext* context(FontScope scope);
  ShapedText read_glyphs(PangoLayout* layout);

  std::string chosen_font_;
  std::array<GHandle<PangoFontMap>, 3> font_maps_;
  std::array<GHandle<PangoContext>, 3> contexts_;
  Handle<PangoAttrList, pango_attr_list_unref> attributes_;
  /// Keeps alive the fonts that the caches point to.
  std::map<PangoFont*, GHandle<PangoFont>> fonts_;
  std::map<FontKey, LineMetrics> line_metrics_;
  Cache<std::tuple<FontKey, int, std::string, std::vector<FormulaSpan>>, ShapedText> shapes_;
  Cache<std::tuple<PangoFont*, PangoGlyph, int>, Mask> glyphs_;
  std::u32string missing_;
};

}  // namespace pathreel::canvas
