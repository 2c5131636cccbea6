#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "pipeline/marking/submission.hpp"

namespace pathreel::pipeline {

/// One submission, with a mark for each world of the assignment.
struct MarkedFile {
  std::string file;
  std::vector<Mark> marks;
};

/// Marks as text for people and for other programs. Each line ends in a line break.
class MarkReport {
 public:
  /// With `names_mistakes`, a reason ends in the likely mistake.
  MarkReport(const Assignment& assignment, bool names_seeds, bool names_mistakes)
      : assignment_(assignment), names_seeds_(names_seeds), names_mistakes_(names_mistakes) {}

  /// One line, however many seeds there are.
  [[nodiscard]] std::string line(const MarkedFile& marked) const;
  [[nodiscard]] std::string csv_heading() const;
  [[nodiscard]] std::string csv_rows(const MarkedFile& marked) const;
  [[nodiscard]] std::string json_lines(const MarkedFile& marked) const;
  /// Gradescope's results.json, with a test of one point for each file and seed.
  [[nodiscard]] std::string gradescope(std::span<const MarkedFile> files) const;

 private:
  [[nodiscard]] std::string reason(const Mark& mark) const;
  [[nodiscard]] std::string passing_words() const;
  [[nodiscard]] std::string verdict(const Mark& mark) const;
  [[nodiscard]] std::string seed_words(std::size_t world) const;

  const Assignment& assignment_;
  bool names_seeds_;
  bool names_mistakes_;
};

}  // namespace pathreel::pipeline
