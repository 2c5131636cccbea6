#pragma once

#include <memory>

#include "layouts/explain/frontier_card.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint {

/// One search in detail: its world, its pseudocode and its frontier, arranged so that cells and
/// type are as large as the area allows. A small area shows only the running line of code.
class ExplainPanel {
 public:
  /// Every panel of the scene has a run.
  ExplainPanel(const SceneContext& context, std::size_t panel, Rect area, bool with_code = true);

  [[nodiscard]] const WorldView& view() const { return *view_; }
  void paint(canvas::Picture& picture, const timeline::Moment& moment);

 private:
  const SceneContext& context_;
  std::size_t panel_;
  int size_ = 0;
  Rect code_;
  Rect list_;
  std::unique_ptr<WorldView> view_;
  std::unique_ptr<FrontierCard> frontier_;
};

}  // namespace pathreel::paint
