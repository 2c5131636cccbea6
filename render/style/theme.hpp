#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/color.hpp"
#include "storyboard/look.hpp"

namespace pathreel::style {

/// A colour for each role.
struct Theme {
  Color background;
  Color panel;   ///< Cards on the background.
  Color raised;  ///< Tracks, rules and selected rows on a card.
  Color text;
  Color muted;  ///< Secondary text.
  Color good;   ///< Text and marks for a good result, like the two below for worse ones.
  Color warning;
  Color bad;
  Color grid;  ///< The lines between cells.
  Color wall;
  Color floor;
  Color mud;
  Color water;
  Color coin;
  Color frontier;
  Color backward;  ///< The frontier that grows from the goal, where there are two.
  Color current;
  Color path;
  Color casing;  ///< The edge of the path and the markers.
  Color marker;  ///< Start and goal.
  Color guard;
  Color highlight;
  std::vector<Color> gradient;
  std::vector<Color> series;  ///< Sixteen: one for each entry.
  bool shaped_marks = false;  ///< Entries differ by the shape of their dots as well.
};

struct ThemeInfo {
  std::string_view name;
  std::string_view summary;
  Theme (*make)();
};

std::span<const ThemeInfo> themes();
/// The keys of `look.colors`.
std::vector<std::string> color_roles();
/// The look's theme with its overrides. Cards and text that are not overridden follow a new
/// background, so that they stay legible. An unknown theme or role is an InputError.
Theme make_theme(const story::Look& look);

/// `a` at 0 and `b` at 1.
Color mix(Color a, Color b, double share);
Color with_alpha(Color color, double alpha);
/// The gradient's colour at a share from 0 to 1.
Color gradient_at(const Theme& theme, double share);
/// The WCAG contrast ratio, from 1 to 21.
double contrast(Color a, Color b);
/// A text colour with a contrast of 4.5 or more on `ground`.
Color ink_on(const Theme& theme, Color ground);
/// `color`, made just light or dark enough for text on `ground`.
Color legible(Color color, Color ground);
bool is_dark(Color color);
bool is_grey(Color color);

}  // namespace pathreel::style
