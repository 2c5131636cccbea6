#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "support/painted_scenario.hpp"

namespace pathreel::test {

inline const std::string romania = "graph: {example: romania}\n";
/// Its heuristic is admissible, and inconsistent on A -> C.
inline const std::string exam =
    "graph: {edges: [S -> A: 1, S -> B: 1, A -> C: 1, B -> C: 2, C -> G: 3], start: S, goal: G}\n";
inline const std::string exam_astar =
    "algorithms: [{use: astar, heuristic: {S: 2, A: 4, B: 1, C: 1, G: 0}}]\n";
/// Opposite and parallel edges, a loop, and the negative cycle A, B, C.
inline const std::string tangle =
    "graph: {edges: [S -> A: 4, S -> A: 9, S -> B: 5, A -> B: -2, B -> C: 3, C -> A: -3,\n"
    "  C -> D: 2, D -> C: 7, D -> D: 1, B -- E: 6], start: S, goal: none}\n";

template <class Shape>
std::vector<Shape> shapes_of(const canvas::Picture& picture) {
  std::vector<Shape> shapes;
  for (const canvas::Item& item : picture.items) {
    if (const auto* shape = std::get_if<Shape>(&item.shape)) {
      shapes.push_back(*shape);
    }
  }
  return shapes;
}

inline Rect ink_of(const canvas::Text& text) {
  return typesetter().bounds(text).inset(0, text.font.size / 5);
}

/// The first disc whose middle lies in a text with these words.
inline std::optional<canvas::Circle> disc_with(const canvas::Picture& picture,
                                               const std::string& words) {
  const std::vector<canvas::Circle> circles = shapes_of<canvas::Circle>(picture);
  for (const canvas::Text& text : shapes_of<canvas::Text>(picture)) {
    const auto holds = [&](const canvas::Circle& circle) {
      return text.text == words && circle.fill.alpha != 0 &&
             ink_of(text).contains(
                 {static_cast<int>(circle.centre.x), static_cast<int>(circle.centre.y), 1, 1});
    };
    if (const auto found = std::ranges::find_if(circles, holds); found != circles.end()) {
      return *found;
    }
  }
  return std::nullopt;
}

inline double apart(canvas::Vec a, canvas::Vec b) { return std::hypot(a.x - b.x, a.y - b.y); }

}  // namespace pathreel::test
