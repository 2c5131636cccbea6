#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "paint/scene_context.hpp"

namespace pathreel::paint {

/// One of several labels that are seen together. Where it must be cut, it keeps what tells it from
/// the others, and numbers stay whole: "Bidi… BFS", "A* w… 1.5".
class Label {
 public:
  Label(const SceneContext& context, std::span<const std::string> all, std::size_t index);

  /// As much of it as `width` holds.
  [[nodiscard]] std::string cut_to(int width, const canvas::Font& font) const;
  /// Shrunk before it is cut. Only the words and the font are set.
  [[nodiscard]] canvas::Text fitted(int width, canvas::Font font) const;
  /// Below this width it may read like one of the others.
  [[nodiscard]] int least_width(const canvas::Font& font) const;

 private:
  /// A letter, a number or a short word, with any space before it.
  struct LabelPart {
    std::string text;
    std::size_t depth = 0;  ///< From its word's start, or from where it differs from another label.
    bool telling = false;   ///< Its word is needed to tell the label from another.
  };

  void add_word(std::string_view word, std::size_t offset, std::span<const std::size_t> differences,
                bool telling);
  /// The first `lead` pieces, and the telling ones that are less than `depth` deep.
  [[nodiscard]] std::string form(std::size_t lead, std::size_t depth) const;

  const SceneContext& context_;
  std::string whole_;
  std::vector<LabelPart> pieces_;
};

}  // namespace pathreel::paint
