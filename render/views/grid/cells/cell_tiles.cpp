#include "views/grid/cells/cell_tiles.hpp"

#include <algorithm>
#include <array>

#include "base/interrupt.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

int outline_width(double cell_size) {
  return cell_size < 12 ? 1 : std::max(2, static_cast<int>(1.6 + cell_size / 36));
}

double corner_radius(const CellLayout& layout) {
  return layout.gap() < 2 ? 0 : std::min(layout.pitch / 8, 4 + layout.pitch / 24);
}

CellTiles::CellTiles(const style::Theme& theme, const worlds::Grid& grid, const CellColors& palette)
    : theme_(theme), grid_(grid), palette_(palette) {}

const canvas::Tiles& CellTiles::update(const CellLayout& layout, const CellStates& cells,
                                       ColorMode mode, trace::Node current) {
  const bool all = cells.restarted() || mode != mode_ || layout.window != layout_.window;
  const trace::Node last_current = current_;
  layout_ = layout;
  mode_ = mode;
  current_ = current;
  if (all) {
    lay_all(cells);
  } else {
    lay_changes(cells, last_current);
  }
  return tiles_;
}

void CellTiles::lay_all(const CellStates& cells) {
  tiles_ = {layout_.origin, layout_.tiles.width,    layout_.tiles.height,         layout_.pitch,
            layout_.gap(),  corner_radius(layout_), outline_width(layout_.pitch), theme_.grid};
  tiles_.tiles.resize(static_cast<std::size_t>(tiles_.columns) * tiles_.rows);
  const bool crowded = layout_.crowded();
  const Rect all = crowded ? Rect{0, 0, tiles_.columns, tiles_.rows} : layout_.window;
  for (int y = all.y; y < all.bottom(); ++y) {
    check_interrupt();
    for (int x = all.x; x < all.right(); ++x) {
      crowded ? lay_crowd(cells, {x, y}) : lay_cell(cells, {x, y});
    }
  }
}

void CellTiles::lay_changes(const CellStates& cells, trace::Node last_current) {
  if (layout_.crowded()) {
    laid_.assign(cells.changed().empty() ? 0 : tiles_.tiles.size(), false);
    for (const trace::Node node : cells.changed()) {
      if (!layout_.shows(grid_.point(node))) {
        continue;
      }
      const Rect tile = layout_.tiles_of(grid_.point(node));
      if (const int index = tile.y * tiles_.columns + tile.x; !laid_[index]) {
        laid_[index] = true;
        lay_crowd(cells, {tile.x, tile.y});
      }
    }
    return;
  }
  const auto lay = [&](trace::Node node) {
    if (node != trace::no_node && layout_.shows(grid_.point(node))) {
      lay_cell(cells, grid_.point(node));
    }
  };
  std::for_each(cells.changed().begin(), cells.changed().end(), lay);
  lay(last_current);
  lay(current_);
}

void CellTiles::lay_cell(const CellStates& cells, Point cell) {
  const trace::Node node = grid_.node(cell);
  const canvas::Tile tile = node == current_ ? palette_.current_tile(grid_.cells[node])
                                             : palette_.tile(cells[node], grid_.cells[node], mode_);
  const Rect span = layout_.tiles_of(cell);
  if (layout_.kind == CellLayout::Kind::even && layout_.pitch >= least_outlined) {
    at(span.x, span.y) = tile;
    return;
  }
  // A cell of many tiles makes its outline of the outer ones.
  const Rect inside = std::min(span.width, span.height) >= 4 ? span.inset(1, 1) : Rect{};
  for (int y = span.y; y < span.bottom(); ++y) {
    for (int x = span.x; x < span.right(); ++x) {
      const bool rim = tile.outline.alpha != 0 && !inside.contains({x, y, 1, 1});
      at(x, y) = {rim ? tile.outline : tile.fill};
    }
  }
}

void CellTiles::lay_crowd(const CellStates& cells, Point tile) {
  const Rect crowd = layout_.cells_of(tile);
  std::array<int, 5> fills{};
  int levels = 0;
  int unseen = 0;
  CellEdge edge = CellEdge::none;
  for (int y = crowd.y; y < crowd.bottom(); ++y) {
    for (int x = crowd.x; x < crowd.right(); ++x) {
      const CellState& cell = cells[grid_.node({x, y})];
      ++fills[static_cast<std::size_t>(cell.fill)];
      levels += cell.fill >= Fill::earlier ? cell.level : 0;
      unseen += cell.fill == Fill::floor && cell.edge == CellEdge::none ? 1 : 0;
      edge = std::max(edge, cell.edge);
    }
  }
  const auto count = [&](Fill fill) { return fills[static_cast<std::size_t>(fill)]; };
  const int all = crowd.width * crowd.height;
  const int fresh = count(Fill::expanded);
  const int colored = fresh + count(Fill::earlier);
  CellState mean{count(Fill::scanned) > 0 ? Fill::scanned : Fill::floor};
  if (colored > 0) {
    mean = {fresh > 0 ? Fill::expanded : Fill::earlier, edge,
            static_cast<std::uint8_t>(levels / colored)};
  }
  Color color = palette_.plain(mean, mode_);
  // Only the frontier that borders on unseen ground shows: a stack's would hide all the rest.
  const Color edge_color = palette_.edge_color(edge, mode_);
  if (edge_color.alpha != 0 && (colored == 0 || unseen * 4 >= all)) {
    color = edge_color;
  } else if (count(Fill::wall) * 10 > all * 7) {
    color = theme_.wall;
  } else if (count(Fill::wall) * 3 >= all) {
    color = palette_.part_wall(color);
  }
  at(tile.x, tile.y) = {color};
}

}  // namespace pathreel::paint::grids
