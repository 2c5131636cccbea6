#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "canvas/picture.hpp"
#include "trace/world.hpp"

namespace pathreel::paint::graphs {

using NodePair = std::pair<trace::Node, trace::Node>;

/// Where one of Graphviz's engines puts each node, with y downward. The same arguments give the
/// same places, on any thread. `root` is on the top row of `dot` and in the middle of `twopi`.
std::vector<canvas::Vec> graphviz_places(const std::string& engine, std::size_t nodes,
                                         const std::vector<NodePair>& edges, trace::Node root,
                                         unsigned seed = 1);

}  // namespace pathreel::paint::graphs
