#include "views/grid/cells/cell_colors.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "base/text.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {
namespace {

// The plain colours are the ramp, `no_level`, and then these.
constexpr std::size_t floor_swatch = no_level + 1;
constexpr std::size_t scanned_swatch = no_level + 2;
constexpr std::size_t current_swatch = no_level + 3;
constexpr std::size_t faded_swatches = no_level + 4;
/// Faded colours differ less, so that a third as many serve.
constexpr int faded_stride = 3;

std::vector<std::uint8_t> terrain_kinds(const worlds::Grid& grid) {
  std::array<bool, 256> used{};
  for (const std::uint8_t cell : grid.cells) {
    used[cell] = true;
  }
  std::vector<std::uint8_t> kinds;
  for (std::size_t i = 0; i < grid.terrains.size(); ++i) {
    const worlds::Terrain& terrain = grid.terrains[i];
    const auto same = [&](std::uint8_t kind) {
      return grid.terrains[kind].cost == terrain.cost && grid.terrains[kind].name == terrain.name;
    };
    if (used[i] && terrain.cost != 0 && std::none_of(kinds.begin(), kinds.end(), same)) {
      kinds.push_back(static_cast<std::uint8_t>(i));
    }
  }
  std::stable_sort(kinds.begin(), kinds.end(), [&](std::uint8_t a, std::uint8_t b) {
    return grid.terrains[a].cost < grid.terrains[b].cost;
  });
  return kinds;
}

}  // namespace

std::optional<Color> terrain_tint(const style::Theme& theme, const worlds::Terrain& terrain) {
  const std::string name = lower(trim(terrain.name));
  if (name != "mud" && name != "water") {
    return std::nullopt;
  }
  // A grey tint would be taken for an expanded cell.
  const Color tint = name == "mud" ? theme.mud : theme.water;
  return style::is_grey(tint) ? std::nullopt : std::optional(tint);
}

CellColors::CellColors(const style::Theme& theme, const worlds::Grid& grid, TerrainStyle terrain,
                       int cell_size, bool faint)
    : theme_(theme),
      terrain_(terrain),
      cell_size_(cell_size),
      faint_(faint),
      kinds_(terrain_kinds(grid)) {
  for (const std::uint8_t kind : kinds_) {
    if (const worlds::Terrain& ground = grid.terrains[kind]; !terrain_tint(theme, ground)) {
      cheapest_ = cheapest_ == 0 ? ground.cost : cheapest_;
      dearest_ = ground.cost;
    }
  }
  for (int level = 0; level < ramp_levels; ++level) {
    ramp_.push_back(style::gradient_at(theme, level / (ramp_levels - 1.0)));
  }
  plains_ = ramp_;
  plains_.insert(
      plains_.end(),
      {style::mix(theme.floor, theme.muted, style::is_dark(theme.floor) ? 0.9 : 0.55), theme.floor,
       style::mix(theme.floor, ramp_[ramp_levels / 3], 0.25), theme.current});
  const double strength = style::is_dark(theme.floor) ? 0.27 : 0.38;
  for (int level = 0; level <= no_level; level += faded_stride) {
    plains_.push_back(style::mix(theme.floor, plains_[level], faint ? strength * 0.6 : strength));
  }
  for (const worlds::Terrain& ground : grid.terrains) {
    Swatches& row = swatches_.emplace_back();
    const std::optional<Color> tint = graded_tint(grid, ground);
    for (std::size_t i = 0; i < plains_.size(); ++i) {
      row.push_back(on_terrain(plains_[i], i < floor_swatch || i == current_swatch, ground, tint));
    }
  }
  spent_edges_ = {style::mix(theme.frontier, theme.floor, 0.6),
                  style::mix(theme.backward, theme.floor, 0.45),
                  style::mix(theme.bad, theme.floor, 0.3)};
}

// Where a map has mud of several costs, the dearest has the full colour.
std::optional<Color> CellColors::graded_tint(const worlds::Grid& grid,
                                             const worlds::Terrain& terrain) const {
  const std::optional<Color> tint = terrain_tint(theme_, terrain);
  if (!tint) {
    return std::nullopt;
  }
  trace::Cost least = terrain.cost;
  trace::Cost most = terrain.cost;
  for (const std::uint8_t kind : kinds_) {
    if (terrain_tint(theme_, grid.terrains[kind]) == tint) {
      least = std::min(least, grid.terrains[kind].cost);
      most = std::max(most, grid.terrains[kind].cost);
    }
  }
  if (terrain.cost == most) {
    return tint;
  }
  const double dear = static_cast<double>(terrain.cost - least) / static_cast<double>(most - least);
  return style::mix(theme_.floor, *tint, 0.5 + 0.5 * dear);
}

