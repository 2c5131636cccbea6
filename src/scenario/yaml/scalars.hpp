#pragma once

#include <string_view>

#include "base/error.hpp"
#include "base/value.hpp"

namespace pathreel::scenario {

/// Checks that YAML has read a scalar as its writer meant it. `typed` is the source from the
/// scalar on, `indent` that of its line, and `key` may be null. A slip whose meaning is plain is
/// reported and mended, so that reading can go on.
void check_scalar(Value& scalar, std::string_view typed, std::size_t indent, const Value* key,
                  Errors& errors);

/// The value of a key that YAML found empty. `typed` is the source from the key on.
Value check_empty_value(const Value& key, std::string_view former_key, std::string_view typed,
                        Errors& errors);

}  // namespace pathreel::scenario
