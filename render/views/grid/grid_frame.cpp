#include "views/grid/grid_frame.hpp"

#include <algorithm>
#include <functional>

#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

const trace::Event* GridFrame::arrival(trace::Node node) const {
  const trace::Replay& replay = *cells.replay();
  return std::max(replay.arrival(node), replay.arrival(node, trace::Side::backward), std::less<>());
}

canvas::Tile GridFrame::tile(trace::Node node) const {
  return node == current ? palette.current_tile(grid.cells[node])
                         : palette.tile(cells[node], grid.cells[node], mode);
}

std::span<const trace::Node> GridFrame::choices() const {
  if (!moment.question || (run != nullptr && moment.question->panel != panel)) {
    return {};
  }
  return moment.question->nodes;
}

bool GridFrame::has_symbol(trace::Node node) const {
  const trace::Event* meeting = searching() ? cells.replay()->meeting() : nullptr;
  return node == grid.start || grid.terrain(node).coin ||
         std::find(grid.goals.begin(), grid.goals.end(), node) != grid.goals.end() ||
         (meeting != nullptr && meeting->node == node);
}

bool GridFrame::clear_of_walkers(trace::Node node) const {
  if (!searching()) {
    return std::none_of(grid.guards.begin(), grid.guards.end(),
                        [&](const worlds::Guard& guard) { return guard.round.front() == node; });
  }
  const trace::Replay& replay = *cells.replay();
  if ((summary.walks && replay.walked().back() == node) ||
      std::find(replay.guards().begin(), replay.guards().end(), node) != replay.guards().end()) {
    return false;
  }
  for (std::size_t i = replay.position(); i > 0 && position.glide < 1; --i) {
    const trace::Event& event = run->events[i - 1];
    if (event.kind != trace::EventKind::guard) {
      return event.kind != trace::EventKind::move || event.parent != node;
    }
    if (event.parent == node) {
      return false;
    }
  }
  return true;
}

}  // namespace pathreel::paint::grids
