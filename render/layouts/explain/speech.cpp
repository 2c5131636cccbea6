#include "layouts/explain/speech.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

namespace pathreel::paint {
namespace {

/// The space between two sentences that parts a text most evenly into two lines, if any does.
std::optional<std::size_t> sentence_break(const Stage& stage, const canvas::Text& text) {
  const std::string_view all = text.text;
  std::optional<std::size_t> best;
  int widest = text.wrap;
  for (std::size_t at = 1; at + 1 < all.size(); ++at) {
    const bool goes_on = all[at + 1] >= 'a' && all[at + 1] <= 'z';
    if (all[at] != ' ' || (all[at - 1] != '.' && all[at - 1] != '?') || goes_on) {
      continue;
    }
    const int first = text_width(stage, all.substr(0, at), text.font);
    const int second = text_width(stage, all.substr(at + 1), text.font);
    if (std::max(first, second) < widest && 4 * std::min(first, second) > std::max(first, second)) {
      best = at;
      widest = std::max(first, second);
    }
  }
  return best;
}

}  // namespace

int speech_size(const Stage& stage) { return stage.metrics.heading * 8 / 7; }

canvas::Text balanced(const Stage& stage, canvas::Text text) {
  const int height = stage.type.measure(text.text, text.font, text.wrap).height;
  const int notch = text.wrap / 12;
  const bool wraps = text.wrap > 0 && stage.type.measure(text.text, text.font).width > text.wrap;
  // A lone word would be split to even its lines.
  if (!wraps || notch == 0 || text.text.find(' ') == std::string::npos) {
    return text;
  }
  if (height == 2 * stage.type.line_height(text.font) &&
      text.text.find('\n') == std::string::npos) {
    if (const std::optional<std::size_t> at = sentence_break(stage, text)) {
      text.text[*at] = '\n';
      return text;
    }
  }
  while (text.wrap > 6 * notch &&
         stage.type.measure(text.text, text.font, text.wrap - notch).height == height) {
    text.wrap -= notch;
  }
  return text;
}

}  // namespace pathreel::paint
