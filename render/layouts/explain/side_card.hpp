#pragma once

#include <algorithm>

#include "paint/scene_context.hpp"
#include "views/world_view.hpp"

namespace pathreel::paint {

inline Size larger_of(Size a, Size b) {
  return {std::max(a.width, b.width), std::max(a.height, b.height)};
}

/// A card that stands beside an explained world: its frontier, its search tree or its distances.
class SideCard {
 public:
  SideCard() = default;
  virtual ~SideCard() = default;
  SideCard(const SideCard&) = delete;
  SideCard& operator=(const SideCard&) = delete;

  /// Below this it is of no use; none if it has nothing to show.
  [[nodiscard]] virtual Size least_size() const = 0;
  /// Beyond this it gains little.
  [[nodiscard]] virtual Size wanted_size() const = 0;
  /// Whether it is worth the room that a plan has found for it.
  [[nodiscard]] virtual bool suits(Rect /*card*/) { return true; }
  virtual void paint(canvas::Picture& picture, Rect card, const timeline::Moment& moment) = 0;
  /// Whatever passes between the card and the world, once both have been painted.
  virtual void paint_over(canvas::Picture& /*picture*/, const WorldView& /*view*/,
                          const timeline::Moment& /*moment*/) const {}
};

}  // namespace pathreel::paint
