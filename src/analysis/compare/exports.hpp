#pragma once

#include <span>
#include <string>

#include "analysis/compare/run_view.hpp"

namespace pathreel::audit {

/// CSV with a row for each recorded step, and beyond the `record` limit for each sample.
std::string to_steps_csv(std::span<const RunView> runs);

/// A search trace of Posthoc, version 1.4.0, in JSON, with a view that draws a grid.
std::string to_posthoc(const RunView& view);

}  // namespace pathreel::audit
