#pragma once

#include <string>

#include "base/frame.hpp"

namespace pathreel::encode {

/// The bytes of a PNG.
std::string to_png(const Frame& frame);

}  // namespace pathreel::encode
