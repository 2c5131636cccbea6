#pragma once

#include <cstdint>

#include "scenario/scenes/scenario_plan.hpp"

namespace pathreel::scenario {

/// What the command line says of a job's files.
struct OutputChoice {
  const Overrides& overrides;
  bool among_several = false;     ///< Other jobs take the same `-o`, so it needs a suffix.
  bool from_trace = false;        ///< The scenario's own traces are not written again.
  bool duration_is_ours = false;  ///< `--set` gave a duration, which `--scene` then keeps.
};

/// The normalised `outputs` of a scenario, or the default.
Value outputs_of(const Value& document);

/// The sheets, keys and answers of a class whose scenario lists no outputs.
Value class_outputs();

/// Checks every output of the job's document, and adds those that are to be written.
void read_outputs(const ScenarioPlan& plan, const OutputChoice& choice, Job& job, Errors& errors);

}  // namespace pathreel::scenario
