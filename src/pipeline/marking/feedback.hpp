#pragma once

#include <span>
#include <string>
#include <vector>

#include "pipeline/marking/mark_report.hpp"

namespace pathreel::pipeline {

/// Draws the first wrong step of submissions, beside a right run.
class Feedback {
 public:
  /// `pattern` is a file's name, with `{name}` and perhaps `{seed}`. It is an InputError if two
  /// submissions would share a picture. The assignment and the report must outlive this.
  Feedback(std::string pattern, std::span<const Input> submissions, const Assignment& assignment,
           const MarkReport& report, std::vector<std::string> sets);

  /// Draws the submission's first wrong run or, with `{seed}`, each. Safe on several threads.
  void draw(std::size_t submission, std::span<const Mark> marks, Notices& notices) const;

 private:
  [[nodiscard]] std::string file_for(std::size_t submission, std::uint64_t seed) const;

  std::string pattern_;
  std::vector<std::string> names_;
  std::vector<std::filesystem::path> inputs_;
  const Assignment& assignment_;
  const MarkReport& report_;
  std::vector<std::string> sets_;
};

}  // namespace pathreel::pipeline
