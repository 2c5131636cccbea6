#include <algorithm>
#include <utility>
#include <vector>

#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "timeline/moment.hpp"
#include "trace/trace.hpp"
#include "views/grid/camera.hpp"
#include "views/grid/cells/framed_cells.hpp"
#include "views/grid/grid_painter.hpp"
#include "views/grid/grid_paper.hpp"
#include "views/grid/grid_words.hpp"
#include "views/grid/overlays/map_symbols.hpp"
#include "views/grid/overlays/rulers.hpp"
#include "views/view_kinds.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {
namespace {

bool has_rulers(const SceneContext& context, bool explain) {
  const story::Look& look = context.scene.look;
  const bool named = look.cell_names == story::CellNames::letters || names_cells(context);
  return !look.hides(story::Part::rulers) &&
         (explain || (look.layout != story::Layout::bare && named));
}

Rect inside_rulers(const SceneContext& context, const worlds::Grid& grid, Rect area, bool rulers) {
  const Size room = rulers ? ruler_room(context, {grid.width, grid.height}) : Size{};
  return {area.x + room.width, area.y + room.height, area.width - room.width,
          area.height - room.height};
}

CellLayout whole_layout(const SceneContext& context, const worlds::Grid& grid, Rect area,
                        bool explain) {
  const story::Look& look = context.scene.look;
  const bool thin = look.walls == story::Walls::thin && grid.maze && !explain;
  const int largest = look.layout == story::Layout::bare ? area.width : 12 * context.metrics.small;
  const Rect shown = framed_cells(grid);
  CellLayout layout = fit_cells({shown.width, shown.height}, area, thin, std::max(1, largest));
  layout.window = shown;
  return layout;
}

class GridView final : public WorldView {
 public:
  GridView(GridContent content, Rect area) : content_(std::move(content)) {
    const SceneContext& context = content_.context;
    const worlds::Grid& grid = content_.grid;
    const Rect inside = inside_rulers(context, grid, area, content_.rulers);
    whole_.emplace(content_, whole_layout(context, grid, inside, content_.explain));
    bounds_ = whole_->layout().bounds();
    if (content_.explain && content_.run != nullptr) {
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
    return closeness(moment) > 0 &&
           close_->layout().tiles != Size{content_.grid.width, content_.grid.height};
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
      cells_.emplace(content_.context, content_.panel);
    }
    // The camera sets off with the chosen row, so that the cell is in sight when that arrives.
    const timeline::Moment shown = moment_in_world(content_.context, moment, content_.panel);
    cells_->seek(shown);
    GridPainter& painter = painter_for(moment);
    painter.paint(picture, shown, *cells_);
    painted_ = painter.layout();
    for (std::optional<GridPainter>* other : {&whole_, &close_}) {
      if (*other && &**other != &painter) {
        (*other)->skip();
      }
    }
  }

  [[nodiscard]] std::optional<canvas::Vec> place_of(trace::Node node) const override {
    const Point cell = content_.grid.point(node);
    return painted_.shows(cell) ? std::optional(painted_.centre(cell)) : std::nullopt;
  }

 private:
  /// The cells of the close-up after so many events. Panels that point out the same cells show the
  /// same part of the map, or all of it.
  [[nodiscard]] std::optional<Rect> close_window(const timeline::Moment& moment,
                                                 std::size_t events) const {
    const std::vector<Point> highlights = points_among(moment.highlights);
    return moment.panels.size() > 1 && !highlights.empty() ? camera_->centred_on(highlights)
                                                           : camera_->window(events, highlights);
  }

  /// From 0 for the whole map to 1 for the close-up. The camera closes in on the first step, and
  /// draws back for the path and wherever following would make it flicker.
  [[nodiscard]] double closeness(const timeline::Moment& moment) const {
    constexpr double drawn_back = 0.6;  // The share of the path that is traced by then.
    const timeline::Position& position = moment.panels.at(content_.panel);
    if (!close_ || position.carved || moment.pace > most_flashes ||
        !close_window(moment, position.events)) {
      return 0;
    }
    if (position.traced > 0) {
      return std::max(0.0, 1 - position.traced / drawn_back);
    }
    if (is_paper(content_.context) || !moment.highlights.empty() || moment.question) {
      return 1;
    }
    const std::size_t opening = content_.summary.step_ends.front();
    if (position.events <= opening) {
      return 0;
    }
    return position.events == opening + 1 ? position.settled : 1;
  }

  GridPainter& painter_for(const timeline::Moment& moment) {
    const timeline::Position& position = moment.panels.at(content_.panel);
    const Size cells{content_.grid.width, content_.grid.height};
    const double near = closeness(moment);
    if (near <= 0) {
      return *whole_;
    }
    const Rect window = *close_window(moment, position.events);
    close_->look_at(window);
    if (near < 1) {
      return moving_.emplace(content_,
                             layout_between(whole_->layout(), close_->layout(), near, cells));
    }
    const double arrived = std::min(position.settled, position.glide);
    if (arrived >= 1 || position.events == 0) {
      return *close_;
    }
    CellLayout before = close_->layout();
    before.window = *close_window(moment, position.events - 1);
    return before.window == window
               ? *close_
               : moving_.emplace(content_,
                                 layout_between(before, close_->layout(), arrived, cells));
  }

  void add_close_up(Rect area) {
    const CellNumbers numbers(content_.context, content_.run, content_.summary, true);
    if (whole_->layout().cell_size() >= numbers.least_pitch(false)) {
      return;
    }
    const Size cells{content_.grid.width, content_.grid.height};
    for (const bool with_sum : {true, false}) {
      const int least = numbers.least_pitch(with_sum);
      const int fewest = with_sum ? 6 : 3;
      const int rows = std::min(area.height / least, cells.height);
      if (rows >= std::min(fewest, cells.height) &&
          area.width / least >= std::min(fewest, cells.width)) {
        const int pitch = rows < cells.height ? std::max(least, area.height / rows / 2 * 2) : least;
        close_.emplace(content_, window_of_cells(cells, area, pitch));
        camera_.emplace(content_.grid, *content_.run, close_->layout().tiles);
        bounds_ = hull(bounds_, close_->layout().bounds());
        return;
      }
    }
  }

  GridContent content_;
  Rect bounds_;
  std::optional<CellStates> cells_;
  std::optional<GridPainter> whole_;
  std::optional<GridPainter> close_;
  std::optional<GridPainter> moving_;  ///< Made anew for each frame of a glide or a zoom.
  std::optional<Camera> camera_;
  CellLayout painted_;
};

std::unique_ptr<WorldView> make_grid_view(const SceneContext& context, std::size_t panel, Rect area,
                                          ViewOptions options) {
  const auto& grid = worlds::grid_of(panel_world(context, panel));
  const trace::Run* run = shares_one_map(context) ? nullptr : panel_run(context, panel);
  return std::make_unique<GridView>(
      GridContent{context, panel, grid, run, context.summaries.of(run), options.explain,
                  has_rulers(context, options.explain), coin_cells(grid)},
      area);
}

ViewSize grid_view_size(const SceneContext& context, std::size_t panel, Size area) {
  const auto& grid = worlds::grid_of(panel_world(context, panel));
  const Rect inside =
      inside_rulers(context, grid, {0, 0, area.width, area.height}, has_rulers(context, false));
  if (inside.empty()) {
    return {};
  }
  const Rect map = whole_layout(context, grid, inside, false).bounds();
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
