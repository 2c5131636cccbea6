#pragma once

#include <span>
#include <string>

#include "analysis/compare/run_view.hpp"

namespace pathreel::exports {

/// CSV with a row for each recorded step, and beyond the `record` limit for each sample.
std::string to_steps_csv(std::span<const compare::RunView> runs);

}  // namespace pathreel::exports
