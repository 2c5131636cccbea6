#pragma once

#include <filesystem>
#include <optional>

#include "base/error.hpp"
#include "base/value.hpp"
#include "storyboard/voice.hpp"

namespace pathreel::scenario {

/// Nothing for null or `false`. Paths are relative to `folder`.
std::optional<story::Voice> read_voice(const Value& value, const std::filesystem::path& folder,
                                       Errors& errors);

}  // namespace pathreel::scenario
