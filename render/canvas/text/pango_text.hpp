#pragma once

#include <pango/pango.h>

#include <string>
#include <string_view>
#include <vector>

#include "canvas/picture.hpp"

namespace pathreel::canvas {

/// What Pango is given for a text: the same characters, with invisible ones that keep its terms
/// together and in order.
std::string pango_text(std::string_view text, int wrap);

/// The tints of a text, counted in the bytes that Pango is given for it.
std::vector<TextTint> laid_out_tints(const Text& text);

/// Adds the attributes that colour a text's tints.
void add_tints(PangoLayout* layout, const Text& text);

/// Adds the attributes that set the formulas of `text`.
void add_formulas(PangoLayout* layout, std::string_view text, int wrap,
                  const std::vector<FormulaSpan>& spans);

}  // namespace pathreel::canvas
