#pragma once

#include <memory>

#include "base/error.hpp"
#include "base/value.hpp"

namespace pathreel::scenario {

/// YAML as a bounded tree. Every fault is an InputError with its place.
Value parse_yaml(const std::shared_ptr<const Source>& source);

/// Like `parse_yaml`, but faults that leave a sound tree, such as a repeated key, go to `errors`.
Value read_yaml(const std::shared_ptr<const Source>& source, Errors& errors);

}  // namespace pathreel::scenario
