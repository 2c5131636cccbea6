#pragma once

#include <span>

#include "analysis/marking/marker.hpp"
#include "base/error.hpp"

namespace pathreel::marking {

/// Warns of each common mistake that would pass on all of these worlds, and says what to change.
void warn_of_blind_spots(std::span<const Marker* const> markers, Notices& notices);

}  // namespace pathreel::marking
