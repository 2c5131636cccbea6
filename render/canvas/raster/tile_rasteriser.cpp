#include "canvas/raster/tile_rasteriser.hpp"

#include <cstring>
#include <stdexcept>
#include <type_traits>

namespace pathreel::canvas {
namespace {

static_assert(std::has_unique_object_representations_v<Tile>, "tiles are compared as bytes");

bool same_tiles(const Tile* a, const Tile* b, int count) {
  return std::memcmp(a, b, sizeof(Tile) * count) == 0;
}

const Tile* tile_row(const Tiles& tiles, int row) {
  return tiles.tiles.data() + static_cast<std::ptrdiff_t>(row) * tiles.columns;
}

/// The columns and rows that reach into `area`.
Rect squares_in(const Tiles& tiles, const Rect& area) {
  const int column = (area.x - tiles.origin.x) / tiles.pitch;
  const int row = (area.y - tiles.origin.y) / tiles.pitch;
  return {column, row, (area.right() - 1 - tiles.origin.x) / tiles.pitch + 1 - column,
          (area.bottom() - 1 - tiles.origin.y) / tiles.pitch + 1 - row};
}

bool is_plain(const Tile& tile) {
  return tile.fill.alpha == 255 && tile.outline.alpha == 0 && tile.dot_size == 0;
}

}  // namespace

Rect tiles_bounds(const Tiles& tiles) {
  if (tiles.columns <= 0 || tiles.rows <= 0 || tiles.pitch <= 0) {
    return {};
  }
  if (tiles.tiles.size() != static_cast<std::size_t>(tiles.columns) * tiles.rows) {
    throw std::logic_error("tiles must fill their columns and rows");
  }
  return {tiles.origin.x, tiles.origin.y, tiles.columns * tiles.pitch, tiles.rows * tiles.pitch};
}

Rect tile_rect(const Tiles& tiles, int column, int row) {
  const int gap = std::max(tiles.gap, 0);
  return {tiles.origin.x + column * tiles.pitch + gap / 2,
          tiles.origin.y + row * tiles.pitch + gap / 2, tiles.pitch - gap, tiles.pitch - gap};
}

bool same_geometry(const Tiles& a, const Tiles& b) {
  return tiles_bounds(a) == tiles_bounds(b) && a.pitch == b.pitch && a.gap == b.gap &&
         a.radius == b.radius && a.outline_width == b.outline_width && a.ground == b.ground;
}

void damage_changed_tiles(const Tiles& before, const Tiles& after, const Rect& clip,
                          DamageMap& damage) {
  const Rect shown = intersection(tiles_bounds(after), clip);
  if (shown.empty()) {
    return;
  }
  const Rect squares = squares_in(after, shown);
  // Squares smaller than a block of damage are compared a block's worth at a time.
  const int stride = std::max(DamageMap::block / after.pitch, 1);
  for (int row = squares.y; row < squares.bottom(); ++row) {
    const Tile* was = tile_row(before, row);
    const Tile* is = tile_row(after, row);
    if (same_tiles(was + squares.x, is + squares.x, squares.width)) {
      continue;
    }
    for (int column = squares.x; column < squares.right(); column += stride) {
      const int count = std::min(stride, squares.right() - column);
      if (!same_tiles(was + column, is + column, count)) {
        damage.add(intersection(
            hull(tile_rect(after, column, row), tile_rect(after, column + count - 1, row)), clip));
      }
    }
  }
}

TileRasteriser::TileRasteriser(const Tiles& tiles, StampMaker& maker) : maker_(&maker) {
  const Rect square = tile_rect(tiles, 0, 0);
  if (square.empty()) {
    return;
  }
  const Size size{square.width, square.height};
  fill_ = maker.box_mask(size, tiles.radius, 0);
  if (tiles.outline_width > 0) {
    outline_ = maker.box_mask(size, tiles.radius, tiles.outline_width);
  }
}

void TileRasteriser::draw_tile(const Tile& tile, const Rect& square, const Rect& area,
                               Pixels& pixels) {
  pixels.press(*fill_, square, tile.fill, area);
  if (outline_) {
    pixels.press(*outline_, square, tile.outline, area);
  }
  if (tile.dot_size == 0) {
    return;
  }
  dots_.resize(std::max<std::size_t>(dots_.size(), tile.dot_size + 1));
  std::shared_ptr<const Mask>& dot = dots_[tile.dot_size];
  if (!dot) {
    const Vec middle{square.width / 2.0, square.height / 2.0};
    const double radius = tile.dot_size / 2.0;
    dot = maker_->circle_mask(
        middle, radius, 0,
        intersection(pixels_near(middle, middle, radius), {0, 0, square.width, square.height}));
  }
  pixels.press(*dot, moved(dot->window, {square.x, square.y}), tile.dot, area);
}

void TileRasteriser::draw(const Tiles& tiles, const Rect& area, Pixels& pixels) {
  pixels.fill(area, opaque_pixel(tiles.ground));
  if (!fill_) {
    return;
  }
  const Rect squares = squares_in(tiles, area);
  const bool sharp = !(tiles.radius > 0);
  for (int row = squares.y; row < squares.bottom(); ++row) {
    const Tile* line = tile_row(tiles, row);
    Rect square = tile_rect(tiles, squares.x, row);
    for (int column = squares.x; column < squares.right(); ++column, square.x += tiles.pitch) {
      const Tile& tile = line[column];
      if (!sharp || !is_plain(tile)) {
        draw_tile(tile, square, area, pixels);
      } else if (tiles.pitch == 1) {
        *pixels.at(square.x, square.y) = opaque_pixel(tile.fill);
      } else {
        pixels.fill(intersection(square, area), opaque_pixel(tile.fill));
      }
    }
  }
}

}  // namespace pathreel::canvas
