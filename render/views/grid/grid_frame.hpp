#pragma once

#include <optional>
#include <span>
#include <vector>

#include "paint/markers.hpp"
#include "trace/run_summary.hpp"
#include "views/grid/cells/cell_colors.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

/// The cells whose text a symbol must not cover. Both lists are sorted.
struct CellsWithText {
  std::vector<trace::Node> middle;  ///< They have a number in the middle.
  std::vector<trace::Node> top;     ///< They have only a cost, at the top.
};

/// One map at one moment. Each of its layers is drawn from this.
struct GridFrame {
  canvas::Picture& picture;
  const SceneContext& context;
  std::size_t panel;
  const worlds::Grid& grid;
  const trace::Run* run;  ///< Null where the map shows no run, or several.
  const trace::RunSummary& summary;
  const CellLayout& layout;
  const CellColors& palette;
  const CellStates& cells;
  const timeline::Moment& moment;
  const timeline::Position& position;
  ColorMode mode;
  bool calm;  ///< Steps come slowly enough for the eye to follow each.
  trace::Node current;
  std::optional<Rect> clip;  ///< Set where a camera shows only a part.

  [[nodiscard]] canvas::Vec centre(trace::Node node) const {
    return layout.centre(grid.point(node));
  }
  [[nodiscard]] bool shows(trace::Node node) const { return layout.shows(grid.point(node)); }
  /// Whether a search is on show, and not the carving before it.
  [[nodiscard]] bool searching() const { return run != nullptr && !position.carved; }
  /// Whether the map is finished, so that its start, goals and coins are shown.
  [[nodiscard]] bool map_is_built() const {
    return !position.carved && scale_of(context).of != GradientScale::Of::carving;
  }
  /// The event with a cell's parent, g and h: of two sides, the later. Only while searching.
  [[nodiscard]] const trace::Event* arrival(trace::Node node) const;
  [[nodiscard]] canvas::Tile tile(trace::Node node) const;
  /// The cells that a question on screen offers as choices in this panel.
  [[nodiscard]] std::span<const trace::Node> choices() const;
  /// Whether the start, a goal, a coin or the meeting point is there.
  [[nodiscard]] bool has_symbol(trace::Node node) const;
  /// Whether neither the agent nor a guard stands there or is just leaving.
  [[nodiscard]] bool clear_of_walkers(trace::Node node) const;
};

}  // namespace pathreel::paint::grids
