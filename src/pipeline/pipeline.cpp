#include "pipeline/pipeline.hpp"

#include <algorithm>
#include <utility>

#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "base/stopwatch.hpp"
#include "pipeline/batch/gallery_page.hpp"
#include "pipeline/batch/job_run.hpp"
#include "pipeline/batch/prune.hpp"
#include "pipeline/job_trace.hpp"
#include "pipeline/output_media.hpp"
#include "pipeline/study_scenes.hpp"
#include "pipeline/voice/speaker.hpp"
#include "pipeline/writers/writers.hpp"

namespace pathreel::pipeline {
namespace {

/// The whole pipeline, from a loaded scenario to its files. `run` says which files are out of
/// date, and reports progress and failures to the batch.
void render_job(const scenario::Job& job, JobRun& run) {
  Notices& notices = run.notices();
  std::vector<scenario::OutputSpec> specs = with_media_read(job.outputs);
  trace::Trace fresh = build_worlds(job, true, notices);

  const MemoryBudget::Claim claim = run.wait_for_memory(fresh);
  const std::shared_ptr<const trace::Trace> stored = run.stored_trace();
  if (!stored) {
    run_searches(job, {.threads = run.threads()}, fresh);
  }

  PreparedOutputs outputs;
  for (const std::size_t index : run.outputs_needed()) {
    outputs.try_emplace(index, std::move(specs[index]), stored ? *stored : fresh, notices);
  }
  speak_lines(outputs, run.voice_command(), run.threads(), notices);
  run_studies(outputs, run.threads(), notices, [&](double share) { run.studied(share); });

  run.for_each_due(outputs, write_output);
  run.add_to_gallery(outputs);
}

}  // namespace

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

  BatchState batch{settings, listener, jobs.size()};
  std::vector<BatchSummary> parts(jobs.size());
  // Whole jobs side by side use the cores best; only spare cores go to threads within a job.
  const int at_once = std::clamp(static_cast<int>(jobs.size()), 1, settings.cores);
  parallel_for(jobs.size(), at_once, [&](std::size_t i) {
    check_interrupt();
    JobRun run(*jobs[i], batch, settings.cores / at_once);
    parts[i] = run.perform(render_job);
  });

  BatchSummary summary;
  for (const BatchSummary& part : parts) {
    summary.outputs.insert(summary.outputs.end(), part.outputs.begin(), part.outputs.end());
    summary.failures.insert(summary.failures.end(), part.failures.begin(), part.failures.end());
  }
  if (settings.gallery && !settings.dry_run) {
    write_gallery(plan, settings);
  }
  if (settings.prune) {
    Notices notices;
    // A scenario that cannot be read may name any file, and a failed one has not replaced its old.
    const auto unread = [](const PlannedJob& job) { return job.failure.has_value(); };
    if (summary.failures.empty() && std::ranges::none_of(plan.jobs, unread)) {
      summary.pruned = prune_outputs(inputs, plan, settings, notices);
    } else {
      notices.warn("nothing is pruned while a scenario of the batch fails");
    }
    for (const std::string& line : notices.lines()) {
      listener.notice("", line);
    }
  }
  summary.seconds = stopwatch.seconds();
  return summary;
}

}  // namespace pathreel::pipeline
