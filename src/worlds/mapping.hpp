#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/value.hpp"

namespace pathreel::worlds {

/// Keys ignore letter case, so they are lowered before `Value::find` looks for one.
Value with_lower_keys(Value mapping);

/// Whether the mapping has exactly one of the keys in `sources`. If not, `errors` says so.
bool has_one_source(const Value& mapping, std::string_view owner,
                    const std::vector<std::string>& sources, std::string_view example,
                    Errors& errors);

/// A file that a scenario names.
struct NamedFile {
  std::filesystem::path path;
  Location where;
};

}  // namespace pathreel::worlds
