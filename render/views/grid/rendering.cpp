#include "views/grid/rendering.hpp"

#include <algorithm>

#include "paint/entries.hpp"
#include "trace/samples.hpp"
#include "views/grid/grid_legend.hpp"
#include "views/grid/pieces.hpp"
#include "views/grid/rulers.hpp"
#include "views/grid/search_lines.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {
namespace {

Mood mood_at(const Survey& survey, const timeline::Position& position, double pace) {
  // Early iterations are shorter than the mean, so the limit is met with room to spare.
  const bool hurried =
      survey.fresh_starts > 1 && 2 * pace * static_cast<double>(survey.fresh_starts) >
                                     most_flashes * static_cast<double>(survey.steps);
  return {position.finished, hurried && !position.finished};
}

}  // namespace

Rendering::Rendering(const Subject& subject, const Lattice& lattice)
    : subject_(subject),
      look_(subject.stage.scene.look),
      lattice_(lattice),
      numbers_(subject.stage, subject.run, subject.survey, subject.explain),
      numbered_(lattice.kind == Lattice::Kind::even &&
                (subject.explain ||
                 (look_.view == story::View::cells && subject.grid.goals.size() == 1)) &&
                scale_of(subject.stage).of != GradientScale::Of::carving && numbers_.fit(lattice.pitch)),
      tree_(subject.survey.parents && look_.view == story::View::tree &&
            lattice.cell_size() >= least_tree_cell),
      palette_(subject.stage.theme, subject.grid, terrain_style(), lattice.pitch - lattice.gap(),
               faint()),
      mosaic_(subject.stage.theme, subject.grid, palette_),
      paths_(subject.stage, subject.panel) {}

bool Rendering::faint() const {
  return tree_ || (look_.view == story::View::paths && shares_one_map(subject_.stage));
}

bool Rendering::has_arrows() const {
  return subject_.survey.parents && lattice_.kind == Lattice::Kind::even && !tree_ &&
         lattice_.pitch >= 2 * subject_.stage.metrics.small &&
         scale_of(subject_.stage).of != GradientScale::Of::times;
}

Palette::Terrain Rendering::terrain_style() const {
  if (numbered_) {
    return Palette::Terrain::tagged;
  }
  return lattice_.gap() > 0 && !faint() ? Palette::Terrain::dotted : Palette::Terrain::shaded;
}

std::vector<LegendItem> Rendering::legend() const {
  return grid_legend(subject_.stage, subject_.panel, subject_.survey, lattice_, palette_,
                     {numbered_ ? numbers_.meaning() : "", has_arrows(), subject_.explain});
}

std::vector<Color> Rendering::colors() const {
  return grid_colors(subject_.stage, subject_.survey, lattice_, palette_);
}

trace::Node Rendering::current_cell(const timeline::Position& position,
                                    const CellStates& cells) const {
  const std::vector<worlds::Carve>& carving = subject_.grid.carving;
  if (position.carved) {
    const std::size_t done = *position.carved;
    return done > 0 && done < carving.size() ? carving[done - 1].cell : trace::no_node;
  }
  if (subject_.run == nullptr || position.finished) {
    return trace::no_node;
  }
  if (const trace::Sample* sample = trace::latest_sample(*subject_.run, position.step);
      sample != nullptr && position.step > subject_.survey.steps) {
    return sample->node;
  }
  // Once a plan is made, the agent is what moves.
  const trace::Replay& replay = *cells.replay();
  const trace::Event* current = replay.current();
  const bool stale = current == nullptr || (replay.plan() != nullptr && current < replay.plan());
  return stale || (subject_.survey.walks && !is_planning(*subject_.run, replay)) ? trace::no_node
                                                                                 : current->node;
}

void Rendering::paint(canvas::Picture& picture, const timeline::Moment& moment,
                      const CellStates& cells) {
  const timeline::Position& position = moment.panels.at(subject_.panel);
  const Mood mood = mood_at(subject_.survey, position, moment.pace);
  const bool whole = lattice_.window == Rect{0, 0, subject_.grid.width, subject_.grid.height};
  const Sheet sheet{.picture = picture,
                    .stage = subject_.stage,
                    .grid = subject_.grid,
                    .run = subject_.run,
                    .survey = subject_.survey,
                    .lattice = lattice_,
                    .palette = palette_,
                    .cells = cells,
                    .moment = moment,
                    .position = position,
                    .mood = mood,
                    .calm = moment.pace <= most_flashes,
                    .current = mood.hurried ? trace::no_node : current_cell(position, cells),
                    .clip = whole ? std::nullopt : std::optional(lattice_.bounds())};
  canvas::Tiles tiles = mosaic_.update(lattice_, cells, mood, sheet.current);
  paths_.lay_into(tiles, sheet);
  picture.add(std::move(tiles));
  paint_over_tiles(sheet);
  if (subject_.rulers) {
    add_rulers(sheet);
  }
}

void Rendering::paint_lines(const Sheet& sheet) const {
  if (sheet.searching() && tree_) {
    add_tree(sheet);
  }
  if (sheet.searching()) {
    add_probes(sheet);
  }
  if (sheet.furnished()) {
    add_rounds(sheet);
  }
}

void Rendering::paint_over_tiles(const Sheet& sheet) {
  std::vector<trace::Node> passed;
  if (numbered_ || !subject_.coins.empty() || sheet.grid.goals.size() > 1) {
    passed = passed_cells(sheet);
    std::sort(passed.begin(), passed.end());
  }
  const std::size_t before_lines = sheet.picture.items.size();
  paint_lines(sheet);
  const bool lined = sheet.picture.items.size() > before_lines;
  if (sheet.searching() && subject_.explain) {
    add_newest(sheet);
  }
  add_highlights(sheet);
  if (sheet.searching() && has_arrows() && !sheet.mood.hurried) {
    add_parent_arrows(sheet, numbered_);
  }
  // Coins lie under the path, which they would break up, unless they have a corner to go to.
  if (!numbered_) {
    add_coins(sheet, subject_.coins, passed, {});
  }
  const std::size_t before_paths = sheet.picture.items.size();
  paths_.paint(sheet);

  Taken taken;
  if (numbered_ && sheet.furnished()) {
    taken = numbers_.paint(sheet, passed, lined || sheet.picture.items.size() > before_paths);
    add_coins(sheet, subject_.coins, passed, taken);
  }
  add_pieces(sheet, passed, taken);
}

}  // namespace pathreel::paint::grids
