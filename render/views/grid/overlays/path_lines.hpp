#pragma once

#include <span>
#include <vector>

#include "views/grid/grid_frame.hpp"
#include "views/grid/overlays/strokes.hpp"

namespace pathreel::paint::grids {

/// Every cell that the path on show has passed: traced, walked, or on a finished leg.
std::vector<trace::Node> passed_cells(const GridFrame& frame);

/// Whether an agent is about to plan, or in the middle of it.
bool is_planning(const trace::Run& run, const trace::Replay& replay);

/// Where the agent stands, part of the way through its move.
canvas::Vec agent_place(const GridFrame& frame);

/// The paths of one map: a run's own, its legs, its walk and plan, or those of the whole lineup.
class PathLines {
 public:
  PathLines(const SceneContext& context, std::size_t panel);

  /// A path with more bends than the map has room to show is laid into `tiles`, a pixel wide.
  void lay_into(canvas::Tiles& tiles, const GridFrame& frame);
  void paint(const GridFrame& frame);

 private:
  void prepare(const GridFrame& frame);
  [[nodiscard]] bool too_fine(const GridFrame& frame) const;
  void paint_lineup(const GridFrame& frame) const;

  std::vector<std::size_t> panels_;
  std::vector<Color> colors_;
  std::vector<Trail> trails_;
  std::vector<int> pixels_;  ///< Of a path that is too fine, from the goal back.
  Rect window_;              ///< For which the trails were worked out.
};

}  // namespace pathreel::paint::grids
