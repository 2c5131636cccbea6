#include "paint/lit_names.hpp"

namespace pathreel::paint {

Color role_color(const style::Theme& theme, words::MentionRole role) {
  switch (role) {
    case words::MentionRole::current:
      return theme.current;
    case words::MentionRole::frontier:
    case words::MentionRole::improved:
      return theme.highlight;
    case words::MentionRole::waiting:
      return theme.frontier;
    default:
      return theme.text;
  }
}

canvas::Text with_names_lit(canvas::Text text, std::span<const words::Mention> mentions,
                            const style::Theme& theme, Color ground, std::size_t offset) {
  for (const words::Mention& mention : mentions) {
    // A text that had to be cut short has lost its last names.
    if (offset + mention.end <= text.text.size()) {
      text.tints.push_back({offset + mention.begin, offset + mention.end,
                            style::legible(role_color(theme, mention.role), ground)});
    }
  }
  return text;
}

}  // namespace pathreel::paint
