#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/options.hpp"

namespace pathreel::scenario {

/// The keys of one mapping. An unknown key that one of its sections takes is reported with its
/// right place, and a likely guess with what was meant.
Options read_level(const Value& level, std::span<const OptionSpec> keys, std::string_view owner,
                   Errors& errors);

/// Such a key may be the one that seems to be missing, which then needs no error of its own.
bool has_unknown_key(const Value& level, std::span<const OptionSpec> keys);

/// The dotted paths that `name` may stand for: "look.theme" for "theme", and for itself.
std::vector<std::string> dotted_keys(std::string_view name);

}  // namespace pathreel::scenario
