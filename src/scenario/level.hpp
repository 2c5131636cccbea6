#pragma once

#include <span>
#include <string_view>

#include "base/options.hpp"

namespace pathreel::scenario {

/// The keys of the top level, a scene or an output. An unknown key that one of the level's
/// sections takes is reported with its right place.
Options read_level(const Value& level, std::span<const OptionSpec> keys, std::string_view owner,
                   Errors& errors);

}  // namespace pathreel::scenario
