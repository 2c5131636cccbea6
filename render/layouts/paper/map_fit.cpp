#include "layouts/paper/map_fit.hpp"

#include <algorithm>

#include "views/grid/cell_numbers.hpp"
#include "views/grid/lattice.hpp"
#include "views/grid/rulers.hpp"
#include "views/grid/survey.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::paint {

std::optional<MapFit> fit_whole_map(Stage stage, const worlds::Grid& grid, const trace::Run& run,
                                    Size room) {
  const grids::Survey survey = grids::survey_of(&run);
  const Size cells{grid.width, grid.height};
  const int usual_pitch = stage.metrics.small * (grid.height <= 5 ? 4 : 3) + 2;
  for (; stage.metrics.small >= least_map_figure; --stage.metrics.small) {
    const Size rulers = grids::ruler_room(stage, cells);
    const int least = grids::CellNumbers(stage, &run, survey, true).least_pitch(false);
    const int most = room.height - rulers.height;
    for (int height = std::min(most, grid.height * usual_pitch); height <= most;
         height += grid.height) {
      const Rect inside{0, 0, room.width - rulers.width, height};
      const grids::Lattice lattice = grids::fit_lattice(cells, inside, false, room.width);
      if (lattice.cell_size() >= least) {
        // A wide map needs less height. The spare pixel keeps its pitch from being rounded again.
        const int used = std::min(height, (lattice.pitch + 1) * grid.height);
        return MapFit{stage.metrics.small, used + rulers.height};
      }
    }
  }
  return std::nullopt;
}

}  // namespace pathreel::paint
