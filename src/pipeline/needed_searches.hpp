#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "scenario/scenario.hpp"
#include "trace/trace.hpp"

namespace pathreel::pipeline {

/// The job with its problems marked, so that only what its outputs show is built and searched.
scenario::Job narrowed_to_outputs(scenario::Job job);

/// Leaves the job's other problems unsearched. Their worlds are still built.
void search_only(scenario::Job& job, std::span<const std::size_t> problems);

/// `search_only` for the problems of the scene that `--scene` names, if it names one.
void search_only_picked_scene(scenario::Job& job);

/// Runs that have only their names. They stand for a lineup that is not searched, as an entry's
/// colour follows from its place among all runs.
std::vector<trace::Run> unsearched_runs(std::span<const search::Entry> lineup);

/// False for a problem whose runs only stand in.
bool is_searched(const trace::Problem& problem);

}  // namespace pathreel::pipeline
