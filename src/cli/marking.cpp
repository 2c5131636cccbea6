#include "cli/marking.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/marking/mark.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/operands.hpp"
#include "cli/scenario_flags.hpp"
#include "pipeline/failure.hpp"
#include "pipeline/searching.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::cli {
namespace {

struct MarkedFile {
  std::optional<audit::Mistake> mistake;
  std::string unreadable;  ///< The error, if it is no trace.
  trace::Result result;

  [[nodiscard]] int status() const {
    return !unreadable.empty() ? exit_bad_input : mistake ? exit_failed : exit_done;
  }
};

/// `--as` picks an entry just as `--algorithms` does, but a fault must name the flag that was
/// typed.
pipeline::Task task_as(const std::string& file, const scenario::Overrides& overrides) {
  try {
    return single_task(file, overrides);
  } catch (const InputError& error) {
    std::vector<Diagnostic> faults = error.diagnostics();
    for (Diagnostic& fault : faults) {
      if (fault.where.source && fault.where.source->name == "--algorithms") {
        fault.where.source = std::make_shared<Source>(Source{"--as", fault.where.source->text});
      }
    }
    throw InputError(std::move(faults));
  }
}

/// The first world of the scenario, with the one entry that `--as` names.
scenario::Job read_assignment(const Arguments& arguments) {
  scenario::Overrides overrides = read_overrides(arguments);
  overrides.algorithms = arguments.one("--as");
  const std::string file = arguments.one("--against").value_or("");
  pipeline::Task task = task_as(file, overrides);
  if (task.recorded) {
    throw InputError(
        fmt::format("--against takes a scenario, and '{}' is a trace; get its scenario with export "
                    "--to scenario",
                    file));
  }
  std::vector<scenario::ProblemSpec>& problems = task.job.problems;
  std::erase_if(problems,
                [](const scenario::ProblemSpec& problem) { return problem.lineup.empty(); });
  if (problems.empty() || problems.front().lineup.size() != 1) {
    throw InputError("marking needs one algorithm; name it with --as, as in --as astar");
  }
  problems.resize(1);
  return std::move(task.job);
}

/// The only run of a trace, or else the one that claims to be the entry.
audit::RunView run_to_mark(const trace::Trace& trace, const search::Entry& entry,
                           const std::string& file) {
  const std::vector<audit::RunView> runs = audit::runs_of(trace);
  if (runs.size() == 1) {
    return runs.front();
  }
  if (const auto run = audit::find_run(runs, entry.id)) {
    return *run;
  }
  throw InputError(fmt::format("'{}' holds {}, and none is called {}; give one run in a file", file,
                               counted(std::ssize(runs), "run"), in_quotes(entry.id)));
}

std::string mark_in_words(const std::string& file, const MarkedFile& marked,
                          const search::Entry& entry) {
  if (!marked.unreadable.empty()) {
    return fmt::format("{}: unreadable: {}\n", file, marked.unreadable);
  }
  if (marked.mistake) {
    return fmt::format("{}: wrong at step {}: {}\n", file, with_commas(marked.mistake->step),
                       marked.mistake->reason);
  }
  return fmt::format("{}: legal {}: {}, {}\n", file, entry.label,
                     counted(marked.result.expanded, "step"), audit::result_text(marked.result));
}

std::string mark_as_row(const std::string& file, const MarkedFile& marked) {
  if (!marked.unreadable.empty()) {
    return fmt::format("{},unreadable,,{},,,\n", csv_text(file), csv_text(marked.unreadable));
  }
  const trace::Result& result = marked.result;
  const std::string verdict = marked.mistake ? fmt::format("wrong,{},{}", marked.mistake->step,
                                                           csv_text(marked.mistake->reason))
                                             : "legal,,";
  const std::string path =
      result.found() ? fmt::format("{},{}", result.moves, short_number(result.cost, 6)) : ",";
  return fmt::format("{},{},{},{}\n", csv_text(file), verdict, result.expanded, path);
}

}  // namespace

int mark_files(const Arguments& arguments, Console& console) {
  const scenario::Job job = read_assignment(arguments);
  Notices notices;
  const trace::Trace set = pipeline::build_worlds(job, false, notices);
  console.notices(notices);
  const trace::World& world = *set.problems.front().world;
  const search::Entry& entry = job.problems.front().lineup.front();
  const audit::Marker marker(entry, world, arguments.has("--strict"));

  const std::vector<std::string>& files = arguments.operands;
  std::vector<MarkedFile> marks(files.size());
  parallel_for(files.size(), read_cores(arguments), [&](std::size_t index) {
    try {
      const trace::Trace trace = worlds::read_trace(files[index], &world);
      const audit::RunView run = run_to_mark(trace, entry, files[index]);
      marks[index] = {marker.mark(run), "", run.run->result};
    } catch (const std::exception&) {
      const std::string text = pipeline::current_failure(files[index]).plain;
      marks[index].unreadable = text.substr(0, text.find('\n'));
    }
  });

  const bool csv = arguments.has("--csv");
  console.print(csv ? "file,verdict,step,reason,expanded,moves,cost\n" : "");
  int status = exit_done;
  for (std::size_t index = 0; index < files.size(); ++index) {
    console.print(printable(csv ? mark_as_row(files[index], marks[index])
                                : mark_in_words(files[index], marks[index], entry)));
    status = std::max(status, marks[index].status());
  }
  return status;
}

}  // namespace pathreel::cli
