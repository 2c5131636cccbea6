#pragma once

#include <span>
#include <string>
#include <vector>

#include "pipeline/marking/submission.hpp"

namespace pathreel::pipeline {

/// Draws the first wrong step of submissions, beside a right run.
class Feedback {
 public:
  /// `pattern` is a file's name, with `{name}` and perhaps `{seed}`. It is an InputError if two
  /// submissions would share a picture. The assignment must outlive this.
  Feedback(std::string pattern, std::span<const Input> submissions, const Assignment& assignment,
           std::vector<std::string> sets);

  /// Draws the submission's first wrong run or, with `{seed}`, each. Safe on several threads.
  void draw(std::size_t submission, std::span<const Mark> marks, Notices& notices) const;

 private:
  [[nodiscard]] std::string file_for(std::size_t submission, std::uint64_t seed) const;

  std::string pattern_;
  std::vector<std::string> names_;
  std::vector<std::filesystem::path> inputs_;
  const Assignment& assignment_;
  std::vector<std::string> sets_;
  story::Wording wording_;
};

}  // namespace pathreel::pipeline
