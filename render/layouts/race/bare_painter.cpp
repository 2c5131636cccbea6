#include <algorithm>

#include "layouts/race/arrangement.hpp"
#include "layouts/race/race_painter.hpp"
#include "paint/entries.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint::race {
namespace {

class BarePainter final : public ScenePainter {
 public:
  explicit BarePainter(const Stage& stage) {
    const int count =
        shares_one_map(stage) ? 1 : static_cast<int>(stage.scene.panels.size());
    const int gap = stage.metrics.gap;
    const Rect area = stage.area;
    MapFit best;
    Size table;
    for (int columns = count; columns >= 1; --columns) {
      const int rows = (count + columns - 1) / columns;
      const MapFit fit =
          fit_maps(stage, {(area.width + gap) / columns - gap, (area.height + gap) / rows - gap});
      if (fit.score > best.score) {
        best = fit;
        table = {columns, rows};
      }
    }
    if (best.score <= 0) {
      refuse_small_frame(stage);
    }
    const Size pitch{best.size.width + gap, best.size.height + gap};
    const Point first{area.x + (area.width + gap - pitch.width * table.width) / 4 * 2,
                      area.y + (area.height + gap - pitch.height * table.height) / 4 * 2};
    for (int i = 0; i < count; ++i) {
      views_.push_back(make_world_view(
          stage, i,
          {first.x + i % table.width * pitch.width, first.y + i / table.width * pitch.height,
           best.size.width, best.size.height}));
    }
  }

  void paint(canvas::Picture& picture, const timeline::Moment& moment) override {
    for (const std::unique_ptr<WorldView>& view : views_) {
      view->paint(picture, moment);
    }
  }

  [[nodiscard]] std::vector<Color> key_colors() const override {
    std::vector<Color> colors;
    for (const std::unique_ptr<WorldView>& view : views_) {
      std::ranges::copy(view->key_colors(), std::back_inserter(colors));
    }
    return colors;
  }

 private:
  std::vector<std::unique_ptr<WorldView>> views_;
};

}  // namespace

std::unique_ptr<ScenePainter> make_bare_painter(const Stage& stage) {
  return std::make_unique<BarePainter>(stage);
}

}  // namespace pathreel::paint::race
