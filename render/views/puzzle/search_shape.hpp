#pragma once

#include <optional>

#include "paint/legend.hpp"
#include "views/puzzle/census_chart.hpp"
#include "views/puzzle/tree_art.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {

/// Says along the bottom of `box`, as fully as fits, that the steps on show are past the record.
canvas::Text sampling_notice(const Stage& stage, Rect box, std::int64_t recorded_steps);

/// The shape of a search so far: its tree while that fits, and then a chart. Its arguments must
/// outlive it.
class SearchShape {
 public:
  SearchShape(const Stage& stage, const worlds::Puzzle& puzzle, const trace::Run& run, Rect box,
              std::int64_t recorded_steps, bool explain);

  void paint(canvas::Picture& picture, const timeline::Position& position);
  [[nodiscard]] std::vector<LegendItem> legend() const;

 private:
  /// Drops clauses from the end until it fits.
  void paint_title(canvas::Picture& picture, std::string title) const;

  const Stage* stage_;
  const trace::Run* run_;
  Rect box_;
  TreeArt tree_;
  std::optional<CensusChart> chart_;
  canvas::Text sampling_notice_;
};

}  // namespace pathreel::paint::puzzles
