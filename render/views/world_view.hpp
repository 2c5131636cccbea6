#pragma once

#include <memory>
#include <vector>

#include "paint/legend.hpp"
#include "paint/stage.hpp"
#include "trace/replay.hpp"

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
  /// Whether a camera leaves some of the world out at that moment.
  [[nodiscard]] virtual bool shows_part(const timeline::Moment& /*moment*/) const { return false; }
  /// The run as it was last painted, if the view keeps a replay that others can read.
  [[nodiscard]] virtual const trace::Replay* replay() const { return nullptr; }
  /// What its marks mean.
  [[nodiscard]] virtual std::vector<LegendItem> legend() const { return {}; }
  /// Its flat colours beyond the theme's own, the most important first.
  [[nodiscard]] virtual std::vector<Color> key_colors() const { return {}; }
};

/// The view that suits the world of the scene's panel. It is cheap to make until it first paints,
/// so a layout may make one just to ask for its legend.
std::unique_ptr<WorldView> make_world_view(const Stage& stage, std::size_t panel, Rect area,
                                           ViewOptions options = {});

}  // namespace pathreel::paint
