#include "pipeline/batch/batch.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "base/stopwatch.hpp"
#include "pipeline/batch/gallery.hpp"
#include "pipeline/batch/job_run.hpp"

namespace pathreel::pipeline {

BatchSummary render_batch(std::span<const std::string> inputs, const BatchSettings& settings,
                          BatchListener& listener, Watch* watch) {
  const Stopwatch stopwatch;
  const BatchPlan plan = plan_batch(inputs, settings);
  if (watch != nullptr) {
    watch->add(plan.files_read);
  }
  std::vector<const PlannedJob*> jobs;
  for (auto i = static_cast<std::size_t>(settings.shard.index - 1); i < plan.jobs.size();
       i += static_cast<std::size_t>(settings.shard.count)) {
    jobs.push_back(&plan.jobs[i]);
  }

  Workshop workshop{settings, listener, jobs.size()};
  std::vector<BatchSummary> parts(jobs.size());
  // Whole jobs side by side use the cores best; only spare cores go to threads within a job.
  const int at_once = std::clamp(static_cast<int>(jobs.size()), 1, settings.cores);
  parallel_for(jobs.size(), at_once, [&](std::size_t i) {
    check_interrupt();
    parts[i] = run_job(*jobs[i], workshop, settings.cores / at_once);
  });

  BatchSummary summary;
  for (const BatchSummary& part : parts) {
    summary.outputs.insert(summary.outputs.end(), part.outputs.begin(), part.outputs.end());
    summary.failures.insert(summary.failures.end(), part.failures.begin(), part.failures.end());
  }
  if (settings.gallery && !settings.dry_run) {
    write_gallery(plan, settings.out_dir);
  }
  summary.seconds = stopwatch.seconds();
  return summary;
}

}  // namespace pathreel::pipeline
