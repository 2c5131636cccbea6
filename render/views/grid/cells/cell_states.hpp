#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "paint/gradient_scale.hpp"
#include "paint/playhead.hpp"
#include "trace/replay.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

enum class Fill : std::uint8_t {
  wall,
  floor,
  scanned,  ///< A scan passed over it.
  earlier,  ///< Expanded before the latest iteration, leg or plan began.
  expanded,
};

enum class CellEdge : std::uint8_t { none, frontier, backward, cut, changed };

/// How a cell looks, in no colours yet.
struct CellState {
  Fill fill = Fill::floor;
  CellEdge edge = CellEdge::none;
  std::uint8_t level = 0;
};

/// The cells of one map at a moment, kept up to date from the events since the moment before.
class CellStates {
 public:
  CellStates(const SceneContext& context, std::size_t panel);

  void seek(const timeline::Moment& moment);

  [[nodiscard]] const CellState& operator[](trace::Node node) const { return cells_[node]; }
  /// Whether the last seek began again, so that any cell may differ.
  [[nodiscard]] bool restarted() const { return restarted_; }
  /// Otherwise, the cells that may differ.
  [[nodiscard]] const std::vector<trace::Node>& changed() const { return changed_; }
  /// The cells that events have named since the search last started afresh.
  [[nodiscard]] const std::vector<trace::Node>& touched() const { return touched_; }
  /// Null where the map shows no run, or several.
  [[nodiscard]] const trace::Replay* replay() const { return replay_ ? &*replay_ : nullptr; }

 private:
  void restart(std::optional<std::size_t> carved);
  void carve(std::size_t count);
  void color_beside(trace::Node wall, std::uint8_t level);
  void apply(Playhead& head, const trace::Event& event);
  void change_wall(const trace::Event& change);
  void mark_scan(const trace::Event& scan);
  void age(bool forget);
  void touch(trace::Node node);
  void update_edges();
  void update_edge(trace::Node node);

  const worlds::Grid& grid_;
  const GradientScale& scale_;
  std::size_t panel_;
  std::vector<Playhead> playheads_;
  std::optional<trace::Replay> replay_;
  std::optional<std::size_t> carved_;
  /// The panel whose run opens and closes the walls: of several, the one that sees most changes.
  std::size_t builder_;
  std::vector<CellState> cells_;
  std::vector<bool> ever_expanded_;  ///< Kept only where several runs share a map that changes.
  std::vector<std::uint32_t> times_;
  std::vector<bool> is_touched_;
  std::vector<trace::Node> touched_;
  std::vector<trace::Node> changed_;
  bool restarted_ = false;
};

}  // namespace pathreel::paint::grids
