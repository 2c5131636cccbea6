#pragma once

#include <string>
#include "base/value.hpp"

namespace pathreel::scenario {

/// YAML that any reader takes for the same tree.
std::string to_yaml(const Value& value);

}  // namespace pathreel::scenario
