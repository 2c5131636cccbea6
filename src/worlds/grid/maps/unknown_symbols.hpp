#pragma once

#include <span>
#include <string>

#include "worlds/grid/maps/loaded_map.hpp"

namespace pathreel::worlds {

struct UnknownSymbol {
  std::string symbol;
  Location where;  ///< Of its first use.
  bool repeated = false;
};

/// Asks what the symbols mean, with a legend to paste. `map` holds what could be read. `rival` is a
/// number of the map that could be the wall as well as 0 could, or empty.
std::string question_about(std::span<const UnknownSymbol> unknown, const LoadedMap& map,
                           const std::string& rival);

}  // namespace pathreel::worlds
