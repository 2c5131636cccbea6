#include "canvas/text/text_engine.hpp"

#include <pango/pangofc-fontmap.h>

#include <algorithm>

#include "canvas/cairo.hpp"
#include "canvas/text/pango_text.hpp"

namespace pathreel::canvas {
namespace {

constexpr std::size_t shape_budget = 2 << 20;
constexpr std::size_t glyph_budget = 8 << 20;
constexpr int max_font_size = 4000;
/// Glyphs stand on quarters of a pixel, which keeps small text evenly spaced.
constexpr int glyph_phases = 4;

auto describe(const Font& font) {
  constexpr std::array weights{PANGO_WEIGHT_NORMAL, PANGO_WEIGHT_MEDIUM, PANGO_WEIGHT_BOLD};
  Handle<PangoFontDescription, pango_font_description_free> description(
      pango_font_description_new());
  pango_font_description_set_family_static(description.get(), font_families(font.mono));
  pango_font_description_set_weight(description.get(), weights[static_cast<int>(font.weight)]);
  pango_font_description_set_absolute_size(description.get(),
                                           std::clamp(font.size, 1, max_font_size) * PANGO_SCALE);
  return description;
}

void set_font_options(PangoContext* context) {
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(
      cairo_font_options_create());
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  // Slight hinting sharpens horizontal strokes and leaves widths as a vector file has them.
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_SLIGHT);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context, options.get());
  pango_context_set_round_glyph_positions(context, FALSE);
  pango_context_set_language(context, pango_language_from_string("en"));
}

/// Inter's tabular 4 is a little narrower than its other digits, which now and then would move a
/// counter by a pixel. This widens it to the 0 of its run's font.
void even_out_digits(const char* text, const PangoGlyphItem& run) {
  const char* const letters = text + run.item->offset;
  if (std::none_of(letters, letters + run.item->length, [](char c) { return c == '4'; })) {
    return;
  }
  const Handle<PangoGlyphString, pango_glyph_string_free> zero(pango_glyph_string_new());
  pango_shape("0", 1, &run.item->analysis, zero.get());
  const int even = pango_glyph_string_get_width(zero.get());
  for (int i = 0; i < run.glyphs->num_glyphs; ++i) {
    int& width = run.glyphs->glyphs[i].geometry.width;
    if (letters[run.glyphs->log_clusters[i]] == '4' && width < even && even - width < even / 100) {
      width = even;
    }
  }
}

int rise_of(const PangoGlyphItem& run) {
  for (const GSList* item = run.item->analysis.extra_attrs; item != nullptr; item = item->next) {
    if (static_cast<const PangoAttribute*>(item->data)->klass->type == PANGO_ATTR_RISE) {
      return static_cast<const PangoAttrInt*>(item->data)->value;
    }
  }
  return 0;
}

Mask glyph_mask(PangoFont* font, PangoGlyph id, int phase) {
  PangoRectangle ink{};
  PangoRectangle logical{};
  pango_font_get_glyph_extents(font, id, &ink, &logical);
  if (ink.width == 0 || ink.height == 0) {
    return {};
  }
  pango_extents_to_pixels(&ink, nullptr);
  // The margin leaves room for hinting and for the glyph's offset within a pixel.
  return make_mask({ink.x - 1, ink.y - 1, ink.width + 3, ink.height + 2}, [&](cairo_t* cairo) {
    PangoGlyphInfo info{};
    info.glyph = id;
    info.geometry.width = logical.width;  // The box for a missing glyph is drawn to this.
    int cluster = 0;
    PangoGlyphString string{};
    string.num_glyphs = 1;
    string.glyphs = &info;
    string.log_clusters = &cluster;
    cairo_move_to(cairo, static_cast<double>(phase) / glyph_phases, 0);
    pango_cairo_glyph_string_path(cairo, font, &string);
    cairo_fill(cairo);
  });
}

}  // namespace

std::size_t ShapedText::bytes() const {
  std::size_t total = 0;
  for (const Line& line : lines) {
    total += sizeof(Line) + line.glyphs.capacity() * sizeof(Glyph);
  }
  return total;
}

Typesetter::Engine::Engine(std::string chosen_font)
    : chosen_font_(std::move(chosen_font)),
      attributes_(pango_attr_list_new()),
      shapes_(shape_budget),
      glyphs_(glyph_budget) {
  // Digits have one width, so that counters do not jitter, and `-->` or `<=` stay as they were
  // typed.
  pango_attr_list_insert(attributes_.get(),
                         pango_attr_font_features_new("tnum=1,calt=0,liga=0,clig=0"));
  pango_attr_list_insert(attributes_.get(), pango_attr_insert_hyphens_new(FALSE));
  if (!chosen_font_.empty()) {
    context(FontScope::faces);  // This reports an unknown font at once.
  }
}

PangoContext* Typesetter::Engine::context(FontScope scope) {
  const auto index = static_cast<std::size_t>(scope);
  if (!contexts_[index]) {
    const FontConfig config = load_fonts(scope, chosen_font_);
    font_maps_[index].reset(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(font_maps_[index].get()), config.get());
    contexts_[index].reset(pango_font_map_create_context(font_maps_[index].get()));
    set_font_options(contexts_[index].get());
  }
  return contexts_[index].get();
}

