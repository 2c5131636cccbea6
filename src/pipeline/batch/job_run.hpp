#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "pipeline/batch/batch_plan.hpp"
#include "pipeline/batch/memory_budget.hpp"
#include "pipeline/writers/writers.hpp"

namespace pathreel::pipeline {

/// What the jobs of a batch share.
struct BatchState {
  const BatchSettings& settings;
  BatchListener& listener;
  std::size_t job_count = 1;
  MemoryBudget memory{available_memory()};
  std::mutex mutex{};  ///< Guards the listener and `jobs_done`.
  double jobs_done = 0;
};

/// The bookkeeping for one job of a batch: which outputs are out of date, how far the work has
/// come, and what has failed.
class JobRun {
 public:
  using Stages = void (*)(const scenario::Job&, JobRun&);
  using Write = std::vector<std::filesystem::path> (*)(const WriteRequest&);

  JobRun(const PlannedJob& job, BatchState& batch, int threads);

  /// Calls `stages` unless the job is up to date. It throws nothing but an interrupt: the summary
  /// holds any failure.
  BatchSummary perform(Stages stages);

  [[nodiscard]] Notices& notices() { return notices_; }
  [[nodiscard]] int threads() const { return threads_; }
  [[nodiscard]] const std::optional<std::string>& voice_command() const {
    return settings_.overrides.voice_command;
  }
  [[nodiscard]] MemoryBudget::Claim wait_for_memory(const trace::Trace& worlds);
  /// Null if the job has to search.
  [[nodiscard]] std::shared_ptr<const trace::Trace> stored_trace() const;
  /// The outputs that are out of date, or all of them if the gallery's card is.
  [[nodiscard]] std::vector<std::size_t> outputs_needed() const;
  /// Reports that this share of the job's studies is done.
  void studied(double share);
  /// Has each output that is out of date written, stamped and reported. One that fails does so
  /// alone.
  void for_each_due(const PreparedOutputs& outputs, Write write);
  void add_to_gallery(const PreparedOutputs& outputs);

 private:
  bool find_due_work();
  /// The size of an output that is up to date, which from now on counts as this job's.
  [[nodiscard]] std::optional<std::uint64_t> fresh_size(const std::filesystem::path& file) const;
  void write_and_stamp(const WriteRequest& request, Write write);
  void replace_card();
  void attempt(const std::function<void()>& part);
  void advance(const std::string& doing, double share);
  void tell_notices();
  void finish(const OutputReport& report);
  void fail(const Failure& failure);

  const PlannedJob& job_;
  const std::vector<scenario::OutputSpec>& outputs_;
  const BatchSettings& settings_;
  BatchState& batch_;
  int threads_;
  std::string name_;
  JobOrigin origin_;
  std::string fingerprint_;
  std::vector<std::size_t> due_;
  bool card_due_ = false;
  Notices notices_;
  std::size_t notices_told_ = 0;
  double share_ = 0;
  BatchSummary summary_;
};

}  // namespace pathreel::pipeline
