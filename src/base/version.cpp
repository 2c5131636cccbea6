#include "base/version.hpp"

namespace pathreel {

std::string_view version() { return PATHREEL_VERSION; }

}  // namespace pathreel
