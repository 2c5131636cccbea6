#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "trace/world.hpp"
#include "words/mention.hpp"

namespace pathreel::words {

/// A listener cannot follow more names than this in one caption.
inline constexpr std::size_t most_named_nodes = 3;

/// Gathers the sentences of a caption, and keeps track of where they name nodes.
class CaptionText {
 public:
  explicit CaptionText(const trace::World& world) : world_(world) {}

  /// Whether the caption can name these as well as those that it has named or reserved.
  [[nodiscard]] bool has_room_for(std::span<const trace::Node> nodes) const;
  /// Keeps room for a node that a later sentence names.
  void reserve(trace::Node node) { named_.insert(node); }

  /// A stand-in for the node's name, as a value for a phrase. `add` puts the name in its place.
  std::string name(trace::Node node, MentionRole role = MentionRole::other);
  /// "A and B" if there is room, and otherwise "2 nodes".
  std::string names(std::span<const trace::Node> nodes, MentionRole role);

  /// An empty sentence adds nothing.
  void add(std::string_view sentence);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const std::vector<Mention>& mentions() const { return mentions_; }

 private:
  /// Junctions along one street share its name, which stays with the first to be mentioned.
  [[nodiscard]] std::string distinct_name(trace::Node node) const;

  const trace::World& world_;
  std::set<trace::Node> named_;
  std::vector<Mention> stand_ins_;
  std::string text_;
  std::vector<Mention> mentions_;
};

}  // namespace pathreel::words
