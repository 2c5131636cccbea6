#pragma once

#include <cstdint>
#include <vector>

#include "style/theme.hpp"

namespace pathreel::paint {

/// The colours of nodes and edges on a card, which a graph and a search tree share.
struct NodeColors {
  NodeColors(const style::Theme& theme, Color card);

  Color ground;
  Color edge;  ///< An edge that the search has not used, and a node that it has not seen.
  Color cut;
  Color spent_frontier;  ///< It fades when the run is over, so that the path stands out.
  /// The outline of a filled node; transparent where the fill stands out by itself.
  Color outline;
  // These three are by the gradient's level, up to `no_level`.
  std::vector<Color> fills;
  std::vector<Color> faded_fills;
  std::vector<Color> lines;

  /// All of them, the most important first.
  [[nodiscard]] std::vector<Color> all() const;
};

}  // namespace pathreel::paint