canvas::Tile CellColors::on_terrain(Color plain, bool explored, const worlds::Terrain& ground,
                                    std::optional<Color> tint) const {
  const trace::Cost cost = ground.cost;
  const auto dot_size = [this](double share) {
    // A dot is centred on whole pixels if its width and its cell's are both odd or both even.
    const int size = static_cast<int>(std::lround(share * cell_size_));
    return static_cast<std::uint8_t>(std::clamp(size + (size + cell_size_) % 2, 1, 254));
  };
  if (tint) {
    if (!explored) {
      return {plain == theme_.floor ? *tint : style::mix(*tint, plain, 0.4)};
    }
    if (terrain_ == TerrainStyle::dotted) {
      return {plain, {}, *tint, dot_size(ground.coin ? 0.76 : 0.62)};
    }
    return {plain == theme_.current
                ? plain
                : style::mix(plain, *tint, terrain_ == TerrainStyle::tagged ? 0.35 : 0.55)};
  }
  if (cost <= cheapest_ || dearest_ <= cheapest_) {
    return {plain};
  }
  const double dear = std::min(
      1.0, static_cast<double>(cost - cheapest_) / static_cast<double>(dearest_ - cheapest_));
  const bool dark = style::is_dark(theme_.floor);
  const bool grey = style::is_grey(ramp_.front());
  if (terrain_ == TerrainStyle::dotted) {
    const Color dot = dark && !explored
                          ? style::mix(plain, theme_.text, 0.17)
                          : style::mix(plain, theme_.casing, dark || grey ? 0.42 : 0.27);
    return {plain, {}, dot, dot_size(0.1 + 0.46 * dear)};
  }
  if (plain == theme_.current || (terrain_ == TerrainStyle::tagged && (explored || grey))) {
    return {plain};
  }
  // There are only two shades, so that the gradient in each still fits a GIF's palette.
  const double shade = dear < 0.2 ? 0 : (dear < 0.7 ? 1 : 2);
  if (grey && !explored) {
    // It stays paler than any expanded cell.
    return {style::mix(plain, theme_.casing, shade * 0.045)};
  }
  return {style::mix(plain, theme_.casing, shade * (dark ? (explored ? 0.12 : 0.2) : 0.08))};
}

std::size_t CellColors::swatch(const CellState& cell, ColorMode mode) const {
  if (cell.fill == Fill::floor || cell.fill == Fill::scanned) {
    return cell.fill == Fill::floor ? floor_swatch : scanned_swatch;
  }
  const bool faded = faint_ || (cell.fill == Fill::earlier && !mode.hurried);
  return faded ? faded_swatches + cell.level / faded_stride : cell.level;
}

canvas::Tile CellColors::tile(const CellState& cell, std::uint8_t terrain, ColorMode mode) const {
  canvas::Tile result = cell.fill == Fill::wall ? canvas::Tile{plain(cell, mode)}
                                                : swatches_[terrain][swatch(cell, mode)];
  result.outline = edge_color(cell.edge, mode);
  return result;
}

canvas::Tile CellColors::current_tile(std::uint8_t terrain) const {
  if (dots_current()) {
    return {theme_.current,
            {},
            theme_.marker,
            static_cast<std::uint8_t>(std::min(cell_size_ - cell_size_ / 4 * 2, 250))};
  }
  return swatches_[terrain][current_swatch];
}

bool CellColors::dots_current() const {
  return style::is_grey(theme_.current) && terrain_ != TerrainStyle::tagged && cell_size_ >= 5;
}

Color CellColors::plain(const CellState& cell, ColorMode mode) const {
  return cell.fill == Fill::wall ? theme_.wall : plains_[swatch(cell, mode)];
}

Color CellColors::edge_color(CellEdge edge, ColorMode mode) const {
  switch (edge) {
    case CellEdge::frontier:
      return mode.over ? spent_edges_[0] : theme_.frontier;
    case CellEdge::backward:
      return mode.over ? spent_edges_[1] : theme_.backward;
    case CellEdge::cut:
      return mode.hurried ? Color{} : spent_edges_[2];
    case CellEdge::changed:
      return theme_.guard;
    default:
      return {};
  }
}

Color CellColors::part_wall(Color color) const { return style::mix(color, theme_.wall, 0.3); }

}  // namespace pathreel::paint::grids
