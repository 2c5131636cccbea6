#pragma once

#include <string>

namespace pathreel::scenario {

/// A JSON Schema of scenarios for editors, made from the tables of keys.
std::string schema_json();

}  // namespace pathreel::scenario
