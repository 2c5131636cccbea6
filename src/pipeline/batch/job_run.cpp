#include "pipeline/batch/job_run.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/output_file.hpp"
#include "base/stopwatch.hpp"
#include "language/phrase.hpp"
#include "pipeline/batch/gallery.hpp"
#include "pipeline/batch/stamps.hpp"
#include "pipeline/job_trace.hpp"
#include "pipeline/output_media.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::pipeline {
namespace {

/// Roughly how long an output takes beside the others, for the progress bar.
double effort(const story::Output& output) {
  return is_drawn(output.format) && medium_of(output.format) != scenario::Medium::still ? 1 : 0.03;
}

bool reads_large_file(const LoadedJob& loaded) {
  constexpr std::uintmax_t large = 100'000'000;
  const std::vector<std::filesystem::path> files = files_read(loaded);
  return std::any_of(files.begin(), files.end(), [](const std::filesystem::path& file) {
    std::error_code failure;
    return file_size(file, failure) > large && !failure;
  });
}

JobOrigin origin_of_job(const PlannedJob& planned) {
  const scenario::Job& job = planned.loaded.job;
  // The scenario in a trace always gives its seed.
  const bool bare_trace =
      (planned.loaded.recorded || planned.trace_unloaded) && job.document.find("seed") == nullptr;
  return {planned.loaded.input.file,
          planned.failure || bare_trace ? std::nullopt : std::optional(job.seed), job.swept};
}

}  // namespace

JobRun::JobRun(const PlannedJob& job, BatchState& batch, int threads)
    : job_(job),
      outputs_(job.loaded.job.outputs),
      settings_(batch.settings),
      batch_(batch),
      threads_(threads),
      name_(describe(job.loaded)),
      origin_(origin_of_job(job)),
      notices_(job.loaded.job.notices) {}

BatchSummary JobRun::perform(Stages stages) {
  if (job_.failure) {
    fail(*job_.failure);
  } else {
    attempt([&] {
      if (find_due_work()) {
        advance(name_, 0);
        stages(job_.loaded.job, *this);
      }
    });
  }
  if (!summary_.failures.empty() && !settings_.dry_run) {
    replace_card();
  }
  advance(name_, 1);
  return std::move(summary_);
}

/// Reports the outputs that need no work, and says whether anything is left to do.
bool JobRun::find_due_work() {
  if (reads_large_file(job_.loaded)) {
    // A file that is past its limit must be refused before seconds go into hashing it.
    Notices told_later;
    with_media_read(outputs_);
    build_worlds(job_.loaded.job, false, told_later);
  }
  fingerprint_ = fingerprint(job_.loaded, settings_.overrides);
  for (std::size_t i = 0; i < outputs_.size(); ++i) {
    const std::filesystem::path& file = job_.destinations[i];
    if (const auto bytes = outputs_[i].output.in_out_dir ? fresh_size(file) : std::nullopt) {
      finish({origin_, file, OutputStatus::unchanged, *bytes});
    } else if (settings_.dry_run) {
      finish({origin_, file, OutputStatus::planned});
    } else {
      due_.push_back(i);
    }
  }
  card_due_ =
      settings_.gallery && !settings_.dry_run && !fresh_size(gallery_card(job_, settings_.out_dir));
  return !due_.empty() || card_due_;
}

std::optional<std::uint64_t> JobRun::fresh_size(const std::filesystem::path& file) const {
  const OutputStamp stamp(settings_.out_dir, file);
  const std::optional<std::uint64_t> bytes =
      settings_.force ? std::nullopt : stamp.fresh(fingerprint_);
  if (bytes && !settings_.dry_run) {
    stamp.hand_to(fingerprint_, source_of(job_.loaded.input));
  }
  return bytes;
}

MemoryBudget::Claim JobRun::wait_for_memory(const trace::Trace& worlds) {
  return {batch_.memory, memory_needed(job_.loaded.job, worlds)};
}

