#include "pipeline/batch/job_run.hpp"

#include <algorithm>
#include <utility>

#include "base/output_file.hpp"
#include "base/stopwatch.hpp"
#include "pipeline/batch/gallery.hpp"
#include "pipeline/batch/stamps.hpp"
#include "pipeline/rendering.hpp"
#include "pipeline/searching.hpp"
#include "pipeline/study_scenes.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::pipeline {
namespace {

/// Roughly how long an output takes beside the others, for the progress bar.
double effort(const story::Output& output) {
  using story::Format;
  const bool moving = output.format == Format::mp4 || output.format == Format::webm ||
                      output.format == Format::gif || output.format == Format::webp ||
                      output.format == Format::png_sequence;
  return moving ? 1 : 0.03;
}

bool reads_large_file(const Task& task) {
  constexpr std::uintmax_t large = 100'000'000;
  const std::vector<std::filesystem::path> files = files_read(task);
  return std::any_of(files.begin(), files.end(), [](const std::filesystem::path& file) {
    std::error_code failure;
    return file_size(file, failure) > large && !failure;
  });
}

JobOrigin origin_of_job(const PlannedJob& planned) {
  const scenario::Job& job = planned.task.job;
  // The scenario in a trace always gives its seed.
  const bool bare_trace =
      (planned.task.recorded || planned.trace_unloaded) && job.document.find("seed") == nullptr;
  return {planned.task.input.file,
          planned.failure || bare_trace ? std::nullopt : std::optional(job.seed), job.swept};
}

class JobRun {
 public:
  JobRun(const PlannedJob& job, Workshop& workshop, int threads)
      : job_(job),
        outputs_(job.task.job.outputs),
        settings_(workshop.settings),
        workshop_(workshop),
        threads_(threads),
        name_(describe(job.task)),
        origin_(origin_of_job(job)),
        notices_(job.task.job.notices) {}

  BatchSummary run() {
    if (job_.failure) {
      fail(*job_.failure);
    } else {
      attempt([&] { work(); });
    }
    if (!summary_.failures.empty() && !settings_.dry_run) {
      replace_card();
    }
    advance(name_, 1);
    return std::move(summary_);
  }

 private:
  /// The failure goes on disk, as another shard may write the page.
  void replace_card() {
    const std::filesystem::path card = gallery_card(job_, settings_.out_dir);
    std::error_code ignored;
    std::filesystem::remove(card, ignored);
    if (settings_.gallery && !job_.failure) {
      attempt([&] { write_file(card, failure_card(job_, summary_.failures.front().failure)); });
    }
  }

  void work() {
    if (reads_large_file(job_.task)) {
      // One that is past its limit must be refused before seconds go into hashing it.
      Notices told_later;
      read_files(told_later);
    }
    fingerprint_ = fingerprint(job_.task, settings_.overrides);
    const std::vector<std::size_t> due = outputs_due();
    const auto card = gallery_card(job_, settings_.out_dir);
    const bool card_due = settings_.gallery && !settings_.dry_run && !fresh_size(card);
    if (due.empty() && !card_due) {
      return;
    }
    advance(name_, 0);
    trace::Trace fresh = read_files(notices_);
    const MemoryBudget::Claim claim(workshop_.memory, memory_needed(job_.task.job, fresh));
    if (job_.trace_unloaded) {
      fresh = worlds::read_trace(job_.task.input.file);
    } else if (!job_.task.recorded) {
      run_searches(job_.task.job, {.threads = threads_}, fresh);
    }
    const trace::Trace& trace = job_.task.recorded ? *job_.task.recorded : fresh;

    std::vector<story::Output> prepared(outputs_.size());
    for (std::size_t i = 0; i < outputs_.size(); ++i) {
      if (card_due || std::binary_search(due.begin(), due.end(), i)) {
        prepared[i] = prepare_output(outputs_[i], trace, notices_);
      }
    }
    // Studies, if there are any, count as half of the job.
    add_studies(prepared, outputs_, trace, threads_, notices_,
                [&](double share) { advance(name_, share / 2); });
    write_all(due, trace, prepared);
    if (card_due && summary_.failures.empty()) {
      Stamp(settings_.out_dir, card)
          .record(fingerprint_, write_gallery_card(job_, trace, prepared, settings_.out_dir));
    }
  }

