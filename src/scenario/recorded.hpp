#pragma once

#include <filesystem>
#include <string>
#include "scenario/scenario.hpp"

namespace pathreel::scenario {

/// The job that draws a stored trace: panels point into it, and `problems` is empty. Overrides
/// may restyle it or pick from its lineup; one that would change a search is refused. A trace
/// without a scenario gets a default one.
Job load_recorded(const trace::Trace& trace, const std::string& default_name,
                  const std::filesystem::path& folder, const Overrides& overrides);

/// Whether a `--set` of this key asks for other searches than a trace holds.
bool changes_search(std::string_view dotted_key);

/// Version 1.0 did not record a run's neighbour order, heuristic scale or coin factor. This takes
/// them from the trace's scenario, if it has one.
void restore_move_rules(trace::Trace& trace);

}  // namespace pathreel::scenario
