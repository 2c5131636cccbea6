#pragma once

#include <string>

#include "base/json.hpp"
#include "trace/trace.hpp"

// What a run tells besides its path: of its heuristic, of distances, of a negative cycle.
namespace pathreel::stats {

/// Adds the keys that suit the world and the outcome.
void add_findings(const trace::World& world, const trace::Result& result, JsonObject& json);

/// Lines for the terminal; empty if no run has anything to tell.
std::string findings_text(const trace::Problem& problem);

}  // namespace pathreel::stats
