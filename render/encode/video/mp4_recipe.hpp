#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace pathreel::encode {

class Muxer;

/// Stores what `read_recipe` finds. An empty recipe stores nothing.
void attach_recipe(const std::string& recipe, Muxer& muxer);
/// The recipe that an MP4 carries, if any. A file that is no MP4 is an InputError.
std::optional<std::string> read_recipe(const std::filesystem::path& file);

}  // namespace pathreel::encode
