#include "cli/commands/mark_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>
#include <utility>

#include "base/options.hpp"
#include "base/output_file.hpp"
#include "base/parallel.hpp"
#include "cli/job_arguments.hpp"
#include "pipeline/marking/feedback.hpp"
#include "pipeline/marking/mark_report.hpp"

namespace pathreel::cli {
namespace {

using pipeline::Grade;

pipeline::AssignmentRequest read_assignment(const Arguments& arguments) {
  arguments.exclude("--strict", "--lenient");
  pipeline::AssignmentRequest request{.scenario = arguments.one("--against").value_or(""),
                                      .overrides = read_overrides(arguments),
                                      .as = arguments.one("--as"),
                                      .vary_ends = arguments.has("--vary-ends")};
  if (arguments.has("--strict") || arguments.has("--lenient")) {
    request.standard =
        arguments.has("--strict") ? marking::Standard::strict : marking::Standard::lenient;
  }
  if (arguments.has("--seeds")) {
    request.seeds = read_seed_range(arguments, "marking", pipeline::most_marking_seeds);
  }
  return request;
}

std::chrono::milliseconds read_timeout(const std::string& text) {
  constexpr OptionSpec spec{"--timeout", OptionType::seconds, "", "", "", 0.001, 86'400};
  Errors errors;
  Value mapping = Value::map();
  mapping.set(spec.name, Value::string(text));
  const Options options(mapping, {&spec, 1}, "verify", errors);
  errors.throw_if_any();
  const double seconds = options.number(spec.name);
  return std::chrono::milliseconds(std::llround(1000 * seconds));
}

pipeline::MarkingRules read_marking_rules(const Arguments& arguments) {
  const bool lenient = arguments.has("--lenient");
  pipeline::MarkingRules rules{
      .allowances = {.other_lines = lenient, .unfinished = lenient || arguments.has("--run")},
      .keep_wrong_runs = arguments.has("--output")};
  if (const std::optional<std::string> command = arguments.one("--run")) {
    if (!rules.command.emplace(*command, "--run").mentions("{file}")) {
      throw InputError("--run must say where each file goes, as in 'python3 {file} {world}'");
    }
  }
  for (const char* flag : {"--seeds", "--vary-ends", "--timeout"}) {
    if (arguments.has(flag) && !rules.command) {
      throw InputError(fmt::format(
          "{} is for programs; add --run, as in --run 'python3 {{file}} {{world}}'", flag));
    }
  }
  if (const std::optional<std::string> timeout = arguments.one("--timeout")) {
    rules.limits.time = read_timeout(*timeout);
  }
  return rules;
}

/// Scripts read the plain command's lines and rows, so there a likely mistake is a note.
bool names_mistakes_in_reasons(const Arguments& arguments, const pipeline::Assignment& assignment) {
  return assignment.entry() == nullptr ||
         std::ranges::any_of(std::array{"--run", "--lenient", "--json", "--gradescope", "--output"},
                             [&](const char* flag) { return arguments.has(flag); });
}

/// Marks every file on every world, and prints each file's verdict once those before it are out.
class ClassMarking {
 public:
  ClassMarking(const Arguments& arguments, Console& console, const pipeline::MarkingRules& rules,
               const pipeline::Assignment& assignment)
      : arguments_(arguments),
        console_(console),
        inputs_(pipeline::list_submissions(arguments.operands, rules)),
        worlds_(assignment.worlds().size()),
        in_reasons_(names_mistakes_in_reasons(arguments, assignment)),
        marker_(assignment, rules),
        report_(assignment, arguments.has("--seeds"), in_reasons_),
        marks_left_(inputs_.size(), worlds_),
        finished_(inputs_.size()) {
    std::vector<std::filesystem::path> read = assignment.files();
    for (const pipeline::Input& input : inputs_) {
      files_.push_back({input.file.string(), std::vector<pipeline::Mark>(worlds_)});
      read.push_back(input.file);
    }
    if (const std::optional<std::string> pattern = arguments.one("--output")) {
      feedback_.emplace(*pattern, inputs_, assignment, arguments.all("--set"));
    }
    if (const std::optional<std::string> file = arguments.one("--gradescope")) {
      pipeline::refuse_overwriting(*file, read);
    }
  }

  /// Returns the exit status.
  int run(int threads) {
    console_.print(arguments_.has("--csv") ? report_.csv_heading() : "");
    parallel_for(files_.size() * worlds_, threads, [&](std::size_t task) { mark(task); });
    console_.end_progress();
    if (const std::optional<std::string> file = arguments_.one("--gradescope")) {
      write_file(*file, report_.gradescope(files_));
    }
    return status_;
  }

 private:
  void mark(std::size_t task) {
    const std::size_t file = task / worlds_;
    files_[file].marks[task % worlds_] = marker_.mark(inputs_[file].file, task % worlds_, task);
    std::unique_lock lock(mutex_);
    const bool last = --marks_left_[file] == 0;
    if (last && feedback_) {
      lock.unlock();
      draw(file);
      lock.lock();
    }
    finished_[file] = finished_[file] || last;
    for (; printed_ < files_.size() && finished_[printed_]; ++printed_) {
      print(files_[printed_]);
    }
    console_.progress("Marking",
                      static_cast<double>(++done_) / static_cast<double>(files_.size() * worlds_));
  }

  /// A picture that cannot be drawn costs nobody a mark.
  void draw(std::size_t file) {
    Notices notices;
    std::optional<pipeline::Failure> failure;
    try {
      feedback_.value().draw(file, files_[file].marks, notices);
    } catch (const std::exception&) {
      failure = pipeline::current_failure(files_[file].file);
    }
    for (pipeline::Mark& mark : files_[file].marks) {
      mark.run.reset();
    }
    const std::scoped_lock lock(mutex_);
    console_.notices(notices, files_[file].file);
    status_ = std::max(status_, failure ? console_.fail(*failure) : exit_done);
  }

  void print(const pipeline::MarkedFile& marked) {
    console_.print(arguments_.has("--csv")    ? report_.csv_rows(marked)
                   : arguments_.has("--json") ? report_.json_lines(marked)
                                              : report_.line(marked));
    for (const pipeline::Mark& mark : marked.marks) {
      if (!in_reasons_ && !mark.likely.empty()) {
        console_.notice(marked.file, "note: likely cause: " + mark.likely);
      }
      // What a program prints is its own fault, and not that of the command's input.
      std::error_code ignored;
      const bool bad_input =
          mark.grade == Grade::unreadable &&
          (!arguments_.has("--run") || !std::filesystem::exists(marked.file, ignored));
      status_ = std::max(status_, bad_input                    ? exit_bad_input
                                  : mark.grade != Grade::legal ? exit_failed
                                                               : exit_done);
    }
  }

  const Arguments& arguments_;
  Console& console_;
  std::vector<pipeline::Input> inputs_;
  std::size_t worlds_;
  bool in_reasons_;
  pipeline::SubmissionMarker marker_;
  pipeline::MarkReport report_;
  std::optional<pipeline::Feedback> feedback_;
  std::vector<pipeline::MarkedFile> files_;

  std::mutex mutex_;  ///< For the console and all below.
  std::vector<std::size_t> marks_left_;
  std::vector<bool> finished_;
  std::size_t printed_ = 0;
  std::size_t done_ = 0;
  int status_ = exit_done;
};

}  // namespace

int mark_files(const Arguments& arguments, Console& console) {
  arguments.exclude("--csv", "--json");
  const pipeline::MarkingRules rules = read_marking_rules(arguments);
  const int threads = read_cores(arguments);
  Notices notices;
  const pipeline::Assignment assignment(read_assignment(arguments), threads, notices);
  console.notices(notices);
  return ClassMarking(arguments, console, rules, assignment).run(threads);
}

}  // namespace pathreel::cli
