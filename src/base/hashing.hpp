#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace pathreel {

/// XXH3-128 in 32 hexadecimal digits, as `xxh128sum` prints it.
std::string hash_text(std::string_view text);
/// The same of a file's bytes, or "missing" for what is no regular file.
std::string hash_file(const std::filesystem::path& file);

}  // namespace pathreel
