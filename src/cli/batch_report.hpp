#pragma once

#include <set>

#include "cli/console.hpp"
#include "pipeline/batch/batch.hpp"

namespace pathreel::cli {

/// Tells the user how a batch goes: a line for each file and a summary, or else JSON at the end.
class BatchReport : public pipeline::BatchListener {
 public:
  BatchReport(Console& console, const pipeline::BatchSettings& settings, bool json)
      : console_(console), settings_(settings), json_(json) {}

  void progress(const std::string& doing, double share) override;
  void notice(const std::string& input, const std::string& line) override;
  void finished(const pipeline::OutputReport& report) override;
  void failed(const pipeline::Failure& failure) override;

  /// Returns the exit status.
  int conclude(const pipeline::BatchSummary& summary);

 private:
  Console& console_;
  const pipeline::BatchSettings& settings_;
  bool json_;
  int status_ = exit_done;
  std::set<std::string> errors_told_;
};

}  // namespace pathreel::cli
