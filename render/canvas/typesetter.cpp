#include "canvas/typesetter.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "canvas/text/text_engine.hpp"

namespace pathreel::canvas {
namespace {

/// The prefixes of the layout's text that do not part a letter from its accents, shortest first.
std::vector<std::string_view> beginnings(PangoLayout* layout) {
  int count = 0;
  const PangoLogAttr* positions = pango_layout_get_log_attrs_readonly(layout, &count);
  const char* const text = pango_layout_get_text(layout);
  std::vector<std::string_view> list;
  const char* end = text;
  for (int i = 0; i + 1 < count; ++i, end = g_utf8_next_char(end)) {
    if (positions[i].is_cursor_position != 0) {
      list.emplace_back(text, end - text);
    }
  }
  return list;
}

/// With a space for each character at which Pango would start a line.
std::string on_one_line(std::string_view text) {
  std::string line(text);
  for (const std::string_view end : {"\n", "\r", "\u2028", "\u2029"}) {
    line = replaced(line, end, " ");
  }
  return line;
}

}  // namespace

Typesetter::Typesetter(const std::string& font) : engine_(std::make_unique<Engine>(font)) {}

Typesetter::~Typesetter() = default;

Size Typesetter::measure(std::string_view text, const Font& font, int wrap) {
  const auto shaped = engine_->shape(text, font, wrap);
  return {shaped->width, static_cast<int>(shaped->lines.size()) * line_height(font)};
}

Rect Typesetter::bounds(const Text& text) {
  const auto shaped = engine_->shape(text.text, text.font, text.wrap, text.spans);
  return {aligned_left(text, shaped->width), text.at.y, shaped->width,
          static_cast<int>(shaped->lines.size()) * line_height(text.font)};
}

int Typesetter::line_height(const Font& font) { return engine_->line_metrics(font).height; }

int Typesetter::baseline(const Font& font) { return engine_->line_metrics(font).baseline; }

std::string Typesetter::ellipsize(std::string_view text, const Font& font, int width) {
  std::string line = on_one_line(text);
  if (measure(line, font).width <= width) {
    return line;
  }
  const auto shortened = [](std::string_view start) { return std::string(trim(start)) + "…"; };
  const auto layout = engine_->lay_out(line, font, 0);
  const auto starts = beginnings(layout.get());
  const auto too_long = std::partition_point(starts.begin(), starts.end(), [&](auto start) {
    return measure(shortened(start), font).width <= width;
  });
  return too_long == starts.begin() ? "" : shortened(*(too_long - 1));
}

std::string Typesetter::missing_glyphs() const {
  std::string text;
  for (const gunichar character : engine_->missing()) {
    char bytes[6];
    text.append(bytes, g_unichar_to_utf8(character, bytes));
  }
  return text;
}

}  // namespace pathreel::canvas
