#include "views/view_kinds.hpp"

#include <map>

#include "paint/panels.hpp"

namespace pathreel::paint {

namespace graphs {
extern const ViewKind graph_view_kind;
}
namespace grids {
extern const ViewKind grid_view_kind;
}
namespace puzzles {
extern const ViewKind puzzle_view_kind;
}

const ViewKind& view_kind(const trace::World& world) {
  static const std::map<std::string_view, const ViewKind*> kinds{
      {"graph", &graphs::graph_view_kind},
      {"grid", &grids::grid_view_kind},
      {"puzzle", &puzzles::puzzle_view_kind},
  };
  return *kinds.at(world.kind());
}

std::unique_ptr<WorldView> make_world_view(const SceneContext& context, std::size_t panel,
                                           Rect area, ViewOptions options) {
  return view_kind(panel_world(context, panel)).make_view(context, panel, area, options);
}

std::string describe_world(const SceneContext& context) {
  return context.scene.panels.empty() ? "" : view_kind(panel_world(context, 0)).describe(context);
}

}  // namespace pathreel::paint
