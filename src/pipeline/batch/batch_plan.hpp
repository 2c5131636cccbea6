#pragma once

#include <optional>

#include "pipeline/batch/batch.hpp"
#include "pipeline/loaded_job.hpp"

namespace pathreel::pipeline {

/// A job of a batch with the places of its outputs, or why it could not be loaded.
struct PlannedJob {
  LoadedJob loaded;
  std::vector<std::filesystem::path> destinations{};  ///< One for each output.
  std::optional<Failure> failure{};
  /// Its trace was put aside, so that a batch of traces need not fit in memory at once.
  bool trace_unloaded = false;
};

struct BatchPlan {
  std::vector<PlannedJob> jobs;  ///< Of all shards, in an order that is the same everywhere.
  std::vector<std::filesystem::path> files_read;
};

/// Loads every input. One that cannot be loaded becomes a job with a failure.
BatchPlan plan_jobs(std::span<const std::string> inputs, const BatchSettings& settings);

/// As `plan_jobs`. Refuses two jobs that would write one file, and one that would write over an
/// input.
BatchPlan plan_batch(std::span<const std::string> inputs, const BatchSettings& settings);

}  // namespace pathreel::pipeline
