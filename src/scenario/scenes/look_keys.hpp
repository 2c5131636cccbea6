#pragma once

#include <filesystem>
#include <string_view>

#include "base/error.hpp"
#include "base/value.hpp"
#include "storyboard/look.hpp"

namespace pathreel::scenario {

/// Reads a `look` mapping, which may be null. Paths are relative to `folder`.
story::Look read_look(const Value& look, const std::filesystem::path& folder, Errors& errors);

/// Whether `look.font` names a file and not a family.
bool is_font_file(std::string_view font);

}  // namespace pathreel::scenario
