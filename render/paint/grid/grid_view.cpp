#include "paint/grid/grid_view.hpp"

#include <algorithm>

#include "paint/grid/camera.hpp"
#include "paint/grid/cell_numbers.hpp"
#include "paint/grid/grid_legend.hpp"
#include "paint/grid/mosaic.hpp"
#include "paint/grid/path_lines.hpp"
#include "paint/grid/pieces.hpp"
#include "paint/grid/rulers.hpp"
#include "paint/grid/search_lines.hpp"
#include "paint/parts/entries.hpp"

namespace pathreel::paint::grids {
namespace {

/// Nothing that covers much of a map may change more often than this in a second.
constexpr double most_flashes = 3;

/// What does not depend on a view's size.
struct Subject {
  const Stage& stage;
  std::size_t panel;
  const trace::Grid& grid;
  const trace::Run* run;
  Survey survey;
  bool explain;
  bool rulers;
  std::vector<trace::Node> coins;
};

bool has_rulers(const Stage& stage, bool explain) {
  return explain || (stage.scene.look.layout != story::Layout::bare && names_cells(stage));
}

Rect inside_rulers(const Stage& stage, const trace::Grid& grid, Rect area, bool rulers) {
  const Size room = rulers ? ruler_room(stage, {grid.width, grid.height}) : Size{};
  return {area.x + room.width, area.y + room.height, area.width - room.width,
          area.height - room.height};
}

Lattice whole_lattice(const Stage& stage, const trace::Grid& grid, Rect area, bool explain) {
  const story::Look& look = stage.scene.look;
  const bool thin = look.walls == story::Walls::thin && grid.maze && !explain;
  const int largest = look.layout == story::Layout::bare ? area.width : 12 * stage.metrics.small;
  return fit_lattice({grid.width, grid.height}, area, thin, std::max(1, largest));
}

/// The map at one size, with the detail that suits it.
class Rendering {
 public:
  Rendering(const Subject& subject, const Lattice& size)
      : lattice(size),
        subject_(subject),
        numbers_(subject.stage, subject.run, subject.survey, subject.explain),
        numbered_(lattice.kind == Lattice::Kind::even &&
                  (subject.explain || subject.stage.scene.look.view == story::View::cells) &&
                  scale_of(subject.stage).of != Scale::Of::carving && numbers_.fit(lattice.pitch)),
        tree_(subject.run != nullptr && subject.stage.scene.look.view == story::View::tree &&
              subject.survey.parents && lattice.cell_size() >= least_tree_cell),
        palette_(subject.stage.theme, subject.grid, terrain_style(), lattice.pitch - lattice.gap(),
                 tree_ || (subject.run == nullptr &&
                           subject.stage.scene.look.view == story::View::paths)),
        mosaic_(subject.stage.theme, subject.grid, palette_),
        paths_(subject.stage, subject.panel) {}

  [[nodiscard]] std::vector<LegendItem> legend() const {
    return grid_legend(subject_.stage, subject_.panel, subject_.survey, lattice, palette_,
                       numbered_ ? numbers_.meaning() : "");
  }
  [[nodiscard]] std::vector<Color> colors() const {
    return grid_colors(subject_.stage, subject_.survey, lattice, palette_);
  }
  /// For when it has missed a seek of the cells.
  void forget() { mosaic_.forget(); }

