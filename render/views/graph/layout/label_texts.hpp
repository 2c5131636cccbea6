#pragma once

#include <string>
#include <vector>

#include "paint/scene_context.hpp"
#include "views/graph/layout/shown_graph.hpp"

namespace pathreel::paint::graphs {

/// What a layout must leave room for at each shown node, over all of the scene's runs on the graph.
struct LabelTexts {
  std::vector<std::string> names;
  std::vector<std::string> named_values;  ///< The longest that each node has.
  std::vector<std::string> estimates;     ///< Only on a worksheet, where no table lists them.
  std::string longest_bare_value;         ///< Empty if there are no values to show.
};

LabelTexts label_texts(const SceneContext& context, const ShownGraph& shown);

/// A node's name to stand beside it: wrapped if it is long, and cut if it is very long. With
/// `stacked`, even a short one breaks at the space nearest its middle.
canvas::Text name_label(const SceneContext& context, const std::vector<std::string>& names,
                        std::size_t index, const canvas::Font& font, bool stacked);

/// The box round a text's ink, without the leading above and below it.
Size ink_size(const SceneContext& context, const canvas::Text& text);

}  // namespace pathreel::paint::graphs
