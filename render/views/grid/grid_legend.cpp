#include "views/grid/grid_legend.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "language/capitals.hpp"
#include "language/phrase.hpp"
#include "paint/contour_values.hpp"
#include "paint/markers.hpp"
#include "paint/numbers.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/grid/cells/cell_tiles.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {
namespace {

template <typename Add>
LegendItem marker_item(std::string label, int rank, Add add) {
  return ranked(
      {std::move(label),
       [add](canvas::Picture& picture, Rect box) {
         add(picture, Spot{{box.x + box.width / 2.0, box.y + box.height / 2.0}, box.height * 0.48});
       }},
      rank);
}

/// The tiles side by side, each with its dot.
LegendItem tiles_item(std::string label, const std::vector<canvas::Tile>& tiles) {
  const auto symbol = [tiles](canvas::Picture& picture, Rect box) {
    for (const canvas::Tile& tile : tiles) {
      picture.add(canvas::Box{{box.x, box.y, box.height, box.height}, tile.fill, box.height / 6.0});
      if (tile.dot_size > 0) {
        picture.add(canvas::Circle{
            {box.x + box.height / 2.0, box.y + box.height / 2.0}, tile.dot_size / 2.0, tile.dot});
      }
      box.x += box.height * 11 / 10;
    }
  };
  return {std::move(label), symbol, 1.1 * static_cast<double>(tiles.size()) - 0.1};
}

/// "Sand: cost 9". Someone else's trace may hold a name of any length.
std::string terrain_label(const worlds::Terrain& terrain) {
  constexpr std::size_t longest = 24;
  std::string name = translated(one_line(trim(terrain.name)), "terrain.");
  if (count_characters(name) > longest) {
    name = std::string(first_characters(name, longest - 1)) + "…";
  }

  return phrase("legend.terrain",
                {{"name", capitalised(name)}, {"cost", grouped_cost(terrain.cost)}});
}

void add_named_terrains(std::vector<LegendItem>& items, const worlds::Grid& grid,
                        const CellColors& sample) {
  std::vector<LegendItem> named;
  for (const std::uint8_t kind : sample.kinds()) {
    if (trim(grid.terrains[kind].name).empty()) {
      continue;
    }
    const std::string label = terrain_label(grid.terrains[kind]);
    if (std::ranges::find(named, label, &LegendItem::label) == named.end()) {
      named.push_back(tiles_item(label, {sample.tile({}, kind, {})}));
    }
  }
  // A long list gives way to the other items, but for its dearest few.
  constexpr std::size_t few = 3;
  for (std::size_t i = 0; i < named.size(); ++i) {
    items.push_back(ranked(std::move(named[i]), i + few >= named.size() ? 1 : 6));
  }
}

void add_terrain_items(std::vector<LegendItem>& items, const SceneContext& context,
                       const worlds::Grid& grid, const CellColors& palette) {
  const int size = (context.metrics.small + context.metrics.body) / 4 * 2;
  const CellColors sample(context.theme, grid, palette.terrain(), size, false);
  add_named_terrains(items, grid, sample);
  std::vector<std::uint8_t> plain;
  for (const std::uint8_t kind : palette.kinds()) {
    const worlds::Terrain& terrain = grid.terrains[kind];
    if (!terrain_tint(context.theme, terrain) &&
        (plain.empty() || grid.terrains[plain.back()].cost != terrain.cost)) {
      plain.push_back(kind);
    }
  }
  if (plain.size() < 2) {
    return;
  }
  if (palette.terrain() == CellColors::TerrainStyle::tagged) {
    items.push_back({phrase("legend.cost_to_enter"), {}, 0, "", 4});
    return;
  }
  std::vector<canvas::Tile> tiles;
  const std::size_t count = std::min<std::size_t>(
      plain.size(), palette.terrain() == CellColors::TerrainStyle::dotted ? 5 : 3);
  for (std::size_t i = 0; i < count; ++i) {
    const bool shaded = palette.terrain() == CellColors::TerrainStyle::shaded && !palette.faint();
    tiles.push_back(sample.tile({shaded ? Fill::expanded : Fill::floor},
                                plain[i * (plain.size() - 1) / (count - 1)], {}));
  }
  const std::string least =
      phrase("legend.least_cost", {{"cost", grouped_cost(grid.terrains[plain.front()].cost)}});
  const std::string most = grouped_cost(grid.terrains[plain.back()].cost);
  if (palette.terrain() == CellColors::TerrainStyle::shaded) {
    // Close shades can be told apart only where they touch.
    std::vector<Color> shades(tiles.size());
    std::ranges::transform(tiles, shades.begin(), &canvas::Tile::fill);
    items.push_back({phrase("legend.darker", {{"cost", most}}),
                     scale_item("", "", "", shades).symbol, 3.2, least, 4});
    return;
  }
  items.push_back(ranked(tiles_item(most, tiles), 4));
  items.back().before = least;
}

LegendItem current_item(const style::Theme& theme, const CellColors& palette) {
  LegendItem item = swatch_item(phrase("legend.current"), theme.current);
  if (palette.dots_current()) {
    item.symbol = [swatch = item.symbol, dot = dot_item("", theme.marker).symbol](
                      canvas::Picture& picture, Rect box) {
      swatch(picture, box);
      dot(picture, box.inset(box.width / 5, box.height / 5));
    };
  }
  return item;
}

/// Such a cell may have any faded colour, and one alone could be taken for a scanned cell's.
LegendItem earlier_item(const CellColors& palette) {
  std::vector<Color> bands;
  for (const int level : {0, ramp_levels / 2, ramp_levels - 1}) {
    bands.push_back(
        palette.plain({Fill::earlier, CellEdge::none, static_cast<std::uint8_t>(level)}, {}));
  }
  return {phrase("legend.expanded_earlier"), scale_item("", "", "", bands).symbol};
}

void add_search_items(std::vector<LegendItem>& items, const SceneContext& context,
                      const trace::Run& run, const trace::RunSummary& summary,
                      const CellColors& palette, bool outlined) {
  const style::Theme& theme = context.theme;
  const auto edge_item = [&](const std::string& label, Color edge) {
    return swatch_item(label, outlined ? theme.floor : edge, edge);
  };
  const auto add = [&](bool wanted, int rank, LegendItem item) {
    if (wanted) {
      items.push_back(ranked(std::move(item), rank));
    }
  };
  const bool deepens = run.method.frontier == trace::FrontierKind::path;
  const GradientScale& scale = scale_of(context);
  const bool lacks_figure =
      (scale.of == GradientScale::Of::h ? summary.most_h : summary.most_g) == trace::unknown_cost &&
      scale.of >= GradientScale::Of::g && scale.of <= GradientScale::Of::f;
  add(lacks_figure, 2,
      swatch_item(scale.of == GradientScale::Of::h ? phrase("legend.expanded_no_h")
                                                   : phrase("legend.expanded_no_g"),
                  palette.plain({Fill::expanded, CellEdge::none, no_level}, {})));
  add(summary.pushes && !deepens, 0, edge_item(phrase("legend.frontier"), theme.frontier));
  add(run.method.two_sided, 2, edge_item(phrase("legend.from_goal"), theme.backward));
  add(!run.samples.empty(), 0, {phrase("legend.totals_only", {{"step", summary.steps}}), {}, 0});
  add(true, 1, current_item(theme, palette));
  add(true, 0, line_item(phrase("legend.path"), theme.path, theme.casing));
  add(summary.walks, 2, line_item(phrase("legend.plan"), theme.path, theme.casing, true));
  add(deepens, 3, line_item(phrase("legend.path_tried"), theme.frontier, theme.floor));
  add(summary.cuts, 3,
      edge_item(phrase("legend.over_bound"), palette.edge_color(CellEdge::cut, {})));
  add(summary.fresh_starts + summary.repairs > 1 && scale.of != GradientScale::Of::times, 3,
      earlier_item(palette));
  add(summary.scans, 3, swatch_item(phrase("legend.scanned"), palette.plain({Fill::scanned}, {})));
  add(summary.sights, 3, line_item(phrase("legend.in_sight"), theme.frontier, theme.floor));
  add(summary.sights, 5, line_item(phrase("legend.blocked"), theme.current, {}, true));
  add(summary.meets, 3,
      marker_item(phrase("legend.meeting"), 3,
                  [&theme](auto& picture, Spot spot) { add_meeting(picture, theme, spot); }));
  add(summary.walks, 3, marker_item(phrase("legend.agent"), 3, [&theme](auto& picture, Spot spot) {
        add_agent(picture, theme, spot);
      }));
}

void add_detail_items(std::vector<LegendItem>& items, const style::Theme& theme,
                      const trace::Run& run, const CellDetail& detail) {
  // In monochrome the ring cannot be told from the frontier's outline.
  if (detail.explain && !theme.shaped_marks && run.method.frontier != trace::FrontierKind::path &&
      run.method.frontier != trace::FrontierKind::unknown) {
    items.push_back(
        ranked(swatch_item(phrase("legend.just_joined"), theme.floor, theme.highlight), 4));
  }
  if (detail.arrows) {
    items.push_back(marker_item(phrase("legend.to_parent"), 4, [&theme](auto& picture, Spot spot) {
      picture.add(arrow_head(theme, {spot.centre, spot.radius * 0.8}, {-1, 0}));
    }));
  }
}

void add_world_items(std::vector<LegendItem>& items, const style::Theme& theme,
                     const worlds::Grid& grid) {
  items.push_back(marker_item(phrase("legend.start"), 5, [&theme](auto& picture, Spot spot) {
    add_start(picture, theme, spot);
  }));
  if (!grid.goals.empty()) {
    items.push_back(marker_item(phrase("legend.goal"), 5, [&theme](auto& picture, Spot spot) {
      add_goal(picture, theme, spot, false);
    }));
  }
  if (!grid.guards.empty()) {
    items.push_back(marker_item(phrase("legend.guard"), 2, [&theme](auto& picture, Spot spot) {
      add_guard(picture, theme, spot);
    }));
  }
  if (std::any_of(grid.changes.begin(), grid.changes.end(),
                  [](const auto& change) { return change.wall; })) {
    items.push_back(ranked(swatch_item(phrase("legend.new_wall"), theme.wall, theme.guard), 3));
  }
  if (std::any_of(grid.cells.begin(), grid.cells.end(),
                  [&](std::uint8_t cell) { return grid.terrains[cell].coin; })) {
    items.push_back(marker_item(phrase("legend.coin"), 3, [&theme](auto& picture, Spot spot) {
      add_coin(picture, theme, {spot.centre, spot.radius * 0.8}, false);
    }));
  }
}

/// Whether every panel's cells hold the same number as this run's.
bool all_sort_alike(const SceneContext& context, const trace::Run& run) {
  const story::Look& look = context.scene.look;
  const story::ColorBy by =
      look.layout == story::Layout::explain ? story::ColorBy::order : look.color_by;
  const auto traits = [by](const trace::Method& method) {
    const bool g = method.heuristic.empty() || by == story::ColorBy::g;
    const bool sorts_by_h = shown_key(method) == trace::SortKey::h;
    const bool h = !g && (by == story::ColorBy::order ? sorts_by_h : by == story::ColorBy::h);
    return std::tuple(g, h, g || h ? 0 : method.weight, g && method.counts_moves);
  };
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    const trace::Run* other = panel_run(context, panel);
    if (other != nullptr && traits(other->method) != traits(run.method)) {
      return false;
    }
  }
  return true;
}

