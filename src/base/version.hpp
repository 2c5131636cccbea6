#pragma once

#include <string_view>

namespace pathreel {

/// The program's version, as "1.0.0".
std::string_view version();

}  // namespace pathreel
