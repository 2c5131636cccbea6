#pragma once

#include <filesystem>
#include <functional>

#include "base/value.hpp"

namespace pathreel::scenario {

/// Calls `visit` for each value of a normalised scenario that names a file or a folder to read.
void for_each_input_path(Value& document, const std::function<void(Value&)>& visit);

/// A path that is relative to the folder `from`, as seen from the folder `to`.
std::filesystem::path seen_from(const std::filesystem::path& to, const std::filesystem::path& from,
                                const std::filesystem::path& path);

}  // namespace pathreel::scenario
