#include <algorithm>

#include "layouts/race/arrangement.hpp"
#include "layouts/scene_painters.hpp"
#include "paint/panels.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint::race {
namespace {

class BarePainter final : public ScenePainter {
 public:
  explicit BarePainter(const SceneContext& context) : context_(context) {
    const int count = shares_one_map(context) ? 1 : static_cast<int>(context.scene.panels.size());
    const int gap = context.metrics.gap;
    const Rect area = context.area;
    ViewFit best;
    Size table;
    for (int columns = count; columns >= 1; --columns) {
      const int rows = (count + columns - 1) / columns;
      ViewFit fit =
          fit_maps(context, {(area.width + gap) / columns - gap, (area.height + gap) / rows - gap});
      fit.score *= columns * rows > count ? 0.93 : 1;  // A full table looks better.
      if (fit.score > best.score) {
        best = fit;
        table = {columns, rows};
      }
    }
    if (best.score <= 0) {
      refuse_small_frame(context);
    }
    const Size pitch{best.size.width + gap, best.size.height + gap};
    const Point first{area.x + (area.width + gap - pitch.width * table.width) / 4 * 2,
                      area.y + (area.height + gap - pitch.height * table.height) / 4 * 2};
    for (int i = 0; i < count; ++i) {
      areas_.push_back({first.x + i % table.width * pitch.width,
                        first.y + i / table.width * pitch.height, best.size.width,
                        best.size.height});
      views_.push_back(make_world_view(context, i, areas_.back()));
    }
  }

  void paint(canvas::Picture& picture, const timeline::Moment& moment) override {
    for (std::size_t panel = 0; panel < views_.size(); ++panel) {
      if (!is_handed_over(context_, moment, panel)) {
        views_[panel]->paint(picture, moment);
      }
    }
  }

  [[nodiscard]] std::vector<Rect> world_areas() const override { return areas_; }

  [[nodiscard]] std::vector<Color> key_colors() const override {
    std::vector<Color> colors;
    for (const std::unique_ptr<WorldView>& view : views_) {
      std::ranges::copy(view->key_colors(), std::back_inserter(colors));
    }
    return colors;
  }

 private:
  const SceneContext& context_;
  std::vector<Rect> areas_;
  std::vector<std::unique_ptr<WorldView>> views_;
};

}  // namespace

}  // namespace pathreel::paint::race

namespace pathreel::paint {

std::unique_ptr<ScenePainter> make_bare_painter(const SceneContext& context) {
  return std::make_unique<race::BarePainter>(context);
}

}  // namespace pathreel::paint
