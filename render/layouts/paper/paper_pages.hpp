#pragma once

#include <cstdint>
#include <vector>

#include "canvas/picture.hpp"
#include "canvas/typesetter.hpp"
#include "storyboard/output.hpp"
#include "timeline/timeline.hpp"
#include "trace/trace.hpp"

namespace pathreel::paint {

/// Pages have 150 pixels to the inch.
inline constexpr Size a4_size{1240, 1754};
inline constexpr Size letter_size{1275, 1650};
inline constexpr double page_points_per_pixel = 72.0 / 150;

/// A worksheet's table has this many steps unless a range says otherwise, and never more than the
/// second.
inline constexpr std::int64_t usual_worksheet_steps = 12;
inline constexpr std::int64_t most_worksheet_steps = 500;

/// Whether the output is a handout, a worksheet or a key.
bool is_on_paper(const story::Output& output);

/// The pages of such an output, for its first scene. A dark theme gives way to the light one.
std::vector<canvas::Picture> paint_pages(const trace::Trace& trace, const story::Output& output,
                                         const timeline::Timeline& timeline,
                                         canvas::Typesetter& typesetter);

}  // namespace pathreel::paint
