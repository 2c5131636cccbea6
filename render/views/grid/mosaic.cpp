#include "views/grid/mosaic.hpp"

#include <algorithm>
#include <array>

#include "base/interrupt.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {

int outline_width(double cell_size) {
  return cell_size < 12 ? 1 : std::max(2, static_cast<int>(1.6 + cell_size / 36));
}

double corner_radius(const Lattice& lattice) {
  return lattice.gap() < 2 ? 0 : std::min(lattice.pitch / 8, 4 + lattice.pitch / 24);
}

Mosaic::Mosaic(const style::Theme& theme, const worlds::Grid& grid, const Palette& palette)
    : theme_(theme), grid_(grid), palette_(palette) {}

const canvas::Tiles& Mosaic::update(const Lattice& lattice, const CellStates& cells, Mood mood,
                                    trace::Node current) {
  const bool all = cells.restarted() || mood != mood_ || lattice.window != lattice_.window;
  const trace::Node last_current = current_;
  lattice_ = lattice;
  mood_ = mood;
  current_ = current;
  if (all) {
    lay_all(cells);
  } else {
    lay_changes(cells, last_current);
  }
  return tiles_;
}

void Mosaic::lay_all(const CellStates& cells) {
  tiles_ = {lattice_.origin, lattice_.tiles.width,    lattice_.tiles.height,         lattice_.pitch,
            lattice_.gap(),  corner_radius(lattice_), outline_width(lattice_.pitch), theme_.grid};
  tiles_.tiles.resize(static_cast<std::size_t>(tiles_.columns) * tiles_.rows);
  const bool crowded = lattice_.crowded();
  const Rect all = crowded ? Rect{0, 0, tiles_.columns, tiles_.rows} : lattice_.window;
  for (int y = all.y; y < all.bottom(); ++y) {
    check_interrupt();
    for (int x = all.x; x < all.right(); ++x) {
      crowded ? lay_crowd(cells, {x, y}) : lay_cell(cells, {x, y});
    }
  }
}

void Mosaic::lay_changes(const CellStates& cells, trace::Node last_current) {
  if (lattice_.crowded()) {
    laid_.assign(cells.changed().empty() ? 0 : tiles_.tiles.size(), false);
    for (const trace::Node node : cells.changed()) {
      const Rect tile = lattice_.tiles_of(grid_.point(node));
      if (const int index = tile.y * tiles_.columns + tile.x; !laid_[index]) {
        laid_[index] = true;
        lay_crowd(cells, {tile.x, tile.y});
      }
    }
    return;
  }
  const auto lay = [&](trace::Node node) {
    if (node != trace::no_node && lattice_.shows(grid_.point(node))) {
      lay_cell(cells, grid_.point(node));
    }
  };
  std::for_each(cells.changed().begin(), cells.changed().end(), lay);
  lay(last_current);
  lay(current_);
}

void Mosaic::lay_cell(const CellStates& cells, Point cell) {
  const trace::Node node = grid_.node(cell);
  const canvas::Tile tile = node == current_ ? palette_.current_tile(grid_.cells[node])
                                             : palette_.tile(cells[node], grid_.cells[node], mood_);
  const Rect span = lattice_.tiles_of(cell);
  if (lattice_.kind == Lattice::Kind::even && lattice_.pitch >= least_outlined) {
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

void Mosaic::lay_crowd(const CellStates& cells, Point tile) {
  const Rect crowd = lattice_.cells_of(tile);
  std::array<int, 5> fills{};
  int levels = 0;
  int unseen = 0;
  Edge edge = Edge::none;
  for (int y = crowd.y; y < crowd.bottom(); ++y) {
    for (int x = crowd.x; x < crowd.right(); ++x) {
      const CellState& cell = cells[grid_.node({x, y})];
      ++fills[static_cast<std::size_t>(cell.fill)];
      levels += cell.fill >= Fill::earlier ? cell.level : 0;
      unseen += cell.fill == Fill::floor && cell.edge == Edge::none ? 1 : 0;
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
  Color color = palette_.plain(mean, mood_);
  // Only the frontier that borders on unseen ground shows: a stack's would hide all the rest.
  const Color edge_color = palette_.edge_color(edge, mood_);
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
