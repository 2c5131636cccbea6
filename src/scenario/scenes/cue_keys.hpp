#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/value.hpp"
#include "storyboard/cue.hpp"

namespace pathreel::scenario {

/// Reads a `cues` list, which may be null. `ids` are those that `of` may name; if there are none,
/// it is not checked.
/// With `by_name`, a highlight gives names and not cells.
std::vector<story::Cue> read_cues(const Value& list, std::span<const std::string> ids, bool by_name,
                                  Errors& errors);

}  // namespace pathreel::scenario