/// A count has a band for each of its few values.
std::vector<Color> scale_bands(const GradientScale& scale, const CellColors& palette) {
  if (scale.of != GradientScale::Of::times || scale.logarithmic) {
    return palette.ramp();
  }
  std::vector<Color> bands;
  for (int times = 1; times <= scale.high; ++times) {
    bands.push_back(palette.ramp()[scale.level(times)]);
  }
  return bands;
}

}  // namespace

std::vector<LegendItem> grid_legend(const SceneContext& context, std::size_t panel,
                                    const trace::RunSummary& summary, const CellLayout& layout,
                                    const CellColors& palette, const CellDetail& detail) {
  const auto& grid = worlds::grid_of(panel_world(context, panel));
  const GradientScale& scale = scale_of(context);
  const bool one_map = shares_one_map(context);
  std::vector<LegendItem> items;
  if (one_map && context.scene.look.view == story::View::paths) {
    items.push_back(
        swatch_item(phrase("legend.expanded_by_any"), palette.plain({Fill::expanded}, {})));
  } else if (scale.high > scale.low) {
    items.push_back(ranked(
        scale_item(scale.name(), scale.low_text(), scale.high_text(), scale_bands(scale, palette)),
        1));
  } else if (scale.of != GradientScale::Of::carving) {
    items.push_back(
        swatch_item(scale.name() + "  " + number_text(scale.low, 1), palette.ramp().front()));
  }
  if (scale.of == GradientScale::Of::carving) {
    return items;
  }
  if (const trace::Run* run = panel_run(context, panel); run != nullptr && !one_map) {
    add_search_items(items, context, *run, summary, palette, layout.cell_size() >= least_outlined);
    add_detail_items(items, context.theme, *run, detail);
  }
  if (const trace::Run* run = panel_run(context, panel);
      run != nullptr && !one_map && context.scene.look.contours) {
    items.push_back(contour_item(context.theme, run->method));
  }
  add_world_items(items, context.theme, grid);
  if (!layout.crowded()) {
    add_terrain_items(items, context, grid, palette);
  }
  if (!detail.numbers.empty()) {
    const bool alike = all_sort_alike(context, *panel_run(context, panel));
    const std::string shown =
        phrase(alike ? "legend.cells_show" : "legend.entry_shows",
               {{"label", panel_label(context, panel)}, {"value", detail.numbers}});
    items.push_back({shown, {}, 0, "", !alike && context.scene.panels.size() > 2 ? 6 : 2});
  }
  return items;
}

