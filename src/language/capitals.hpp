#pragma once

#include <string>
#include <string_view>

namespace pathreel {

/// With a capital first letter, in any alphabet. The words must be valid UTF-8.
std::string capitalised(std::string_view words);

}  // namespace pathreel
