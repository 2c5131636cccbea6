#pragma once

#include <string>

#include "analysis/compare/standpoint.hpp"

namespace pathreel::compare {

/// Why two runs that have agreed so far now expand different nodes, as in "a tie: …".
std::string likely_reason(const Standpoint& a, const Standpoint& b);

}  // namespace pathreel::compare
