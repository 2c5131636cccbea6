#pragma once

#include <span>

#include "search/lineup.hpp"

namespace pathreel::search {

/// Where entries share a label, adds to each the options that set it apart: "A* (weight 2)".
/// Any greed is added too.
void tell_apart(std::span<Entry* const> entries);

}  // namespace pathreel::search
