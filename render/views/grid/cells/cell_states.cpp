#include "views/grid/cells/cell_states.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "paint/panels.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

using trace::EventKind;
using trace::Node;

namespace {

bool changes_a_wall(const trace::Event& event) {
  return event.kind == EventKind::wall || event.kind == EventKind::clear;
}

}  // namespace

CellStates::CellStates(const SceneContext& context, std::size_t panel)
    : grid_(worlds::grid_of(panel_world(context, panel))),
      scale_(scale_of(context, panel)),
      panel_(panel),
      playheads_(playheads_in_view(context, panel)),
      builder_(panel) {
  if (!playheads_.empty() && !shares_one_map(context)) {
    replay_.emplace(panel_world(context, panel), *playheads_.front().run);
  }
  if (playheads_.size() > 1 && !grid_.changes.empty()) {
    builder_ = std::ranges::max(playheads_, {}, [](const Playhead& head) {
                 return std::ranges::count_if(head.run->events, changes_a_wall);
               }).panel;
  }
}

void CellStates::seek(const timeline::Moment& moment) {
  std::optional<std::size_t> carved = moment.panels.at(panel_).carved;
  if (!carved && scale_.of == GradientScale::Of::carving && !grid_.carving.empty()) {
    carved = grid_.carving.size();
  }
  changed_.clear();
  restarted_ = cells_.empty() || carved.has_value() != carved_.has_value() || carved < carved_ ||
               have_passed(playheads_, moment);
  if (restarted_) {
    restart(carved);
  }
  if (carved) {
    carve(std::min(*carved, grid_.carving.size()));
  }
  for (Playhead& head : playheads_) {
    check_interrupt();
    for (const std::size_t end = carved ? 0 : head.events_by(moment); head.events < end;
         ++head.events) {
      apply(head, head.run->events[head.events]);
      // After a long leap it is cheaper to look at every cell once.
      if (changed_.size() > cells_.size()) {
        changed_.clear();
        restarted_ = true;
      }
    }
  }
  if (replay_) {
    replay_->seek(playheads_.front().events);
    update_edges();
  }
}

void CellStates::update_edges() {
  if (!restarted_) {
    for (const Node node : changed_) {
      update_edge(node);
    }
    return;
  }
  // Row by row, because the order of the search would miss the cache at every cell.
  for (Node node = 0; node < cells_.size(); ++node) {
    if (is_touched_[node]) {
      update_edge(node);
    }
  }
}

void CellStates::restart(std::optional<std::size_t> carved) {
  cells_.resize(grid_.cells.size());
  for (Node node = 0; node < cells_.size(); ++node) {
    const bool wall = carved ? grid_.carved_from_walls : grid_.is_wall(node);
    cells_[node] = {wall ? Fill::wall : Fill::floor};
  }
  times_.assign(scale_.of == GradientScale::Of::times ? cells_.size() : 0, 0);
  ever_expanded_.assign(!replay_ && !grid_.changes.empty() ? cells_.size() : 0, false);
  is_touched_.assign(cells_.size(), false);
  touched_.clear();
  carved_ = carved ? std::optional<std::size_t>(0) : std::nullopt;
  rewind_all(playheads_);
}

void CellStates::carve(std::size_t count) {
  for (std::size_t& done = *carved_; done < count; ++done) {
    const worlds::Carve& stroke = grid_.carving[done];
    cells_[stroke.cell] = {stroke.wall ? Fill::wall : Fill::floor};
    changed_.push_back(stroke.cell);
    if (scale_.of != GradientScale::Of::carving) {
      continue;
    }
    const std::uint8_t level = scale_.level(static_cast<double>(done + 1));
    if (!stroke.wall) {
      cells_[stroke.cell] = {Fill::expanded, CellEdge::none, level};
    } else if (!grid_.carved_from_walls) {
      color_beside(stroke.cell, level);
    }
  }
}

/// Where a generator builds walls, a passage takes the colour of the last wall built beside it.
void CellStates::color_beside(Node wall, std::uint8_t level) {
  const Point at = grid_.point(wall);
  for (int i = 0; i < 9; ++i) {
    const Point near{at.x + i % 3 - 1, at.y + i / 3 - 1};
    if (grid_.contains(near) && cells_[grid_.node(near)].fill != Fill::wall) {
      cells_[grid_.node(near)] = {Fill::expanded, CellEdge::none, level};
      changed_.push_back(grid_.node(near));
    }
  }
}

