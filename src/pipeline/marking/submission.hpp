#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/programs/program.hpp"
#include "base/programs/scratch_folder.hpp"
#include "pipeline/marking/assignment.hpp"

namespace pathreel::pipeline {

enum class Grade : std::uint8_t {
  legal,
  wrong,
  failed,      ///< The program crashed or passed a limit.
  unreadable,  ///< There is no trace.
};

/// What one submission did on one world.
struct Mark {
  Grade grade = Grade::legal;
  std::optional<std::int64_t> step;  ///< The first wrong one.
  std::string reason;                ///< For a legal run, the variants that were let pass.
  std::string likely;                ///< The mistake that would explain it, if one does.
  std::optional<trace::Result> result;

  /// For a picture: the run, if it is wrong and was asked to be kept.
  std::shared_ptr<const trace::Run> run;
};

struct MarkingRules {
  std::optional<CommandTemplate> command;  ///< Without one, each submission is a trace.
  ProgramLimits limits;
  trace::Allowances allowances;
  bool keep_wrong_runs = false;
};

/// The named files, and those in and below the named folders: the traces there or, with a command,
/// every file. A command that looks into `{file}/` takes folders as they are.
std::vector<Input> list_submissions(std::span<const std::string> names, const MarkingRules& rules);

/// Runs, reads and marks submissions. Safe to use from several threads.
class SubmissionMarker {
 public:
  /// Both must outlive it.
  SubmissionMarker(const Assignment& assignment, const MarkingRules& rules);

  /// `world` indexes the assignment's worlds, and `ticket` is a number that no other call has.
  /// A command that cannot start, whatever the submission, is an InputError.
  [[nodiscard]] Mark mark(const std::filesystem::path& file, std::size_t world,
                          std::size_t ticket) const;

 private:
  [[nodiscard]] Mark mark_program(const std::filesystem::path& file, std::size_t world,
                                  std::size_t ticket) const;
  [[nodiscard]] Mark mark_crash(const ProgramResult& ended, const std::filesystem::path& output,
                                const SetWorld& set) const;
  [[nodiscard]] Mark mark_and_explain(const std::filesystem::path& trace,
                                      const SetWorld& set) const;
  [[nodiscard]] Mark mark_trace(const std::filesystem::path& file, const SetWorld& set,
                                trace::Allowances allowances) const;
  [[nodiscard]] std::string unreadable_words(const std::filesystem::path& file) const;

  const Assignment& assignment_;
  const MarkingRules& rules_;
  std::optional<ScratchFolder> scratch_;
  std::vector<std::string> world_texts_;
};

}  // namespace pathreel::pipeline
