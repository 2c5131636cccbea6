#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "paint/scene_context.hpp"
#include "paint/tree_geometry.hpp"

namespace pathreel::paint {

/// Places for a tree's first vertices. They are settled beforehand, so that none ever moves.
struct TreeStage {
  std::vector<canvas::Vec> centres;
  bool downwards = true;
  std::vector<Size> boxes{};  ///< Empty where the vertices are dots.
  int text_size = 0;
  bool two_lines = false;  ///< A vertex's value is under its name.
  double dot_radius = 0;
};

/// The tree of one iteration in a box: labelled for as long as labels fit, and then as dots.
struct SearchTreePlan {
  Tree tree;
  std::vector<std::string> names;   ///< For each vertex.
  std::vector<std::string> values;  ///< Empty ones where the value is only the depth.
  /// The first that holds all the vertices so far is shown, or else the last.
  std::vector<TreeStage> stages;

  [[nodiscard]] std::string label(std::size_t vertex) const;
};

/// The room in which the tree has its labels on one line, and its levels well apart.
Size search_tree_size(const SceneContext& context, std::size_t panel, Tree tree);

SearchTreePlan plan_search_tree(const SceneContext& context, std::size_t panel, Tree tree,
                                Rect box);

}  // namespace pathreel::paint
