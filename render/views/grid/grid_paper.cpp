#include "views/grid/grid_paper.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/grid/grid_painter.hpp"
#include "views/grid/overlays/map_symbols.hpp"
#include "views/grid/overlays/rulers.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint::grids {
namespace {

/// For each of the steps, the cells needed by it and by those before it.
std::vector<Rect> needed_cells(const worlds::Grid& grid, const trace::Run& run,
                               const std::vector<std::uint32_t>& ends, story::StepRange steps) {
  std::vector<Rect> needs;
  Rect all;
  for (std::int64_t step = steps.first; step <= steps.last && step < std::ssize(ends); ++step) {
    for (const trace::Event& event :
         std::span(run.events).subspan(ends[step - 1], ends[step] - ends[step - 1])) {
      if (event.kind <= trace::EventKind::scan) {
        const int reach = event.kind == trace::EventKind::expand ? 1 : 0;
        const Point at = grid.point(event.node);
        const Point from{std::max(0, at.x - reach), std::max(0, at.y - reach)};
        all = hull(all, {from.x, from.y, std::min(grid.width, at.x + reach + 1) - from.x,
                         std::min(grid.height, at.y + reach + 1) - from.y});
      }
    }
    needs.push_back(all);
  }
  return needs;
}

bool window_holds(Rect window, Rect cells) {
  return cells.width <= window.width && cells.height <= window.height;
}

class GridPart final : public WorldPart {
 public:
  GridPart(const SceneContext& context, std::size_t panel, story::StepRange steps)
      : map_(context),
        largest_text_(context.metrics.small),
        steps_(steps),
        grid_(worlds::grid_of(panel_world(context, panel))),
        content_{map_,
                 panel,
                 grid_,
                 panel_run(context, panel),
                 context.summaries.of(panel_run(context, panel)),
                 true,
                 true,
                 coin_cells(grid_)},
        needs_(needed_cells(grid_, *content_.run, content_.summary.step_ends, steps)) {
    const Point start = grid_.point(grid_.start);
    cells_ = needs_.empty() ? Rect{start.x, start.y, 1, 1} : needs_.back();
  }

  bool fit(int height) override {
    for (int size = largest_text_; size >= least_paper_text; --size) {
      map_.metrics.small = size;
      if (window_holds(window(height), cells_)) {
        return true;
      }
    }
    return false;
  }

  std::vector<LegendItem> paint(canvas::Picture& page, Rect strip,
                                const timeline::Moment& moment) override {
    GridPainter& painter = painter_.emplace(content_, layout(strip));
    Rect shown = painter.layout().window;
    shown.x = std::clamp(cells_.x - (shown.width - cells_.width) / 2, 0, grid_.width - shown.width);
    shown.y =
        std::clamp(cells_.y - (shown.height - cells_.height) / 2, 0, grid_.height - shown.height);
    painter.look_at(shown);
    CellStates states(map_, content_.panel);
    states.seek(moment);
    painter.paint(page, moment, states);
    return painter.legend();
  }

  [[nodiscard]] std::string why_too_large(int height) const override {
    const Rect most = window(height);
    const std::int64_t held =
        std::ranges::count_if(needs_, [&](Rect need) { return window_holds(most, need); });
    return fmt::format(
        "steps {} to {} of {} spread over {} × {} cells, more than a page can show; use a smaller "
        "map{}",
        steps_.first, steps_.last, one_line(panel_label(map_, content_.panel)), cells_.width,
        cells_.height,
        held == 0 ? ""
                  : fmt::format(", or 'steps: {}..{}'", steps_.first, steps_.first + held - 1));
  }

 private:
  [[nodiscard]] Rect window(int height) const {
    return layout({0, 0, map_.area.width, height}).window;
  }

  [[nodiscard]] CellLayout layout(Rect area) const {
    constexpr int clearance = 4;  // Between a cell's cost and its number, in the smallest type.
    const Size cells{grid_.width, grid_.height};
    const Size rulers = ruler_room(map_, cells);
    const CellNumbers numbers(map_, content_.run, content_.summary, true);
    return window_of_cells(cells,
                           {area.x + rulers.width, area.y + rulers.height,
                            area.width - rulers.width, area.height - rulers.height},
                           numbers.least_pitch(false) + clearance);
  }

  SceneContext map_;  ///< A copy, whose small type is that of the numbers in the cells.
  int largest_text_;
  story::StepRange steps_;
  const worlds::Grid& grid_;
  GridContent content_;
  std::vector<Rect> needs_;
  Rect cells_;
  std::optional<GridPainter> painter_;
};

}  // namespace

std::optional<PaperFit> fit_whole_grid(const SceneContext& page, std::size_t panel, Size room) {
  SceneContext context = page;
  const worlds::Grid& grid = worlds::grid_of(panel_world(context, panel));
  const trace::Run& run = *panel_run(context, panel);
  const trace::RunSummary& summary = context.summaries.of(&run);
  const Size cells{grid.width, grid.height};
  const int usual_pitch = context.metrics.small * (grid.height <= 5 ? 4 : 3) + 2;
  for (; context.metrics.small >= least_paper_text; --context.metrics.small) {
    const Size rulers = ruler_room(context, cells);
    const int least = CellNumbers(context, &run, summary, true).least_pitch(false);
    const int most = room.height - rulers.height;
    for (int height = std::min(most, grid.height * usual_pitch); height <= most;
         height += grid.height) {
      const Rect inside{0, 0, room.width - rulers.width, height};
      const CellLayout layout = fit_cells(cells, inside, false, room.width);
      if (layout.cell_size() >= least) {
        // A wide map needs less height. The spare pixel keeps its pitch from being rounded again.
        const int used = std::min(height, (layout.pitch + 1) * grid.height);
        return PaperFit{context.metrics.small, used + rulers.height};
      }
    }
  }
  return std::nullopt;
}

std::unique_ptr<WorldPart> make_grid_part(const SceneContext& context, std::size_t panel,
                                          story::StepRange steps) {
  return std::make_unique<GridPart>(context, panel, steps);
}

}  // namespace pathreel::paint::grids
