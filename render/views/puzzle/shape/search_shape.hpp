#pragma once

#include <optional>

#include "paint/legend_row.hpp"
#include "views/puzzle/shape/depth_chart.hpp"
#include "views/puzzle/shape/tree_painter.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {

/// Says along the bottom of `box`, as fully as fits, that the steps on show are past the record.
canvas::Text sampling_notice(const SceneContext& context, Rect box, std::int64_t recorded_steps);

/// The shape of a search so far: its tree while that fits, and then a chart. Its arguments must
/// outlive it.
class SearchShape {
 public:
  SearchShape(const SceneContext& context, const worlds::Puzzle& puzzle, const trace::Run& run,
              Rect box, std::int64_t recorded_steps, bool explain);

  void paint(canvas::Picture& picture, const timeline::Position& position);
  [[nodiscard]] std::vector<LegendItem> legend() const;

 private:
  /// Drops clauses from the end until it fits.
  void paint_title(canvas::Picture& picture, std::string title) const;

  const SceneContext* context_;
  const trace::Run* run_;
  Rect box_;
  TreePainter tree_;
  std::optional<DepthChart> chart_;
  canvas::Text sampling_notice_;
};

}  // namespace pathreel::paint::puzzles
