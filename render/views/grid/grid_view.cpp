#include <algorithm>
#include <utility>
#include <vector>

#include "paint/panels.hpp"
#include "timeline/moment.hpp"
#include "trace/trace.hpp"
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

/// Which part of a large grid is shown. It stays put until the action nears its edge, and its
/// moves are settled beforehand, so that they depend on the moment alone.
class Camera {
 public:
  Camera(const worlds::Grid& grid, const trace::Run& run, Size window);

  /// The cells shown after so many events, moved if need be to take in the first highlight.
  [[nodiscard]] Rect window(std::size_t events, const std::vector<Point>& highlights) const;

 private:
  [[nodiscard]] Point following(Point corner, Point cell) const;

  Size cells_;
  Size window_;
  std::vector<std::pair<std::size_t, Point>> moves_;  ///< From so many events on, this corner.
};

Camera::Camera(const worlds::Grid& grid, const trace::Run& run, Size window)
    : cells_{grid.width, grid.height}, window_(window) {
  const trace::Node first = run.method.from_goal ? grid.goals.front() : grid.start;
  moves_.emplace_back(0, following({-window.width, -window.height}, grid.point(first)));
  for (std::size_t i = 0; i < run.events.size(); ++i) {
    const trace::Event& event = run.events[i];
    if (event.kind == trace::EventKind::expand || event.kind == trace::EventKind::move) {
      const Point corner = following(moves_.back().second, grid.point(event.node));
      if (corner != moves_.back().second) {
        moves_.emplace_back(i + 1, corner);
      }
    }
  }
}

Point Camera::following(Point corner, Point cell) const {
  const auto follow = [](int first, int at, int shown, int all) {
    // The cell's neighbours must be in sight too. A near miss moves the view only as far as needed.
    const int margin = shown >= 3 ? 1 : 0;
    const int lead = std::min(margin + 1, (shown - 1) / 2);
    if (first < 0) {
      first = at - shown / 2;
    } else if (at < first + margin) {
      first = at - lead;
    } else if (at >= first + shown - margin) {
      first = at + lead + 1 - shown;
    }
    return std::clamp(first, 0, all - shown);
  };
  return {follow(corner.x, cell.x, window_.width, cells_.width),
          follow(corner.y, cell.y, window_.height, cells_.height)};
}

Rect Camera::window(std::size_t events, const std::vector<Point>& highlights) const {
  const auto later = std::partition_point(moves_.begin(), moves_.end(),
                                          [&](const auto& move) { return move.first <= events; });
  Point corner = (later - 1)->second;
  for (std::size_t i = highlights.size(); i-- > 0;) {
    const Point cell = highlights[i];
    const Point at{cell.x + (cell.x < 0 ? cells_.width : 0),
                   cell.y + (cell.y < 0 ? cells_.height : 0)};
    if (!Rect{corner.x, corner.y, window_.width, window_.height}.contains({at.x, at.y, 1, 1})) {
      corner = following(corner, at);
    }
  }
  return {corner.x, corner.y, window_.width, window_.height};
}

bool has_rulers(const SceneContext& context, bool explain) {
  return explain || (context.scene.look.layout != story::Layout::bare && names_cells(context));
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
    return is_close(moment) &&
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
    cells_->seek(moment);
    const timeline::Position& position = moment.panels.at(content_.panel);
    if (is_close(moment)) {
      const std::vector<Point> highlights = points_among(moment.highlights);
      close_->look_at(shares_window(moment) ? shared_window(moment).value()
                                            : camera_->window(position.events, highlights));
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
    const timeline::Position& position = moment.panels.at(content_.panel);
    return close_ && !position.carved && position.traced <= 0 && moment.pace <= most_flashes &&
           (!shares_window(moment) || shared_window(moment));
  }

  /// Panels that point out the same cells show the same part of the map.
  static bool shares_window(const timeline::Moment& moment) {
    return moment.panels.size() > 1 && !points_among(moment.highlights).empty();
  }

  /// Centred on the highlights; empty if they lie too far apart.
  [[nodiscard]] std::optional<Rect> shared_window(const timeline::Moment& moment) const {
    std::optional<Rect> cells;
    for (const Point cell : points_among(moment.highlights)) {
      const Rect own{cell.x, cell.y, 1, 1};
      cells = hull(cells.value_or(own), own);
    }
    const auto [width, height] = close_->layout().tiles;
    if (!cells || cells->width > width || cells->height > height) {
      return std::nullopt;
    }
    return Rect{
        std::clamp(cells->x - (width - cells->width) / 2, 0, content_.grid.width - width),
        std::clamp(cells->y - (height - cells->height) / 2, 0, content_.grid.height - height),
        width, height};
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
  std::optional<Camera> camera_;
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