GHandle<PangoLayout> Typesetter::Engine::lay_out(std::string_view text, const Font& font, int wrap,
                                                 const std::vector<FormulaSpan>& spans) {
  const std::string bound = pango_text(text, wrap);
  const Handle<gchar, g_free> valid(
      g_utf8_make_valid(bound.c_str(), static_cast<gssize>(bound.size())));
  GHandle<PangoLayout> layout;
  for (const FontScope scope : {FontScope::faces, FontScope::fallback, FontScope::system}) {
    if (scope == FontScope::faces && !spans.empty()) {
      continue;  // It has no italics.
    }
    layout.reset(pango_layout_new(context(scope)));
    pango_layout_set_font_description(layout.get(), describe(font).get());
    pango_layout_set_attributes(layout.get(), attributes_.get());
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout.get(),
                           wrap > 0 && wrap < G_MAXINT / PANGO_SCALE ? wrap * PANGO_SCALE : -1);
    pango_layout_set_text(layout.get(), valid.get(), -1);
    if (!spans.empty()) {
      add_formulas(layout.get(), text, wrap, spans);
    }
    if (pango_layout_get_unknown_glyphs_count(layout.get()) == 0) {
      break;
    }
  }
  return layout;
}

ShapedText Typesetter::Engine::read_glyphs(PangoLayout* layout) {
  ShapedText shaped;
  for (GSList* lines = pango_layout_get_lines_readonly(layout); lines != nullptr;
       lines = lines->next) {
    ShapedText::Line& line = shaped.lines.emplace_back();
    for (GSList* runs = static_cast<PangoLayoutLine*>(lines->data)->runs; runs != nullptr;
         runs = runs->next) {
      const auto* run = static_cast<PangoGlyphItem*>(runs->data);
      if (pango_layout_get_width(layout) < 0) {
        even_out_digits(pango_layout_get_text(layout), *run);
      }
      PangoFont* font = run->item->analysis.font;
      if (font != nullptr && !fonts_.contains(font)) {
        fonts_[font].reset(static_cast<PangoFont*>(g_object_ref(font)));
      }
      const int rise = rise_of(*run);
      for (int i = 0; i < run->glyphs->num_glyphs; ++i) {
        const PangoGlyphInfo& glyph = run->glyphs->glyphs[i];
        const char32_t character = glyph.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
        if (character != glyph.glyph && missing_.find(character) == std::u32string::npos) {
          missing_ += character;
        }
        if (glyph.glyph != PANGO_GLYPH_EMPTY && font != nullptr) {
          line.glyphs.push_back(
              {font, glyph.glyph, line.width + glyph.geometry.x_offset,
               glyph.geometry.y_offset - rise,
               static_cast<std::size_t>(run->item->offset + run->glyphs->log_clusters[i])});
        }
        // A line far wider than any frame must not overflow.
        line.width = std::min(line.width + glyph.geometry.width, G_MAXINT / 2);
      }
    }
    shaped.width = std::max(shaped.width, PANGO_PIXELS_CEIL(line.width));
  }
  return shaped;
}

std::shared_ptr<const ShapedText> Typesetter::Engine::shape(std::string_view text, const Font& font,
                                                            int wrap,
                                                            const std::vector<FormulaSpan>& spans) {
  return shapes_.get({{font.size, font.weight, font.mono}, wrap, std::string(text), spans},
                     [&] { return read_glyphs(lay_out(text, font, wrap, spans).get()); });
}

LineMetrics Typesetter::Engine::line_metrics(const Font& font) {
  const FontKey key{font.size, font.weight, font.mono};
  if (const auto found = line_metrics_.find(key); found != line_metrics_.end()) {
    return found->second;
  }
  const GHandle<PangoLayout> layout = lay_out("0", font, 0);
  int height = 0;
  pango_layout_get_size(layout.get(), nullptr, &height);
  return line_metrics_[key] = {PANGO_PIXELS_CEIL(height),
                               PANGO_PIXELS(pango_layout_get_baseline(layout.get()))};
}

Point Typesetter::Engine::line_origin(const Text& text, int index, int width) {
  const LineMetrics line = line_metrics(text.font);
  return {aligned_left(text, PANGO_PIXELS_CEIL(width)),
          text.at.y + index * line.height + line.baseline};
}

std::vector<MaskStamp> Typesetter::Engine::stamps(const Text& text) {
  std::vector<MaskStamp> stamps;
  const auto shaped = shape(text.text, text.font, text.wrap, text.spans);
  const std::vector<TextTint> tints = laid_out_tints(text);
  const auto color_at = [&](std::size_t byte) {
    const auto tint = std::ranges::find_if(
        tints, [&](const TextTint& one) { return one.begin <= byte && byte < one.end; });
    return tint == tints.end() ? text.color : tint->color;
  };
  int index = 0;
  for (const ShapedText::Line& line : shaped->lines) {
    const Point origin = line_origin(text, index++, line.width);
    for (const ShapedText::Glyph& glyph : line.glyphs) {
      const auto quarters = std::lround(pango_units_to_double(glyph.x) * glyph_phases);
      const int phase = static_cast<int>(quarters & (glyph_phases - 1));
      auto mask = glyphs_.get({glyph.font, glyph.id, phase},
                              [&] { return glyph_mask(glyph.font, glyph.id, phase); });
      const Point at{origin.x + static_cast<int>(quarters - phase) / glyph_phases,
                     origin.y + PANGO_PIXELS(glyph.y)};
      const Rect rect = moved(mask->window, at);
      if (!rect.empty()) {
        stamps.push_back({std::move(mask), rect, color_at(glyph.byte)});
      }
    }
  }
  return stamps;
}

}  // namespace pathreel::canvas
