#pragma once

#include <memory>

#include "paint/stage.hpp"

namespace pathreel::paint {

struct ViewOptions {
  /// Rulers, g, h and f in the cells, and a camera that follows the action where cells would
  /// otherwise be too small for them.
  bool explain = false;
};

/// One panel's world and its search, without labels or counters.
class WorldView {
 public:
  WorldView() = default;
  virtual ~WorldView() = default;
  WorldView(const WorldView&) = delete;
  WorldView& operator=(const WorldView&) = delete;

  /// The part of its area that it fills.
  [[nodiscard]] virtual Rect bounds() const = 0;
  virtual void paint(canvas::Picture& picture, const timeline::Moment& moment) = 0;
};

/// The view that suits the world of the scene's panel.
std::unique_ptr<WorldView> make_world_view(const Stage& stage, std::size_t panel, Rect area,
                                           ViewOptions options = {});

}  // namespace pathreel::paint
