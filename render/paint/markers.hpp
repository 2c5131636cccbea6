#pragma once

#include "canvas/picture.hpp"
#include "style/theme.hpp"

namespace pathreel::paint {

/// A marker's position and size.
struct Spot {
  canvas::Vec centre;
  double radius = 0;
};

/// Each marker has a shape of its own, so that none depends on colour.
void add_start(canvas::Picture& picture, const style::Theme& theme, Spot spot);
void add_goal(canvas::Picture& picture, const style::Theme& theme, Spot spot, bool reached);
void add_agent(canvas::Picture& picture, const style::Theme& theme, Spot spot);
void add_guard(canvas::Picture& picture, const style::Theme& theme, Spot spot);
void add_meeting(canvas::Picture& picture, const style::Theme& theme, Spot spot);
void add_coin(canvas::Picture& picture, const style::Theme& theme, Spot spot, bool collected);

/// A triangle whose middle is the spot and whose tip points along the unit vector `towards`.
canvas::Polygon arrow_head(const style::Theme& theme, Spot spot, canvas::Vec towards);

}  // namespace pathreel::paint
