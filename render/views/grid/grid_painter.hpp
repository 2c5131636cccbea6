#pragma once

#include <vector>

#include "paint/legend_row.hpp"
#include "views/grid/cells/cell_numbers.hpp"
#include "views/grid/cells/cell_tiles.hpp"
#include "views/grid/overlays/contours.hpp"
#include "views/grid/overlays/path_lines.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

/// What a grid's view shows, whatever its size.
struct GridContent {
  const SceneContext& context;
  std::size_t panel;
  const worlds::Grid& grid;
  const trace::Run* run;  ///< Null where the map shows no run, or several.
  const trace::RunSummary& summary;
  bool explain;
  bool rulers;
  std::vector<trace::Node> coins;
};

/// A map at one size, with the detail that suits it. The content must outlive it.
class GridPainter {
 public:
  GridPainter(const GridContent& content, const CellLayout& layout);

  [[nodiscard]] const CellLayout& layout() const { return layout_; }
  [[nodiscard]] std::vector<LegendItem> legend() const;
  [[nodiscard]] std::vector<Color> colors() const;

  /// Shows other cells, as many as before.
  void look_at(Rect window) { layout_.window = window; }
  /// Call it after each seek of `cells`, or else `skip`.
  void paint(canvas::Picture& picture, const timeline::Moment& moment, const CellStates& cells);
  void skip() { tiles_.forget(); }

 private:
  [[nodiscard]] bool faint() const;
  [[nodiscard]] bool has_arrows() const;
  [[nodiscard]] CellColors::TerrainStyle terrain_style() const;
  [[nodiscard]] trace::Node current_cell(const timeline::Position& position,
                                         const CellStates& cells) const;
  void paint_lines(const GridFrame& frame) const;
  void paint_over_tiles(const GridFrame& frame);

  const GridContent& content_;
  const story::Look& look_;
  CellLayout layout_;
  CellNumbers numbers_;
  bool numbered_;
  bool tree_;
  CellColors palette_;
  CellTiles tiles_;
  PathLines paths_;
  ContourValues contours_;
};

}  // namespace pathreel::paint::grids
