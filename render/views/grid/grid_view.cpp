#include <algorithm>

#include "paint/entries.hpp"
#include "views/grid/camera.hpp"
#include "views/grid/grid_paper.hpp"
#include "views/grid/grid_words.hpp"
#include "views/grid/pieces.hpp"
#include "views/grid/rendering.hpp"
#include "views/grid/rulers.hpp"
#include "views/view_kinds.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {
namespace {

bool has_rulers(const Stage& stage, bool explain) {
  return explain || (stage.scene.look.layout != story::Layout::bare && names_cells(stage));
}

Rect inside_rulers(const Stage& stage, const worlds::Grid& grid, Rect area, bool rulers) {
  const Size room = rulers ? ruler_room(stage, {grid.width, grid.height}) : Size{};
  return {area.x + room.width, area.y + room.height, area.width - room.width,
          area.height - room.height};
}

Lattice whole_lattice(const Stage& stage, const worlds::Grid& grid, Rect area, bool explain) {
  const story::Look& look = stage.scene.look;
  const bool thin = look.walls == story::Walls::thin && grid.maze && !explain;
  const int largest = look.layout == story::Layout::bare ? area.width : 12 * stage.metrics.small;
  return fit_lattice({grid.width, grid.height}, area, thin, std::max(1, largest));
}

class GridView final : public WorldView {
 public:
  GridView(Subject subject, Rect area) : subject_(std::move(subject)) {
    const Stage& stage = subject_.stage;
    const worlds::Grid& grid = subject_.grid;
    const Rect inside = inside_rulers(stage, grid, area, subject_.rulers);
    whole_.emplace(subject_, whole_lattice(stage, grid, inside, subject_.explain));
    bounds_ = whole_->lattice().bounds();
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
  [[nodiscard]] bool shows_part(const timeline::Moment& moment) const override {
    return is_close(moment) &&
           close_->lattice().tiles != Size{subject_.grid.width, subject_.grid.height};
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
    if (is_close(moment)) {
      close_->look_at(camera_->window(position.events, moment.highlights));
      close_->paint(picture, moment, *cells_);
      whole_->skip();
      return;
    }
    whole_->paint(picture, moment, *cells_);
    if (close_) {
      close_->skip();
    }
  }

 private:
  /// The camera draws back to show the path, and wherever following would make it flicker.
  [[nodiscard]] bool is_close(const timeline::Moment& moment) const {
    const timeline::Position& position = moment.panels.at(subject_.panel);
    return close_ && !position.carved && position.traced <= 0 && moment.pace <= most_flashes;
  }

  void add_close_up(Rect area) {
    const CellNumbers numbers(subject_.stage, subject_.run, subject_.survey, true);
    if (whole_->lattice().cell_size() >= numbers.least_pitch(false)) {
      return;
    }
    const Size cells{subject_.grid.width, subject_.grid.height};
    for (const bool with_sum : {true, false}) {
      const int least = numbers.least_pitch(with_sum);
      const int fewest = with_sum ? 6 : 3;
      const int rows = std::min(area.height / least, cells.height);
      if (rows >= std::min(fewest, cells.height) &&
          area.width / least >= std::min(fewest, cells.width)) {
        const int pitch = rows < cells.height ? std::max(least, area.height / rows / 2 * 2) : least;
        close_.emplace(subject_, window_lattice(cells, area, pitch));
        camera_.emplace(subject_.grid, *subject_.run, close_->lattice().tiles);
        bounds_ = hull(bounds_, close_->lattice().bounds());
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

std::unique_ptr<WorldView> make_grid_view(const Stage& stage, std::size_t panel, Rect area,
                                          ViewOptions options) {
  const auto& grid = worlds::grid_of(panel_world(stage, panel));
  const trace::Run* run = shares_one_map(stage) ? nullptr : panel_run(stage, panel);
  return std::make_unique<GridView>(
      Subject{stage, panel, grid, run, survey_of(run), options.explain,
              has_rulers(stage, options.explain), coin_cells(grid)},
      area);
}

ViewSize grid_view_size(const Stage& stage, std::size_t panel, Size area) {
  const auto& grid = worlds::grid_of(panel_world(stage, panel));
  const Rect inside =
      inside_rulers(stage, grid, {0, 0, area.width, area.height}, has_rulers(stage, false));
  if (inside.empty()) {
    return {};
  }
  const Rect map = whole_lattice(stage, grid, inside, false).bounds();
  const Size filled{map.width + inside.x, map.height + inside.y};
 return {filled, filled};
}

std::int64_t coins_on(const trace::World& world, std::span<const trace::Node> cells) {
  const worlds::Grid& grid = worlds::grid_of(world);
  std::vector<trace::Node> coins;
  std::copy_if(cells.begin(), cells.end(), std::back_inserter(coins),
               [&](trace::Node cell) { return grid.terrain(cell).coin; });
  std::sort(coins.begin(), coins.end());
  return std::unique(coins.begin(), coins.end()) - coins.begin();
}

bool has_diagonals(const trace::World& world) {
  return worlds::grid_of(world).diagonal != worlds::Diagonal::never;
}

NodesInView cells_in_view(const trace::World& world) {
  const worlds::Grid& grid = worlds::grid_of(world);
  // A camera follows the search over a larger grid.
  const bool whole = grid.width <= 24 && grid.height <= 16;
  return {(whole ? grid.width : std::min(grid.width, 16)) + 0.5,
          (whole ? grid.height : std::min(grid.height, 11)) + 0.5};
}

}  // namespace

extern const ViewKind grid_view_kind{
    .make_view = make_grid_view,
    .describe = describe_grid,
    .size_in = grid_view_size,
    .coins_on = coins_on,
    .walks_in_fractions = has_diagonals,
    .nodes_in_view = cells_in_view,
    .node_columns = cell_columns,
    .written_node = written_cell,
    .ends_sentence = grid_ends,
    .rules = grid_rules,
    .fit_on_paper = fit_whole_grid,
    .make_part = make_grid_part,
    .part_sentence = grid_part_sentence,
};

}  // namespace pathreel::paint::grids
