#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "pipeline/inputs.hpp"
#include "scenario/scenario.hpp"
#include "trace/trace.hpp"

namespace pathreel::pipeline {

/// One job, and where it came from.
struct LoadedJob {
  scenario::Job job;
  Input input;
  /// The stored trace that it draws; null if it has to search.
  std::shared_ptr<const trace::Trace> recorded{};
  std::vector<std::filesystem::path> other_traces{};  ///< They join the input in a race.
};

/// The jobs of any kind of input. An MP4 gives those of its recipe.
std::vector<LoadedJob> load_jobs(const Input& input, const scenario::Overrides& overrides);

/// The one job of an input. More are an InputError.
LoadedJob only_job(std::vector<LoadedJob> jobs, const std::string& input);

/// The jobs of a scenario that was found in `input`, a trace or an MP4. They search again.
std::vector<LoadedJob> load_stored_scenario(const Value& document, const Input& input,
                                            const scenario::Overrides& overrides);

/// Reads a trace that is to be shown. What someone else's runs claim of their paths is judged.
trace::Trace read_judged_trace(const std::filesystem::path& file,
                               const trace::World* assumed = nullptr);

/// Every file that the job reads: its input, bases, maps, narration, logos and fonts.
std::vector<std::filesystem::path> files_read(const LoadedJob& loaded);

/// The input's name, with the swept values that tell its jobs apart.
std::string describe(const LoadedJob& loaded);

}  // namespace pathreel::pipeline
