#include "views/grid/overlays/wall_masses.hpp"

namespace pathreel::paint::grids {

void add_wall_masses(const GridFrame& frame) {
  const CellLayout& layout = frame.layout;
  if (layout.gap() == 0) {
    return;
  }
  const Rect window = layout.window;
  // A new wall keeps its outline, and so stays a tile.
  const auto solid = [&](int x, int y) {
    const trace::Node node = frame.grid.node({window.x + x, window.y + y});
    const CellState& cell = frame.cells[node];
    return cell.fill == Fill::wall && cell.edge == CellEdge::none && node != frame.current;
  };
  // Covers each run of a row in which `holds`, from `top` pixels below the row's edge.
  const auto add_runs = [&](int y, int top, int height, auto holds) {
    for (int x = 0; x < window.width; ++x) {
      const int first = x;
      while (x < window.width && holds(x)) {
        ++x;
      }
      if (x > first) {
        frame.picture.add(canvas::Box{
            {layout.origin.x + first * layout.pitch, layout.origin.y + y * layout.pitch + top,
             (x - first) * layout.pitch, height},
            frame.context.theme.wall});
      }
    }
  };
  for (int y = 0; y < window.height; ++y) {
    add_runs(y, 0, layout.pitch, [&](int x) { return solid(x, y); });
    // In a vector file, a viewer would show a hairline where two rows meet.
    add_runs(y, -4, 8, [&](int x) { return y > 0 && solid(x, y - 1) && solid(x, y); });
  }
}

}  // namespace pathreel::paint::grids
