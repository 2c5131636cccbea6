#pragma once

#include <string>
#include <vector>

#include "canvas/picture.hpp"
#include "canvas/typesetter.hpp"

namespace pathreel::test {

/// A line for each text that is outside the frame, clipped, on top of another, smaller than
/// `least_size`, or under 4.5:1 against the shapes in its place. Text that a later opaque box
/// hides entirely is not judged. Link `pathreel_canvas`.
std::vector<std::string> layout_faults(const canvas::Picture& picture, canvas::Typesetter& type,
                                       int least_size);

/// Every text of a picture, from back to front.
std::vector<std::string> texts_of(const canvas::Picture& picture);

/// The WCAG contrast ratio, worked out apart from the program's own.
double wcag_contrast(Color a, Color b);

}  // namespace pathreel::test
