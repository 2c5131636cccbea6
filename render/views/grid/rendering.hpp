#pragma once

#include <vector>

#include "paint/legend.hpp"
#include "views/grid/cell_numbers.hpp"
#include "views/grid/mosaic.hpp"
#include "views/grid/path_lines.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

/// Nothing that covers much of a map may change more often than this in a second.
inline constexpr double most_flashes = 3;

/// What a view shows, whatever its size.
struct Subject {
  const Stage& stage;
  std::size_t panel;
  const worlds::Grid& grid;
  const trace::Run* run;  ///< Null where the map shows no run, or several.
  Survey survey;
  bool explain;
  bool rulers;
  std::vector<trace::Node> coins;
};

/// A map at one size, with the detail that suits it. The subject must outlive it.
class Rendering {
 public:
  Rendering(const Subject& subject, const Lattice& lattice);

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  [[nodiscard]] std::vector<LegendItem> legend() const;
  [[nodiscard]] std::vector<Color> colors() const;

  /// Shows other cells, as many as before.
  void look_at(Rect window) { lattice_.window = window; }
  /// Call it after each seek of `cells`, or else `skip`.
  void paint(canvas::Picture& picture, const timeline::Moment& moment, const CellStates& cells);
  void skip() { mosaic_.forget(); }

 private:
  [[nodiscard]] bool faint() const;
  [[nodiscard]] bool has_arrows() const;
  [[nodiscard]] Palette::Terrain terrain_style() const;
  [[nodiscard]] trace::Node current_cell(const timeline::Position& position,
                                         const CellStates& cells) const;
  void paint_lines(const Sheet& sheet) const;
  void paint_over_tiles(const Sheet& sheet);

  const Subject& subject_;
  const story::Look& look_;
  Lattice lattice_;
  CellNumbers numbers_;
  bool numbered_;
  bool tree_;
  Palette palette_;
  Mosaic mosaic_;
  PathLines paths_;
};

}  // namespace pathreel::paint::grids
