#pragma once

#include <string>
#include <vector>

#include "views/puzzle/shape/tree_plan.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {

/// Draws a run's search tree while it fits in a box. Its arguments must outlive it.
class TreePainter {
 public:
  TreePainter(const SceneContext& context, const worlds::Puzzle& puzzle, const trace::Run& run,
              Rect box, bool explain);

  /// The phase that shows the state after `events` events; null once the tree is too large.
  [[nodiscard]] const TreePhase* phase_at(std::size_t events) const;
  /// Whether the tree fits to the end of the run.
  [[nodiscard]] bool lasts() const { return phases_.back().tree.whole; }
  /// Says what the numbers in the phase's vertices are, if it has any.
  [[nodiscard]] std::string title(const TreePhase& phase) const;
  void paint(canvas::Picture& picture, const TreePhase& phase,
             const timeline::Position& position) const;

 private:
  struct Paint {
    Color fill;
    Color outline;
  };
  [[nodiscard]] Paint paint_of(const Vertex& vertex, std::size_t events) const;
  /// The lines of text in a vertex.
  [[nodiscard]] std::vector<std::string> labels(const Vertex& vertex) const;
  void paint_vertex(canvas::Picture& picture, const TreePhase& phase, std::size_t index,
                    Paint paint) const;
  /// The vertices of the solution that has been traced back so far, by their place in it.
  [[nodiscard]] std::vector<int> traced_solution(const TreePhase& phase,
                                                 const timeline::Position& position) const;

  const SceneContext* context_;
  const worlds::Puzzle* puzzle_;
  const trace::Run* run_;
  bool explain_;
  std::vector<TreePhase> phases_;
  /// For each board of the solution, its vertex in the last phase, or -1.
  std::vector<int> solution_;
};

Color expanded_color(const style::Theme& theme);
Color discarded_color(const style::Theme& theme);

}  // namespace pathreel::paint::puzzles
