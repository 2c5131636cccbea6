#include "canvas/text/pango_text.hpp"

#include "base/handle.hpp"
#include "base/text.hpp"
#include "canvas/text/fonts.hpp"
#include "canvas/typesetter.hpp"

namespace pathreel::canvas {
namespace {

bool opens_cell_name(std::string_view text) {
  constexpr std::size_t longest_name = 16;
  const std::size_t end = text.find_first_not_of("0123456789-, ", 1);
  return end < longest_name && text[end] == ')';
}

/// With no-break spaces inside "(3, 5)", "f = 14" and "20 × 20". Other brackets may be broken.
std::string with_terms_bound(std::string_view text) {
  std::string bound;
  bool in_cell = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    in_cell = c == '(' ? opens_cell_name(text.substr(at)) : in_cell && c != ')';
    const auto beside = [&](std::string_view sign) {
      return text.substr(0, at).ends_with(sign) || text.substr(at + 1).starts_with(sign);
    };
    if (c == ' ' && (in_cell || beside("=") || beside("+") || beside("×"))) {
      bound += "\u00a0";
    } else {
      bound += c;
    }
  }
  return bound;
}

/// With a left-to-right mark after the star of "A*", which would else follow the sentence's way.
std::string with_stars_held(std::string_view text) {
  std::string held;
  for (std::size_t at = 0; at < text.size(); ++at) {
    held += text[at];
    if (text[at] == '*' && at > 0 && g_ascii_isalpha(text[at - 1])) {
      held += "\xe2\x80\x8e";
    }
  }
  return held;
}

/// Where a byte of `text` is in `pango_text`.
guint pango_byte(std::string_view text, int wrap, std::size_t byte) {
  // Binding the terms changes bytes, but no character's place.
  const std::string bound = wrap > 0 ? with_terms_bound(text) : std::string(text);
  const std::string_view before = first_characters(bound, count_characters(text.substr(0, byte)));
  return static_cast<guint>(runs_right_to_left(bound) ? with_stars_held(before).size()
                                                      : before.size());
}

using AttributeList = Handle<PangoAttrList, pango_attr_list_unref>;

void insert_attribute(const AttributeList& list, PangoAttribute* attribute, std::size_t begin,
                      std::size_t end) {
  attribute->start_index = static_cast<guint>(begin);
  attribute->end_index = static_cast<guint>(end);
  pango_attr_list_change(list.get(), attribute);
}

}  // namespace

bool runs_right_to_left(std::string_view text) {
  // In UTF-8, these bytes begin the Hebrew and Arabic letters.
  return text.find_first_of("\xd7\xd8\xd9\xda\xdb") != std::string_view::npos;
}

std::string pango_text(std::string_view text, int wrap) {
  const std::string bound = wrap > 0 ? with_terms_bound(text) : std::string(text);
  return runs_right_to_left(bound) ? with_stars_held(bound) : bound;
}

std::vector<TextTint> laid_out_tints(const Text& text) {
  std::vector<TextTint> tints = text.tints;
  for (TextTint& tint : tints) {
    tint.begin = pango_byte(text.text, text.wrap, tint.begin);
    tint.end = pango_byte(text.text, text.wrap, tint.end);
  }
  return tints;
}

void add_tints(PangoLayout* layout, const Text& text) {
  const AttributeList list(pango_attr_list_copy(pango_layout_get_attributes(layout)));
  for (const auto& [begin, end, color] : laid_out_tints(text)) {
    insert_attribute(
        list, pango_attr_foreground_new(color.red * 257, color.green * 257, color.blue * 257),
        begin, end);
  }
  pango_layout_set_attributes(layout, list.get());
}

void add_formulas(PangoLayout* layout, std::string_view text, int wrap,
                  const std::vector<FormulaSpan>& spans) {
  const AttributeList list(pango_attr_list_copy(pango_layout_get_attributes(layout)));
  for (const FormulaSpan& span : spans) {
    const guint begin = pango_byte(text, wrap, span.begin);
    const guint end = pango_byte(text, wrap, span.end);
    for (PangoAttribute* attribute :
         {pango_attr_family_new(formula_families), pango_attr_allow_breaks_new(FALSE),
          pango_attr_style_new(span.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL),
          pango_attr_size_new_absolute(span.size * PANGO_SCALE),
          pango_attr_rise_new(span.rise * PANGO_SCALE)}) {
      insert_attribute(list, attribute, begin, end);
    }
  }
  pango_layout_set_attributes(layout, list.get());
}

}  // namespace pathreel::canvas