std::vector<Color> grid_colors(const SceneContext& context, const trace::RunSummary& summary,
                               const CellLayout& layout, const CellColors& palette) {
  const style::Theme& theme = context.theme;
  std::vector<Color> colors{theme.grid,   theme.wall,   theme.floor, theme.frontier, theme.backward,
                            theme.casing, theme.marker, theme.coin,  theme.guard};
  for (const CellEdge edge : {CellEdge::frontier, CellEdge::backward, CellEdge::cut}) {
    colors.push_back(palette.edge_color(edge, {.over = true}));
  }
  std::vector<CellState> states{{Fill::floor}, {Fill::scanned}};
  for (std::uint8_t level = 0; level <= no_level; ++level) {
    states.push_back({Fill::expanded, CellEdge::none, level});
  }
  for (std::uint8_t level = 0; level < ramp_levels && summary.fresh_starts + summary.repairs > 1;
       ++level) {
    states.push_back({Fill::earlier, CellEdge::none, level});
  }
  std::vector<Color> dots;
  for (const std::uint8_t kind : palette.kinds()) {
    for (const CellState& state : states) {
      const canvas::Tile tile = palette.tile(state, kind, {});
      const Color plain = palette.plain(state, {});
      colors.push_back(layout.crowded() ? plain : tile.fill);
      dots.push_back(layout.crowded() ? palette.part_wall(plain) : tile.dot);
    }
  }
  colors.insert(colors.end(), dots.begin(), dots.end());
  return colors;
}

}  // namespace pathreel::paint::grids