  void paint(canvas::Picture& picture, const timeline::Moment& moment, const CellStates& cells) {
    const timeline::Position& position = moment.panels.at(subject_.panel);
    const Survey& survey = subject_.survey;
    const bool hurried = survey.fresh_starts > 1 && !position.finished &&
                         moment.pace * static_cast<double>(survey.fresh_starts) * 2 >
                             most_flashes * static_cast<double>(survey.steps);
    const Mood mood{position.finished, hurried};
    const bool part =
        lattice.window.width < subject_.grid.width || lattice.window.height < subject_.grid.height;
    const Sheet sheet{picture,
                      subject_.stage,
                      subject_.grid,
                      subject_.run,
                      survey,
                      lattice,
                      palette_,
                      cells,
                      moment,
                      position,
                      mood,
                      moment.pace <= most_flashes,
                      hurried ? trace::no_node : current_cell(position, cells),
                      part ? std::optional(lattice.bounds()) : std::nullopt};
    canvas::Tiles tiles = mosaic_.update(lattice, cells, mood, sheet.current);
    paths_.lay_into(tiles, sheet);
    picture.add(std::move(tiles));
    paint_over_tiles(sheet);
    if (subject_.rulers) {
      add_rulers(sheet);
    }
  }

  Lattice lattice;

 private:
  [[nodiscard]] Palette::Terrain terrain_style() const {
    if (numbered_) {
      return Palette::Terrain::tagged;
    }
    return lattice.gap() > 0 && !tree_ ? Palette::Terrain::dotted : Palette::Terrain::shaded;
  }

  [[nodiscard]] trace::Node current_cell(const timeline::Position& position,
                                         const CellStates& cells) const {
    const std::vector<trace::Carve>& carving = subject_.grid.carving;
    if (position.carved) {
      const std::size_t done = *position.carved;
      return done > 0 && done < carving.size() ? carving[done - 1].cell : trace::no_node;
    }
    if (subject_.run == nullptr || position.finished) {
      return trace::no_node;
    }
    if (const trace::Sample* sample = sample_at(*subject_.run, position.step);
        sample != nullptr && position.step > subject_.survey.steps) {
      return sample->node;
    }
    // Once a plan is made, the agent is what moves.
    const trace::Replay& replay = *cells.replay();
    const bool planned =
        subject_.survey.walks && !replay.routes().empty() && !replay.routes().back().empty();
    const trace::Event* current = replay.current();
    return current == nullptr || planned || current < replay.plan() ? trace::no_node
                                                                    : current->node;
  }

  void paint_over_tiles(const Sheet& sheet) {
    const std::size_t before_lines = sheet.picture.items.size();
    if (sheet.searching()) {
      tree_ ? add_tree(sheet) : void();
      add_probes(sheet);
    }
    if (!sheet.position.carved) {
      add_rounds(sheet);
    }
    const bool lined = sheet.picture.items.size() > before_lines;
    if (sheet.searching() && subject_.explain) {
      add_newest(sheet);
    }
    add_highlights(sheet);
    const bool arrows = lattice.kind == Lattice::Kind::even && !tree_ && !sheet.mood.hurried &&
                        lattice.pitch >= 2 * sheet.stage.metrics.small &&
                        scale_of(sheet.stage).of != Scale::Of::times;
    if (sheet.searching() && arrows) {
      add_parent_arrows(sheet);
    }
    const std::size_t before_paths = sheet.picture.items.size();
    paths_.paint(sheet);

    std::vector<trace::Node> passed;
    std::vector<trace::Node> numbered;
    if (numbered_ || !subject_.coins.empty() || sheet.grid.goals.size() > 1) {
      passed = passed_cells(sheet);
      std::sort(passed.begin(), passed.end());
    }
    if (numbered_ && !sheet.position.carved) {
      numbered = numbers_.paint(sheet, passed, lined || sheet.picture.items.size() > before_paths);
    }
    add_pieces(sheet, subject_.coins, passed, numbered);
  }

  const Subject& subject_;
  CellNumbers numbers_;
  bool numbered_;
  bool tree_;
  Palette palette_;
  Mosaic mosaic_;
  PathLines paths_;
};

class GridView final : public WorldView {
 public:
  GridView(Subject subject, Rect area) : subject_(std::move(subject)) {
    const Stage& stage = subject_.stage;
    const trace::Grid& grid = subject_.grid;
    const Rect inside = inside_rulers(stage, grid, area, subject_.rulers);
    whole_.emplace(subject_, whole_lattice(stage, grid, inside, subject_.explain));
    bounds_ = whole_->lattice.bounds();
    if (subject_.explain && subject_.run != nullptr) {
      add_close_up(inside);
    }
    const Point reach{inside.x - area.x, inside.y - area.y};
    bounds_ = {bounds_.x - reach.x, bounds_.y - reach.y, bounds_.width + reach.x,
               bounds_.height + reach.y};
  }

