#include "views/grid/grid_painter.hpp"

#include <algorithm>

#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "trace/samples.hpp"
#include "views/grid/grid_legend.hpp"
#include "views/grid/overlays/map_symbols.hpp"
#include "views/grid/overlays/pointers.hpp"
#include "views/grid/overlays/rulers.hpp"
#include "views/grid/overlays/search_lines.hpp"
#include "views/grid/overlays/wall_masses.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {
namespace {

ColorMode color_mode_at(const trace::RunSummary& summary, const timeline::Position& position,
                        double pace) {
  return {position.finished, restarts_would_flash(summary, pace) && !position.finished};
}

}  // namespace

GridPainter::GridPainter(const GridContent& content, const CellLayout& layout)
    : content_(content),
      look_(content.context.scene.look),
      layout_(layout),
      numbers_(content.context, content.run, content.summary, content.explain),
      numbered_(layout.kind == CellLayout::Kind::even &&
                (content.explain ||
                 (look_.view == story::View::cells && content.grid.goals.size() == 1)) &&
                scale_of(content.context).of != GradientScale::Of::carving &&
                numbers_.fit(layout.pitch)),
      tree_(content.summary.parents && look_.view == story::View::tree &&
            layout.cell_size() >= least_tree_cell),
      palette_(content.context.theme, content.grid, terrain_style(), layout.pitch - layout.gap(),
               faint()),
      tiles_(content.context.theme, content.grid, palette_),
      paths_(content.context, content.panel),
      contours_(look_, content.run, most_picked_contours) {}

bool GridPainter::faint() const {
  return tree_ || (look_.view == story::View::paths && shares_one_map(content_.context));
}

bool GridPainter::has_arrows() const {
  return content_.summary.parents && layout_.kind == CellLayout::Kind::even && !tree_ &&
         layout_.pitch >= 2 * content_.context.metrics.small &&
         scale_of(content_.context).of != GradientScale::Of::times;
}

CellColors::TerrainStyle GridPainter::terrain_style() const {
  if (numbered_) {
    return CellColors::TerrainStyle::tagged;
  }
  return layout_.gap() > 0 && !faint() ? CellColors::TerrainStyle::dotted
                                       : CellColors::TerrainStyle::shaded;
}

std::vector<LegendItem> GridPainter::legend() const {
  return grid_legend(content_.context, content_.panel, content_.summary, layout_, palette_,
                     {numbered_ ? numbers_.meaning() : "", has_arrows(), content_.explain});
}

std::vector<Color> GridPainter::colors() const {
  return grid_colors(content_.context, content_.summary, layout_, palette_);
}

trace::Node GridPainter::current_cell(const timeline::Position& position,
                                      const CellStates& cells) const {
  const std::vector<worlds::Carve>& carving = content_.grid.carving;
  if (position.carved) {
    const std::size_t done = *position.carved;
    return done > 0 && done < carving.size() ? carving[done - 1].cell : trace::no_node;
  }
  if (content_.run == nullptr || position.finished) {
    return trace::no_node;
  }
  if (const trace::Sample* sample = trace::latest_sample(*content_.run, position.step);
      sample != nullptr && position.step > content_.summary.steps) {
    return sample->node;
  }
  // Once a plan is made, the agent is what moves.
  const trace::Replay& replay = *cells.replay();
  const trace::Event* current = replay.current();
  const bool stale = current == nullptr || (replay.plan() != nullptr && current < replay.plan());
  return stale || (content_.summary.walks && !is_planning(*content_.run, replay)) ? trace::no_node
                                                                                  : current->node;
}

void GridPainter::paint(canvas::Picture& picture, const timeline::Moment& moment,
                        const CellStates& cells) {
  const timeline::Position& position = moment.panels.at(content_.panel);
  const ColorMode mode = color_mode_at(content_.summary, position, moment.pace);
  const bool whole = layout_.window == Rect{0, 0, content_.grid.width, content_.grid.height};
  const GridFrame frame{.picture = picture,
                        .context = content_.context,
                        .panel = content_.panel,
                        .grid = content_.grid,
                        .run = content_.run,
                        .summary = content_.summary,
                        .layout = layout_,
                        .palette = palette_,
                        .cells = cells,
                        .moment = moment,
                        .position = position,
                        .mode = mode,
                        .calm = moment.pace <= most_flashes,
                        .current = mode.hurried ? trace::no_node : current_cell(position, cells),
                        .clip = whole ? std::nullopt : std::optional(layout_.visible())};
  const std::size_t first = picture.items.size();
  canvas::Tiles tiles = tiles_.update(layout_, cells, mode, frame.current);
  paths_.lay_into(tiles, frame);
  picture.add(std::move(tiles));
  add_wall_masses(frame);
  paint_over_tiles(frame);
  for (std::size_t i = first; layout_.viewport && i < picture.items.size(); ++i) {
    picture.items[i].clip = layout_.viewport;
  }
  // A choice's letter moves its cell's number aside, to where the pointer could cover it.
  if (content_.explain && frame.map_is_built() && !is_paper(content_.context) &&
      frame.choices().empty()) {
    add_goal_pointer(frame);
  }
  if (content_.rulers) {
    add_rulers(frame);
  }
}

void GridPainter::paint_lines(const GridFrame& frame) const {
  if (frame.searching() && tree_) {
    add_tree(frame);
  }
  if (frame.searching()) {
    add_probes(frame);
  }
  if (frame.map_is_built()) {
    add_rounds(frame);
  }
}

void GridPainter::paint_over_tiles(const GridFrame& frame) {
  std::vector<trace::Node> passed;
  if (numbered_ || !content_.coins.empty() || frame.grid.goals.size() > 1) {
    passed = passed_cells(frame);
    std::sort(passed.begin(), passed.end());
  }
  const std::size_t before_lines = frame.picture.items.size();
  paint_lines(frame);
  const bool lined = frame.picture.items.size() > before_lines;
  if (frame.searching() && content_.explain) {
    add_newest(frame);
    add_passed_over(frame);
  }
  add_highlights(frame);
  if (frame.searching() && has_arrows() && !frame.mode.hurried) {
    add_parent_arrows(frame, numbered_);
  }
  // Coins lie under the path, which they would break up, unless they have a corner to go to.
  if (!numbered_) {
    add_coins(frame, content_.coins, passed, {});
  }
  const std::size_t before_paths = frame.picture.items.size();
  paths_.paint(frame);

  if (frame.searching()) {
    add_contours(frame, contours_, !numbered_);
  }
  CellsWithText taken;
  if (numbered_ && frame.map_is_built()) {
    taken = numbers_.paint(frame, passed,
                           lined || content_.explain || frame.picture.items.size() > before_paths);
    add_coins(frame, content_.coins, passed, taken);
  }
  add_symbols(frame, passed, taken);
  if (!numbered_) {
    add_choice_letters(frame);
  }
}

}  // namespace pathreel::paint::grids
