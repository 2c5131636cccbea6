#pragma once

#include <span>

#include "scenario/scenes/scenario_plan.hpp"

namespace pathreel::scenario {

/// Fills in the defaults of every world and entry of `document`, which `plan` was read from.
/// Paths stay relative to the scenario's folder.
void resolve_searches(Value& document, const ScenarioPlan& plan,
                      std::span<const trace::Problem> problems, bool standalone);

/// Only writes out the worlds that come from files, and leaves the rest as typed.
void inline_world_files(Value& document, const ScenarioPlan& plan,
                        std::span<const trace::Problem> problems);

}  // namespace pathreel::scenario
