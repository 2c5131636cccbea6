#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "pipeline/failure.hpp"
#include "scenario/scenario.hpp"

namespace pathreel::pipeline {

/// Every `count`th job, starting with number `index`, from 1.
struct Shard {
  int index = 1;
  int count = 1;
};

struct BatchSettings {
  scenario::Overrides overrides{};
  std::filesystem::path out_dir = "output";
  int cores = 1;
  Shard shard{};
  bool force = false;
  bool dry_run = false;
  bool gallery = false;
  std::optional<std::string> gallery_title{};
  bool prune = false;
};

enum class OutputStatus : std::uint8_t { rendered, unchanged, planned };

/// Which job a report is about.
struct JobOrigin {
  std::filesystem::path input;
  std::optional<std::uint64_t> seed;  ///< None if no scenario could be read.
  std::vector<std::pair<std::string, std::string>> swept;
};

struct OutputReport {
  JobOrigin job;
  std::filesystem::path file;
  OutputStatus status = OutputStatus::rendered;
  std::uint64_t bytes = 0;
  double seconds = 0;  ///< That writing it took.
};

struct FailureReport {
  JobOrigin job;
  Failure failure;
};

struct BatchSummary {
  std::vector<OutputReport> outputs;  ///< In the order of the jobs, as are the failures.
  std::vector<FailureReport> failures;
  std::vector<std::filesystem::path> pruned;  ///< Removed; on a dry run, to be removed.
  double seconds = 0;
};

/// Hears of a batch as it goes, from any of its threads but from one at a time.
class BatchListener {
 public:
  BatchListener() = default;
  virtual ~BatchListener() = default;
  BatchListener(const BatchListener&) = delete;
  BatchListener& operator=(const BatchListener&) = delete;

  /// `share` of the whole batch is done, and `doing` is under way.
  virtual void progress(const std::string& doing, double share) = 0;
  /// `input` is empty if the batch has only one job.
  virtual void notice(const std::string& input, const std::string& line) = 0;
  virtual void finished(const OutputReport& report) = 0;
  virtual void failed(const Failure& failure) = 0;
};

}  // namespace pathreel::pipeline
