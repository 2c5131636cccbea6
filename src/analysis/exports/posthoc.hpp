#pragma once

#include <string>

#include "analysis/compare/run_view.hpp"

namespace pathreel::exports {

/// A search trace of Posthoc, version 1.4.0, in JSON, with a view if the kind of world has one.
std::string to_posthoc(const compare::RunView& view);

}  // namespace pathreel::exports
