#include "layouts/paper/map_part.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "layouts/paper/map_fit.hpp"
#include "paint/entries.hpp"
#include "paint/text.hpp"
#include "trace/replay.hpp"
#include "views/grid/pieces.hpp"
#include "views/grid/rendering.hpp"
#include "views/grid/rulers.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint {
namespace {

/// For each of the steps, the cells needed by it and by those before it.
std::vector<Rect> needed_cells(const worlds::Grid& grid, const trace::Run& run,
                               story::StepRange steps) {
  const std::vector<std::uint32_t> ends = trace::step_ends(run);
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

class MapPart {
 public:
  MapPart(const Stage& stage, std::size_t panel)
      : map_(stage),
        grid_(worlds::grid_of(panel_world(stage, panel))),
        subject_{map_,
                 panel,
                 grid_,
                 panel_run(stage, panel),
                 grids::survey_of(panel_run(stage, panel)),
                 true,
                 true,
                 grids::coin_cells(grid_)} {}
  MapPart(const MapPart&) = delete;
  MapPart& operator=(const MapPart&) = delete;

  /// Takes the largest figures with which a strip so high holds the cells, if any do.
  bool fit(Rect cells, int height, int largest) {
    for (int figure = largest; figure >= least_map_figure; --figure) {
      map_.metrics.small = figure;
      if (window_holds(window(height), cells)) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] Rect window(int height) const {
    return lattice({0, 0, map_.area.width, height}).window;
  }

  void write(Booklet& booklet, Rect cells, int height, const timeline::Moment& moment) const {
    grids::Rendering rendering(subject_, lattice(booklet.take(height)));
    Rect shown = rendering.lattice().window;
    shown.x = std::clamp(cells.x - (shown.width - cells.width) / 2, 0, grid_.width - shown.width);
    shown.y =
        std::clamp(cells.y - (shown.height - cells.height) / 2, 0, grid_.height - shown.height);
    rendering.look_at(shown);
    grids::CellStates states(map_, subject_.panel);
    states.seek(moment);
    rendering.paint(booklet.page(), moment, states);
    booklet.write_legend(rendering.legend());
  }

 private:
  [[nodiscard]] grids::Lattice lattice(Rect area) const {
    constexpr int clearance = 4;  // Between a cell's cost and its figure, in the smallest type.
    const Size cells{grid_.width, grid_.height};
    const Size rulers = grids::ruler_room(map_, cells);
    const grids::CellNumbers numbers(map_, subject_.run, subject_.survey, true);
    return grids::window_lattice(cells,
                                 {area.x + rulers.width, area.y + rulers.height,
                                  area.width - rulers.width, area.height - rulers.height},
                                 numbers.least_pitch(false) + clearance);
  }

  Stage map_;
  const worlds::Grid& grid_;
  grids::Subject subject_;
};

}  // namespace

void write_map_part(Booklet& booklet, const Stage& stage, std::size_t panel, story::StepRange steps,
                    timeline::Moment moment) {
  const auto& grid = worlds::grid_of(panel_world(stage, panel));
  const std::vector<Rect> needs = needed_cells(grid, *panel_run(stage, panel), steps);
  const Point start = grid.point(grid.start);
  const Rect cells = needs.empty() ? Rect{start.x, start.y, 1, 1} : needs.back();
  const canvas::Font font{stage.metrics.body * 10 / 11};
  const int around = stage.type.line_height(font) + 5 * stage.metrics.gap;
  moment.panels[panel].traced = 0;  // A path may run out of the part.
  MapPart part(stage, panel);
  for (const int room : {booklet.room(), booklet.page_height()}) {
    if (part.fit(cells, room - around, stage.metrics.small)) {
      booklet.skip(room > booklet.room() ? booklet.room() : 0);
      booklet.write(fmt::format("This is part of a {} × {} map.", grid.width, grid.height), font,
                    stage.theme.text);
      part.write(booklet, cells, room - around, moment);
      return;
    }
  }
  const Rect most = part.window(booklet.page_height() - around);
  const std::int64_t held =
      std::ranges::count_if(needs, [&](Rect need) { return window_holds(most, need); });
  throw InputError(
      stage.scene.where,
      fmt::format(
          "steps {} to {} of {} spread over {} × {} cells, more than a page can show; use "
          "a smaller map{}",
          steps.first, steps.last, one_line(panel_label(stage, panel)), cells.width, cells.height,
          held == 0 ? ""
                    : fmt::format(", or 'steps: {}..{}'", steps.first, steps.first + held - 1)));
}

}  // namespace pathreel::paint
