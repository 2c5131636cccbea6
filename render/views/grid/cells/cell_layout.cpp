#include "views/grid/cells/cell_layout.hpp"

#include <algorithm>
#include <cmath>

namespace pathreel::paint::grids {
namespace {

constexpr int codec_block = 8;

/// The first tile of the cell `index` among `count`; of `count` itself, the number of tiles.
int first_tile(const CellLayout& layout, int index, int count, int tiles) {
  switch (layout.kind) {
    case CellLayout::Kind::thin: {
      // An even side ends in a doubled border, which stays thin.
      const int rooms = std::min(index / 2, (count - 1) / 2);
      return index + rooms * (layout.room - 1);
    }
    case CellLayout::Kind::resampled:
      return static_cast<int>(std::int64_t{index} * tiles / count);
    default:
      return index;
  }
}

int snapped_start(int from, int room, int length, int pitch) {
  const int middle = from + (room - length) / 2;
  for (const int stride : {pitch % 4 == 0 ? codec_block : 2, 2}) {
    const int near = (middle + stride / 2) / stride * stride;
    for (const int start : {near, near - stride}) {
      if (start >= from && start + length <= from + room &&
          std::abs(start - middle) <= stride / 2) {
        return start;
      }
    }
  }
  return middle;
}

CellLayout centred(CellLayout layout, Rect area) {
  const Rect size = layout.bounds();
  layout.origin = {snapped_start(area.x, area.width, size.width, layout.pitch),
                   snapped_start(area.y, area.height, size.height, layout.pitch)};
  return layout;
}

int codec_pitch(int pitch) {
  if (pitch % codec_block * 25 <= pitch) {
    return pitch - pitch % codec_block;
  }
  // Below this, an even pitch would cost the map a quarter of its area or more.
  return pitch >= 9 ? pitch - pitch % 2 : pitch;
}

CellLayout thin_lattice(Size cells, Rect area, int largest_pitch) {
  CellLayout best;
  for (const int room : {5, 6, 7, 8, 4, 3, 2}) {
    CellLayout tried{CellLayout::Kind::thin, {0, 0, cells.width, cells.height}, {}, 1, room, {}};
    tried.tiles = {first_tile(tried, cells.width, cells.width, 0),
                   first_tile(tried, cells.height, cells.height, 0)};
    tried.pitch = std::min(
        {area.width / tried.tiles.width, area.height / tried.tiles.height, largest_pitch / room});
    const bool too_fine = tried.pitch == 1 && room > 6;
    if (!too_fine && tried.bounds().width * 100 > best.bounds().width * (room > 3 ? 103 : 120)) {
      best = tried;
    }
  }
  return best;
}

}  // namespace

double CellLayout::cell_size() const {
  if (kind != Kind::resampled) {
    return pitch * room;
  }
  return window.width > window.height ? static_cast<double>(tiles.width) / window.width
                                      : static_cast<double>(tiles.height) / window.height;
}

int CellLayout::gap() const {
  if (kind != Kind::even || pitch < 10) {
    return 0;
  }
  return pitch < 16 ? 1 : (pitch < 64 ? 2 : 4);
}

Rect CellLayout::tiles_of(Point cell) const {
  const auto span = [this](int index, int count, int length) {
    const int first = first_tile(*this, index, count, length);
    return Point{first, std::max(1, first_tile(*this, index + 1, count, length) - first)};
  };
  const Point across = span(cell.x - window.x, window.width, tiles.width);
  const Point down = span(cell.y - window.y, window.height, tiles.height);
  return {across.x, down.x, across.y, down.y};
}

Rect CellLayout::cells_of(Point tile) const {
  const auto first = [](int index, int count, int length) {
    return static_cast<int>((std::int64_t{index} * count + length - 1) / length);
  };
  const int x = first(tile.x, window.width, tiles.width);
  const int y = first(tile.y, window.height, tiles.height);
  return {window.x + x, window.y + y, first(tile.x + 1, window.width, tiles.width) - x,
          first(tile.y + 1, window.height, tiles.height) - y};
}

Rect CellLayout::face(Point cell) const {
  const Rect span = tiles_of(cell);
  return {origin.x + span.x * pitch + gap() / 2, origin.y + span.y * pitch + gap() / 2,
          span.width * pitch - gap(), span.height * pitch - gap()};
}

canvas::Vec CellLayout::centre(Point cell) const {
  const Rect box = face(cell);
  return {box.x + box.width / 2.0, box.y + box.height / 2.0};
}

CellLayout fit_cells(Size cells, Rect area, bool thin_walls, int largest_pitch) {
  area.width = std::max(area.width, 1);
  area.height = std::max(area.height, 1);
  if (thin_walls) {
    if (const CellLayout thin = thin_lattice(cells, area, largest_pitch); !thin.bounds().empty()) {
      return centred(thin, area);
    }
  }
  const double scale = std::min(static_cast<double>(area.width) / cells.width,
                                static_cast<double>(area.height) / cells.height);
  CellLayout layout{CellLayout::Kind::even, {0, 0, cells.width, cells.height}, cells, 1, 1, {}};
  // Cells differ in size only where equal ones would waste much of the area.
  if (std::floor(scale) >= 0.8 * scale) {
    layout.pitch = codec_pitch(std::min(static_cast<int>(scale), largest_pitch));
  } else if (scale >= 3) {
    layout.pitch = static_cast<int>(scale);
  } else {
    layout.kind = CellLayout::Kind::resampled;
    const auto pixels = [scale](int count) { return std::max(1, static_cast<int>(count * scale)); };
    layout.tiles = {pixels(cells.width), pixels(cells.height)};
  }
  return centred(layout, area);
}

CellLayout window_of_cells(Size cells, Rect area, int pitch) {
  const Size shown{std::clamp(area.width / pitch, 1, cells.width),
                   std::clamp(area.height / pitch, 1, cells.height)};
  return centred({CellLayout::Kind::even, {0, 0, shown.width, shown.height}, shown, pitch, 1, {}},
                 area);
}

}  // namespace pathreel::paint::grids
