#include "paint/lit_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint {

Color role_color(const style::Theme& theme, words::MentionRole role) {
  switch (role) {
    case words::MentionRole::current:
      return theme.current;
    case words::MentionRole::frontier:
    case words::MentionRole::improved:
      return theme.highlight;
    case words::MentionRole::passed_over:
      return theme.warning;
    case words::MentionRole::over_bound:
    case words::MentionRole::on_cycle:
      return theme.bad;
    case words::MentionRole::on_path:
      return theme.path;
    default:
      return theme.text;
  }
}

std::vector<words::Mention> with_current_as(std::vector<words::Mention> mentions,
                                            words::MentionRole role) {
  for (words::Mention& mention : mentions) {
    mention.role = mention.role == words::MentionRole::current ? role : mention.role;
  }
  return mentions;
}

std::vector<trace::Node> passed_over_nodes(const SceneContext& context,
                                           const timeline::Moment& moment, std::size_t panel) {
  const timeline::Position& position = moment.panels.at(panel);
  std::vector<trace::Node> nodes;
  if (position.mentions.empty() || position.finished || position.lead_only ||
      position.settled < 1 || !moment.say.empty() || moment.question || is_paper(context) ||
      !std::ranges::binary_search(context.summaries.of(panel_run(context, panel)).step_ends,
                                  position.events)) {
    return nodes;
  }
  for (const words::Mention& mention : position.mentions) {
    if (mention.role == words::MentionRole::passed_over) {
      nodes.push_back(mention.node);
    }
  }
  return nodes;
}

canvas::Text with_places_lit(canvas::Text text, std::span<const PlaceName> places, Color color) {
  const std::string& words = text.text;
  const auto in_word = [&](std::size_t at) {
    return is_in_word(words, at) || (at < words.size() && words[at] == '*');
  };
  for (const PlaceName& place : places) {
    const Point* cell = std::get_if<Point>(&place);
    const std::string name =
        cell != nullptr ? fmt::format("({}, {})", cell->x, cell->y) : std::get<std::string>(place);
    for (std::size_t at = words.find(name); !name.empty() && at != std::string::npos;
         at = words.find(name, at + 1)) {
      // A lone letter that opens a sentence may be a word, and a number may be any figure.
      const bool opens = at < 2 || words[at - 2] == '.' || words[at - 2] == '?';
      const bool doubtful = (name.size() == 1 && opens) || is_digit(name[0]);
      if (!doubtful && !in_word(at - 1) && !in_word(at + name.size())) {
        text.tints.push_back({at, at + name.size(), color});
      }
    }
  }
  return text;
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
