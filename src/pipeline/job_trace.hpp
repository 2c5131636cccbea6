#pragma once

#include <memory>

#include "pipeline/loaded_job.hpp"
#include "search/lineup.hpp"

namespace pathreel::pipeline {

/// A trace with the job's worlds and no runs yet. Each lineup is checked against its world.
/// A problem of which nothing is needed has a null world.
trace::Trace build_worlds(const scenario::Job& job, bool keep_carving, Notices& notices);

/// Adds the runs to what `build_worlds` gave, and the scenario if they are recorded.
void run_searches(const scenario::Job& job, search::RunSettings settings, trace::Trace& trace);

/// The job's stored trace, or else both of the above.
std::shared_ptr<const trace::Trace> trace_of(const LoadedJob& loaded, search::RunSettings settings,
                                             Notices& notices);

/// A world of a job with the results of the entries that the job asks for. It has no events.
struct ProblemResults {
  std::uint64_t seed = 1;
  trace::Problem problem;
};

/// One for each problem; for a stored trace, only what `--algorithms` has left in its scenes.
/// With `--scene`, only the runs of that scene.
std::vector<ProblemResults> results_of(const LoadedJob& loaded, const trace::Trace& trace);

/// The id of the entry that a user means by an id or an algorithm's name, or an InputError.
std::string find_entry(std::span<const ProblemResults> results, const std::string& name);

}  // namespace pathreel::pipeline