std::shared_ptr<const trace::Trace> JobRun::stored_trace() const {
  return job_.trace_unloaded
             ? std::make_shared<const trace::Trace>(read_judged_trace(job_.loaded.input.file))
             : job_.loaded.recorded;
}

std::vector<std::size_t> JobRun::outputs_needed() const {
  std::vector<std::size_t> all(outputs_.size());
  std::iota(all.begin(), all.end(), 0);
  return card_due_ ? all : due_;
}

void JobRun::studied(double share) {
  // Studies, if there are any, count as half of the job.
  advance(name_, share / 2);
}

void JobRun::for_each_due(const PreparedOutputs& outputs, Write write) {
  const double rest = 1 - share_;
  double total = 0;
  for (const std::size_t i : due_) {
    total += effort(outputs_[i].output);
  }
  for (const std::size_t i : due_) {
    const double before = share_;
    const double part = rest * effort(outputs_[i].output) / total;
    const std::string file = job_.destinations[i].string();
    const auto progress = [&](std::int64_t done, std::int64_t count) {
      advance(file, before + part * static_cast<double>(done) / static_cast<double>(count));
    };
    progress(0, 1);
    attempt([&] {
      write_and_stamp({outputs.at(i), file, notices_, threads_, progress, outputs_}, write);
    });
    progress(1, 1);
  }
}

void JobRun::write_and_stamp(const WriteRequest& request, Write write) {
  tell_notices();
  const Stopwatch stopwatch;
  const std::vector<std::filesystem::path> files = write(request);
  if (request.prepared.output.in_out_dir) {
    OutputStamp(settings_.out_dir, request.destination)
        .record(fingerprint_, source_of(job_.loaded.input), files);
  }
  std::uint64_t bytes = 0;
  for (const std::filesystem::path& file : files) {
    bytes += file_size(file);
  }
  tell_notices();
  finish({origin_, request.destination, OutputStatus::rendered, bytes, stopwatch.seconds()});
}

void JobRun::add_to_gallery(const PreparedOutputs& outputs) {
  if (card_due_ && summary_.failures.empty()) {
    OutputStamp(settings_.out_dir, gallery_card(job_, settings_.out_dir))
        .record(fingerprint_, source_of(job_.loaded.input),
                write_gallery_card(job_, outputs, settings_.out_dir));
  }
}

/// The card of a failure goes on disk, because another shard may write the page.
void JobRun::replace_card() {
  const std::filesystem::path card = gallery_card(job_, settings_.out_dir);
  std::error_code ignored;
  std::filesystem::remove(card, ignored);
  if (settings_.gallery && !job_.failure) {
    const LanguageScope language(outputs_.at(0).output.storyboard.wording.catalogue.get());
    attempt([&] { write_file(card, failure_card(job_, summary_.failures.front().failure)); });
  }
}

void JobRun::attempt(const std::function<void()>& part) {
  try {
    part();
  } catch (const std::exception&) {
    tell_notices();
    fail(current_failure(name_));
  }
}

void JobRun::advance(const std::string& doing, double share) {
  const std::lock_guard lock(batch_.mutex);
  batch_.jobs_done += share - std::exchange(share_, share);
  batch_.listener.progress(doing, batch_.jobs_done / static_cast<double>(batch_.job_count));
}

void JobRun::tell_notices() {
  const std::lock_guard lock(batch_.mutex);
  for (; notices_told_ < notices_.lines().size(); ++notices_told_) {
    batch_.listener.notice(batch_.job_count > 1 ? name_ : "", notices_.lines()[notices_told_]);
  }
}

void JobRun::finish(const OutputReport& report) {
  summary_.outputs.push_back(report);
  const std::lock_guard lock(batch_.mutex);
  batch_.listener.finished(report);
}

void JobRun::fail(const Failure& failure) {
  summary_.failures.push_back({origin_, failure});
  const std::lock_guard lock(batch_.mutex);
  batch_.listener.failed(failure);
}

}  // namespace pathreel::pipeline