  /// Gives the worlds. A missing recording shows here too, before a search that may take long.
  trace::Trace read_files(Notices& notices) {
    for (scenario::OutputSpec spec : outputs_) {
      read_media(spec.output);
    }
    return build_worlds(job_.task.job, true, notices);
  }

  /// Reports the outputs that need no work, and returns the others.
  std::vector<std::size_t> outputs_due() {
    std::vector<std::size_t> due;
    for (std::size_t i = 0; i < outputs_.size(); ++i) {
      const std::filesystem::path& file = job_.destinations[i];
      if (const auto bytes = outputs_[i].output.in_out_dir ? fresh_size(file) : std::nullopt) {
        finish({origin_, file, OutputStatus::unchanged, *bytes});
      } else if (settings_.dry_run) {
        finish({origin_, file, OutputStatus::planned});
      } else {
        due.push_back(i);
      }
    }
    return due;
  }

  [[nodiscard]] std::optional<std::uint64_t> fresh_size(const std::filesystem::path& file) const {
    return settings_.force ? std::nullopt : Stamp(settings_.out_dir, file).fresh(fingerprint_);
  }

  void write_all(const std::vector<std::size_t>& due, const trace::Trace& trace,
                 const std::vector<story::Output>& prepared) {
    const double rest = 1 - share_;
    double total = 0;
    for (const std::size_t i : due) {
      total += effort(prepared[i]);
    }
    for (const std::size_t i : due) {
      const double before = share_;
      const double part = rest * effort(prepared[i]) / total;
      const std::string file = job_.destinations[i].string();
      const auto progress = [&](std::int64_t done, std::int64_t count) {
        advance(file, before + part * static_cast<double>(done) / static_cast<double>(count));
      };
      progress(0, 1);
      attempt([&] { write({trace, prepared[i], file, notices_, threads_, progress, outputs_}); });
      progress(1, 1);
    }
  }

  void write(const Rendering& rendering) {
    tell_notices();
    const Stopwatch stopwatch;
    const std::vector<std::filesystem::path> files = write_output(rendering);
    if (rendering.output.in_out_dir) {
      Stamp(settings_.out_dir, rendering.destination).record(fingerprint_, files);
    }
    std::uint64_t bytes = 0;
    for (const std::filesystem::path& file : files) {
      bytes += file_size(file);
    }
    tell_notices();
    finish({origin_, rendering.destination, OutputStatus::rendered, bytes, stopwatch.seconds()});
  }

  void attempt(const std::function<void()>& part) {
    try {
      part();
    } catch (const std::exception&) {
      tell_notices();
      fail(current_failure(name_));
    }
  }

  void advance(const std::string& doing, double share) {
    const std::lock_guard lock(workshop_.mutex);
    workshop_.jobs_done += share - std::exchange(share_, share);
    workshop_.listener.progress(doing,
                                workshop_.jobs_done / static_cast<double>(workshop_.job_count));
  }

  void tell_notices() {
    const std::lock_guard lock(workshop_.mutex);
    for (; told_ < notices_.lines().size(); ++told_) {
      workshop_.listener.notice(workshop_.job_count > 1 ? name_ : "", notices_.lines()[told_]);
    }
  }

  void finish(const OutputReport& report) {
    summary_.outputs.push_back(report);
    const std::lock_guard lock(workshop_.mutex);
    workshop_.listener.finished(report);
  }

  void fail(const Failure& failure) {
    summary_.failures.push_back({origin_, failure});
    const std::lock_guard lock(workshop_.mutex);
    workshop_.listener.failed(failure);
  }

  const PlannedJob& job_;
  const std::vector<scenario::OutputSpec>& outputs_;
  const BatchSettings& settings_;
  Workshop& workshop_;
  int threads_;
  std::string name_;
  JobOrigin origin_;
  std::string fingerprint_;
  Notices notices_;
  std::size_t told_ = 0;
  double share_ = 0;
  BatchSummary summary_;
};

}  // namespace

BatchSummary run_job(const PlannedJob& job, Workshop& workshop, int threads) {
  return JobRun(job, workshop, threads).run();
}

}  // namespace pathreel::pipeline
