#pragma once

#include <memory>

#include "base/location.hpp"

namespace pathreel::scenario {

/// Throws an InputError for a text that yaml-cpp would take seconds or gigabytes to read.
void refuse_bulk(const std::shared_ptr<const Source>& source);

}  // namespace pathreel::scenario
