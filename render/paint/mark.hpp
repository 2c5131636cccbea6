#pragma once

#include "canvas/picture.hpp"
#include "style/theme.hpp"

namespace pathreel::paint {

/// The dot that stands for the entry of this colour. In a theme with `shaped_marks`, each of the
/// series has a shape of its own.
canvas::Shape entry_mark(const style::Theme& theme, Color color, canvas::Vec centre, double radius);

}  // namespace pathreel::paint
