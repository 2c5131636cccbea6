#include "paint/text_fit.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>
#include <vector>

namespace pathreel::paint {
namespace {

bool text_fits(const SceneContext& context, std::string_view text, const canvas::Font& font,
               Rect box, int lines) {
  const Size size = context.type.measure(text, font, lines == 1 ? 0 : box.width);
  const int line = context.type.line_height(font);
  // A fallback font may make a line a little taller than the text face does.
  const int slack = line / 3;
  const int most = lines == 0 ? box.height : std::min(box.height + slack, lines * line + slack);
  return size.width <= box.width && size.height <= most && line <= box.height;
}

/// The longest beginning that fits with an ellipsis.
std::string cut_to_fit(const SceneContext& context, const std::string& text,
                       const canvas::Font& font, Rect box, int lines) {
  std::vector<std::size_t> starts;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((static_cast<unsigned char>(text[i]) & 0xC0U) != 0x80U) {
      starts.push_back(i);
    }
  }
  const auto cut = [&](std::size_t end) { return text.substr(0, end) + "…"; };
  const auto over = std::partition_point(starts.begin(), starts.end(), [&](std::size_t end) {
    return text_fits(context, cut(end), font, box, lines);
  });
  return over == starts.begin() ? std::string() : cut(*(over - 1));
}

/// The space between two sentences that parts a text most evenly into two lines, if any does.
std::optional<std::size_t> sentence_break(const SceneContext& context, const canvas::Text& text) {
  const std::string_view all = text.text;
  std::optional<std::size_t> best;
  int widest = text.wrap;
  for (std::size_t at = 1; at + 1 < all.size(); ++at) {
    const bool goes_on = all[at + 1] >= 'a' && all[at + 1] <= 'z';
    if (all[at] != ' ' || (all[at - 1] != '.' && all[at - 1] != '?') || goes_on) {
      continue;
    }
    const int first = text_width(context, all.substr(0, at), text.font);
    const int second = text_width(context, all.substr(at + 1), text.font);
    if (std::max(first, second) < widest && 4 * std::min(first, second) > std::max(first, second)) {
      best = at;
      widest = std::max(first, second);
    }
  }
  return best;
}

}  // namespace

canvas::Text fit_text(const SceneContext& context, std::string_view text, Rect box,
                      const TextFit& fit) {
  canvas::Text result{.text = fit.lines == 1 ? one_line(text) : std::string(text),
                      .at = {box.x, box.y},
                      .font = fit.font,
                      .color = fit.color,
                      .align = fit.align,
                      .wrap = fit.lines == 1 ? 0 : std::max(1, box.width)};
  const int least = std::max(fit.least, context.metrics.small);
  canvas::Font& font = result.font;
  font.size = std::max(font.size, least);
  if (box.empty()) {
    result.text.clear();
    return result;
  }
  while (!text_fits(context, result.text, font, box, fit.lines)) {
    if (font.size == least) {
      result.text = cut_to_fit(context, result.text, font, box, fit.lines);
      break;
    }
    font.size = std::max(least, font.size - 1 - font.size / 24);
  }
  if (fit.align != canvas::Align::left) {
    result.at.x += fit.align == canvas::Align::centre ? box.width / 2 : box.width;
  }
  if (fit.middle) {
    result.at.y += (box.height - context.type.measure(result.text, font, result.wrap).height) / 2;
  }
  return result;
}

canvas::Text on_baseline(const SceneContext& context, std::string text, Point at,
                         const canvas::Font& font, Color color, canvas::Align align) {
  return {std::move(text), {at.x, at.y - context.type.baseline(font)}, font, color, align};
}

canvas::Text on_middle(const SceneContext& context, std::string text, Point at,
                       const canvas::Font& font, Color color, canvas::Align align) {
  constexpr double cap_height = 0.73;
  at.y += static_cast<int>(std::lround(font.size * cap_height / 2));
  return on_baseline(context, std::move(text), at, font, color, align);
}

int text_width(const SceneContext& context, std::string_view text, const canvas::Font& font) {
  return text.empty() ? 0 : context.type.measure(text, font).width;
}

std::string one_line(std::string_view text) {
  std::string line(text.substr(0, text.find_last_not_of("\r\n") + 1));
  std::replace_if(
      line.begin(), line.end(), [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
  return line;
}

int speech_size(const SceneContext& context) { return context.metrics.heading * 8 / 7; }

bool is_paper(const SceneContext& context) { return story::is_paper(context.scene.show); }

int reading_size(const SceneContext& context) {
  const Size frame = context.storyboard.size;
  const double scale = is_paper(context) ? 0 : context.scene.look.text_scale;
  const auto from_afar = static_cast<int>(scale * std::min(frame.width, frame.height) / 45);
  return std::max(context.metrics.small, from_afar);
}

canvas::Text balanced(const SceneContext& context, canvas::Text text) {
  const int height = context.type.measure(text.text, text.font, text.wrap).height;
  const int notch = text.wrap / 12;
  const bool wraps = text.wrap > 0 && context.type.measure(text.text, text.font).width > text.wrap;
  // A lone word would be split to even its lines.
  if (!wraps || notch == 0 || text.text.find(' ') == std::string::npos) {
    return text;
  }
  if (height == 2 * context.type.line_height(text.font) &&
      text.text.find('\n') == std::string::npos) {
    if (const std::optional<std::size_t> at = sentence_break(context, text)) {
      text.text[*at] = '\n';
      return text;
    }
  }
  while (text.wrap > 6 * notch &&
         context.type.measure(text.text, text.font, text.wrap - notch).height == height) {
    text.wrap -= notch;
  }
  return text;
}

}  // namespace pathreel::paint
