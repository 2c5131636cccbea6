#include "paint/lesson/speech.hpp"

namespace pathreel::paint {
namespace {

bool opens_cell(std::string_view text) {
  constexpr std::size_t longest_name = 16;
  const std::size_t end = text.find_first_not_of("0123456789-, ", 1);
  return end < longest_name && text[end] == ')';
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
  while (text.wrap > 6 * notch &&
         stage.type.measure(text.text, text.font, text.wrap - notch).height == height) {
    text.wrap -= notch;
  }
  return text;
}

std::string unbroken(const std::string& words) {
  std::string bound;
  bool in_cell = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const char c = words[at];
    in_cell = c == '(' ? opens_cell(std::string_view(words).substr(at)) : in_cell && c != ')';
    if (c == ' ' && (in_cell || words[at + 1] == '=' || (at > 0 && words[at - 1] == '='))) {
      bound += "\u00a0";
    } else {
      bound += c;
    }
  }
  return bound;
}

}  // namespace pathreel::paint