  [[nodiscard]] Rect bounds() const override { return bounds_; }
  [[nodiscard]] std::vector<LegendItem> legend() const override {
    return (close_ ? close_ : whole_)->legend();
  }
  [[nodiscard]] const trace::Replay* replay() const override {
    return cells_ ? cells_->replay() : nullptr;
  }

  [[nodiscard]] std::vector<Color> key_colors() const override {
    std::vector<Color> colors = close_ ? close_->colors() : std::vector<Color>();
    std::ranges::copy(whole_->colors(), std::back_inserter(colors));
    return colors;
  }

  void paint(canvas::Picture& picture, const timeline::Moment& moment) override {
    if (!cells_) {
      cells_.emplace(subject_.stage, subject_.panel);
    }
    cells_->seek(moment);
    const timeline::Position& position = moment.panels.at(subject_.panel);
    // The camera draws back to show the path, and wherever following would make it flicker.
    if (close_ && !position.carved && position.traced <= 0 && moment.pace <= most_flashes) {
      close_->lattice.window = camera_->window(position.events, moment.highlights);
      close_->paint(picture, moment, *cells_);
      whole_->forget();
      return;
    }
    whole_->paint(picture, moment, *cells_);
    if (close_) {
      close_->forget();
    }
  }

 private:
  void add_close_up(Rect area) {
    const CellNumbers numbers(subject_.stage, subject_.run, subject_.survey, true);
    if (whole_->lattice.cell_size() >= numbers.least_pitch(false)) {
      return;
    }
    const Size cells{subject_.grid.width, subject_.grid.height};
    for (const bool with_sum : {true, false}) {
      const int least = numbers.least_pitch(with_sum);
      const int fewest = with_sum ? 5 : 3;
      const int rows = std::min(area.height / least, cells.height);
      if (rows >= std::min(fewest, cells.height) &&
          area.width / least >= std::min(fewest, cells.width)) {
        const int pitch = rows < cells.height ? std::max(least, area.height / rows / 2 * 2) : least;
        close_.emplace(subject_, window_lattice(cells, area, pitch));
        camera_.emplace(subject_.grid, *subject_.run, close_->lattice.tiles);
        bounds_ = hull(bounds_, close_->lattice.bounds());
        return;
      }
    }
  }

  Subject subject_;
  Rect bounds_;
  std::optional<CellStates> cells_;
  std::optional<Rendering> whole_;
  std::optional<Rendering> close_;
  std::optional<Camera> camera_;
};

}  // namespace

std::unique_ptr<WorldView> make_grid_view(const Stage& stage, std::size_t panel, Rect area,
                                          ViewOptions options) {
  const auto& grid = std::get<trace::Grid>(panel_world(stage, panel));
  const trace::Run* run = shares_one_map(stage) ? nullptr : panel_run(stage, panel);
  return std::make_unique<GridView>(
      Subject{stage, panel, grid, run, survey_of(run), options.explain,
              has_rulers(stage, options.explain), coin_cells(grid)},
      area);
}

Size grid_view_size(const Stage& stage, std::size_t panel, Size area) {
  const auto& grid = std::get<trace::Grid>(panel_world(stage, panel));
  const Rect inside =
      inside_rulers(stage, grid, {0, 0, area.width, area.height}, has_rulers(stage, false));
  if (inside.empty()) {
    return {};
  }
  const Rect map = whole_lattice(stage, grid, inside, false).bounds();
  return {map.width + inside.x, map.height + inside.y};
}

}  // namespace pathreel::paint::grids
