#pragma once

#include <optional>
#include <string>
#include <vector>

#include "paint/legend_row.hpp"
#include "paint/scene_context.hpp"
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
  /// How much its labels suffer for lack of room: 0 if not at all, below 1 if they are only small
  /// or crowded, and 1 or more if some are left out.
  [[nodiscard]] virtual double label_shortfall() const { return 0; }

  /// Whether it fills its area with a card.
  [[nodiscard]] virtual bool has_card() const { return false; }

  /// The run as it was last painted, if the view keeps a replay that others can read.
  [[nodiscard]] virtual const trace::Replay* replay() const { return nullptr; }
  /// The middle of a node as it was last painted; none if that is out of sight.
  [[nodiscard]] virtual std::optional<canvas::Vec> place_of(trace::Node /*node*/) const {
    return std::nullopt;
  }
  /// What its marks mean.
  [[nodiscard]] virtual std::vector<LegendItem> legend() const { return {}; }
  /// Its flat colours beyond the theme's own, the most important first.
  [[nodiscard]] virtual std::vector<Color> key_colors() const { return {}; }
};

/// The part of a large world that holds every node which some steps touch, for a worksheet.
class WorldPart {
 public:
  WorldPart() = default;
  virtual ~WorldPart() = default;
  WorldPart(const WorldPart&) = delete;
  WorldPart& operator=(const WorldPart&) = delete;

  /// Chooses the largest text with which a strip of this height holds the part, if any does.
  virtual bool fit(int height) = 0;
  /// Returns the legend of what it drew, whose symbols must not outlive the part.
  virtual std::vector<LegendItem> paint(canvas::Picture& page, Rect strip,
                                        const timeline::Moment& moment) = 0;
  /// The error message after `fit` has failed at this height. It says how many steps would fit.
  [[nodiscard]] virtual std::string why_too_large(int height) const = 0;
};

}  // namespace pathreel::paint