void CellStates::apply(Playhead& head, const trace::Event& event) {
  switch (event.kind) {
    case EventKind::expand: {
      CellState& cell = cells_[event.node];
      const std::uint32_t times = times_.empty() ? 1 : ++times_[event.node];
      // Where several runs share a map, only their count is the same in whatever order they come.
      cell.level = replay_ || !times_.empty()
                       ? scale_.level(event, head.run->method, ++head.step, times)
                       : 0;
      cell.fill = cell.fill == Fill::wall && grid_.changing() ? Fill::wall : Fill::expanded;
      if (!ever_expanded_.empty()) {
        ever_expanded_[event.node] = true;
      }
      return touch(event.node);
    }
    case EventKind::push:
    case EventKind::reopen:
    case EventKind::drop:
    case EventKind::cut:
      return touch(event.node);
    case EventKind::wall:
    case EventKind::clear:
      if (head.panel == builder_) {
        change_wall(event);
      }
      return;
    default:
      break;
  }
  if (!replay_) {
    return;
  }
  if (event.kind == EventKind::scan) {
    mark_scan(event);
  } else if (event.kind == EventKind::iteration || event.kind == EventKind::plan) {
    age(true);
  } else if (event.kind == EventKind::repair) {
    age(false);
  }
}

void CellStates::change_wall(const trace::Event& change) {
  CellState& cell = cells_[change.node];
  const bool wall = change.kind == EventKind::wall;
  // A shared map must not depend on whether another run's expansions were applied before or after.
  const bool expanded = !ever_expanded_.empty() && ever_expanded_[change.node];
  const Fill open = expanded ? Fill::expanded : Fill::floor;
  cell = {wall ? Fill::wall : open,
          wall && !grid_.is_wall(change.node) ? CellEdge::changed : CellEdge::none,
          expanded ? cell.level : std::uint8_t{0}};
  touch(change.node);
}

void CellStates::mark_scan(const trace::Event& scan) {
  if (scan.parent == trace::no_node) {
    return;
  }
  const Point end = grid_.point(scan.node);
  for (Point at = grid_.point(scan.parent); at != end;) {
    at = {at.x + (end.x > at.x) - (end.x < at.x), at.y + (end.y > at.y) - (end.y < at.y)};
    if (const Node node = grid_.node(at); cells_[node].fill == Fill::floor) {
      cells_[node].fill = Fill::scanned;
      touch(node);
    }
  }
}

void CellStates::age(bool forget) {
  for (const Node node : touched_) {
    CellState& cell = cells_[node];
    // Heat adds up over the whole run.
    if (cell.fill == Fill::expanded && times_.empty()) {
      cell.fill = Fill::earlier;
    } else if (cell.fill == Fill::scanned) {
      cell.fill = Fill::floor;
    } else if (!forget) {
      continue;
    }
    if (forget) {
      cell.edge = cell.fill == Fill::wall ? cell.edge : CellEdge::none;
      is_touched_[node] = false;
    }
    changed_.push_back(node);
  }
  if (forget) {
    touched_.clear();
  }
}

void CellStates::touch(Node node) {
  changed_.push_back(node);
  if (!is_touched_[node]) {
    is_touched_[node] = true;
    touched_.push_back(node);
  }
}

void CellStates::update_edge(Node node) {
  CellState& cell = cells_[node];
  if (cell.fill == Fill::wall) {
    return;
  }
  const trace::NodeStatus status = replay_->state(node).status;
  if (status == trace::NodeStatus::frontier) {
    cell.edge = CellEdge::frontier;
  } else if (replay_->state(node, trace::Side::backward).status == trace::NodeStatus::frontier) {
    cell.edge = playheads_.front().run->method.two_sided ? CellEdge::backward : CellEdge::frontier;
  } else {
    cell.edge = status == trace::NodeStatus::cut ? CellEdge::cut : CellEdge::none;
  }
}

}  // namespace pathreel::paint::grids
