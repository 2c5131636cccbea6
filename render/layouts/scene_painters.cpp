#include "layouts/scene_painters.hpp"

#include <optional>

#include "base/error.hpp"

namespace pathreel::paint {
namespace {

struct PainterRow {
  story::Show show;
  std::optional<story::Layout> layout;  ///< None for any.
  std::unique_ptr<ScenePainter> (*make)(const SceneContext&);
};

/// The first row that matches is taken.
const std::vector<PainterRow>& painter_rows() {
  static const std::vector<PainterRow> rows{
      {story::Show::dashboard, std::nullopt, make_chart_painter},
      {story::Show::study, std::nullopt, make_chart_painter},
      {story::Show::search, story::Layout::race, make_race_painter},
      {story::Show::search, story::Layout::bare, make_bare_painter},
      {story::Show::card, std::nullopt, make_title_card_painter},
      {story::Show::search, story::Layout::explain, make_explain_painter},
  };
  return rows;
}

}  // namespace

std::unique_ptr<ScenePainter> make_scene_painter(const SceneContext& context) {
  const story::Scene& scene = context.scene;
  for (const PainterRow& row : painter_rows()) {
    if (row.show == scene.show && (!row.layout || *row.layout == scene.look.layout)) {
      return row.make(context);
    }
  }
  throw InputError(scene.where, "this scene cannot be drawn in this layout; use another layout");
}

}  // namespace pathreel::paint
