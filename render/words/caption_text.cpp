#include "words/caption_text.hpp"

#include <algorithm>
#include <optional>

#include "language/phrase.hpp"
#include "words/terms.hpp"

namespace pathreel::words {
namespace {

/// A stand-in is this control code and one more byte, which holds its index.
constexpr char stand_in_mark = '\x01';

}  // namespace

bool CaptionText::has_room_for(std::span<const trace::Node> nodes) const {
  std::set<trace::Node> all = named_;
  all.insert(nodes.begin(), nodes.end());
  return all.size() <= most_named_nodes;
}

std::string CaptionText::name(trace::Node node, MentionRole role) {
  named_.insert(node);
  stand_ins_.push_back({.node = node, .role = role});
  return {stand_in_mark, static_cast<char>(stand_ins_.size() - 1)};
}

std::string CaptionText::names(std::span<const trace::Node> nodes, MentionRole role) {
  if (nodes.size() > most_named_nodes || !has_room_for(nodes)) {
    return count_of_nodes(world_, std::ssize(nodes));
  }
  std::vector<std::string> each;
  for (const trace::Node node : nodes) {
    each.push_back(name(node, role));
  }
  return all_of_list(each);
}

std::string CaptionText::distinct_name(trace::Node node) const {
  std::string name = name_of(world_, node);
  const std::optional<trace::StreetAddress> address = world_.address(node);
  if (!address || address->nearby || address->streets.empty()) {
    return name;
  }
  const auto first = std::ranges::find(
      mentions_, name, [&](const Mention& earlier) { return name_of(world_, earlier.node); });
  return first == mentions_.end() || first->node == node
             ? name
             : phrase("roads.junction_other", {{"street", address->streets[0]}});
}

void CaptionText::add(std::string_view sentence) {
  text_ += text_.empty() || sentence.empty() ? "" : " ";
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    if (sentence[at] != stand_in_mark || at + 1 == sentence.size() ||
        static_cast<unsigned char>(sentence[at + 1]) >= stand_ins_.size()) {
      text_ += sentence[at];
      continue;
    }
    Mention mention = stand_ins_[static_cast<unsigned char>(sentence[++at])];
    mention.begin = text_.size();
    text_ += distinct_name(mention.node);
    mention.end = text_.size();
    mentions_.push_back(mention);
  }
}

}  // namespace pathreel::words
