#pragma once

#include <span>

#include "search/lineup.hpp"

namespace pathreel::search {

/// Where entries share a label, adds to each the options that set it apart: "A* (weight 2)".
void tell_apart(std::span<Entry* const> entries);

/// Greed makes "the cheapest path" dearer, so it is named even without a namesake: "A* (greed 50)".
void mention_greed(Entry& entry);

}  // namespace pathreel::search
