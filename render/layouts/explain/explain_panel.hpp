#pragma once

#include <memory>
#include <vector>

#include "layouts/explain/frontier_card.hpp"
#include "layouts/explain/side_card_plan.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint {

/// One search in detail: its world, its pseudocode and its side cards, arranged so that cells and
/// type are as large as the area allows. A small area shows only the running line of code.
class ExplainPanel {
 public:
  /// Every panel of the scene has a run.
  ExplainPanel(const SceneContext& context, std::size_t panel, Rect area, bool with_code = true);

  [[nodiscard]] const WorldView& view() const { return *view_; }
  [[nodiscard]] Rect world_area() const { return world_; }
  void paint(canvas::Picture& picture, const timeline::Moment& moment);

 private:
  void place_world(Rect area);

  const SceneContext& context_;
  std::size_t panel_;
  int size_ = 0;
  Rect room_;  ///< For the world, which takes less where it keeps its place from scene to scene.
  Rect world_;
  Rect code_;
  std::unique_ptr<WorldView> view_;
  std::vector<PlacedCard> cards_;
};

}  // namespace pathreel::paint
