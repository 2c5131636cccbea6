#include "paint/text.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace pathreel::paint {
namespace {

bool text_fits(const Stage& stage, std::string_view text, const canvas::Font& font, Rect box,
               int lines) {
  const Size size = stage.type.measure(text, font, lines == 1 ? 0 : box.width);
  const int line = stage.type.line_height(font);
  // A fallback font may make a line a little taller than the text face does.
  const int slack = line / 3;
  const int most = lines == 0 ? box.height : std::min(box.height + slack, lines * line + slack);
  return size.width <= box.width && size.height <= most && line <= box.height;
}

/// The longest beginning that fits with an ellipsis.
std::string cut_to_fit(const Stage& stage, const std::string& text, const canvas::Font& font,
                       Rect box, int lines) {
  std::vector<std::size_t> starts;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((static_cast<unsigned char>(text[i]) & 0xC0U) != 0x80U) {
      starts.push_back(i);
    }
  }
  const auto cut = [&](std::size_t end) { return text.substr(0, end) + "…"; };
  const auto over = std::partition_point(starts.begin(), starts.end(), [&](std::size_t end) {
    return text_fits(stage, cut(end), font, box, lines);
  });
  return over == starts.begin() ? std::string() : cut(*(over - 1));
}

}  // namespace

canvas::Text fit_text(const Stage& stage, std::string_view text, Rect box, const TextFit& fit) {
  canvas::Text result{.text = fit.lines == 1 ? one_line(text) : std::string(text),
                      .at = {box.x, box.y},
                      .font = fit.font,
                      .color = fit.color,
                      .align = fit.align,
                      .wrap = fit.lines == 1 ? 0 : std::max(1, box.width)};
  const int least = std::max(fit.least, stage.metrics.small);
  canvas::Font& font = result.font;
  font.size = std::max(font.size, least);
  if (box.empty()) {
    result.text.clear();
    return result;
  }
  while (!text_fits(stage, result.text, font, box, fit.lines)) {
    if (font.size == least) {
      result.text = cut_to_fit(stage, result.text, font, box, fit.lines);
      break;
    }
    font.size = std::max(least, font.size - 1 - font.size / 24);
  }
  if (fit.align != canvas::Align::left) {
    result.at.x += fit.align == canvas::Align::centre ? box.width / 2 : box.width;
  }
  if (fit.middle) {
    result.at.y += (box.height - stage.type.measure(result.text, font, result.wrap).height) / 2;
  }
  return result;
}

canvas::Text on_baseline(const Stage& stage, std::string text, Point at, const canvas::Font& font,
                         Color color, canvas::Align align) {
  return {std::move(text), {at.x, at.y - stage.type.baseline(font)}, font, color, align};
}

canvas::Text on_middle(const Stage& stage, std::string text, Point at, const canvas::Font& font,
                       Color color, canvas::Align align) {
  constexpr double cap_height = 0.73;
  at.y += static_cast<int>(std::lround(font.size * cap_height / 2));
  return on_baseline(stage, std::move(text), at, font, color, align);
}

int text_width(const Stage& stage, std::string_view text, const canvas::Font& font) {
  return text.empty() ? 0 : stage.type.measure(text, font).width;
}

std::string one_line(std::string_view text) {
  std::string line(text.substr(0, text.find_last_not_of("\r\n") + 1));
  std::replace_if(
      line.begin(), line.end(), [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  return line;
}

}  // namespace pathreel::paint
