#pragma once

#include <functional>
#include <mutex>

#include "pipeline/batch/memory_budget.hpp"
#include "pipeline/batch/plan.hpp"

namespace pathreel::pipeline {

/// What the jobs of a batch share.
struct Workshop {
  const BatchSettings& settings;
  BatchListener& listener;
  std::size_t job_count = 1;
  MemoryBudget memory{available_memory()};
  std::mutex mutex{};  ///< Guards the listener and `jobs_done`.
  double jobs_done = 0;
};

/// Searches once and writes those of the job's outputs that are out of date.
/// It throws nothing but an interrupt: the summary holds any failure.
BatchSummary run_job(const PlannedJob& job, Workshop& workshop, int threads);

}  // namespace pathreel::pipeline
