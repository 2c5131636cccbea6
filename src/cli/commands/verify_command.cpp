#include <fmt/format.h>

#include <algorithm>

#include "analysis/compare/compare.hpp"
#include "analysis/marking/marker.hpp"
#include "base/input_file.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/job_arguments.hpp"
#include "pipeline/failure.hpp"
#include "pipeline/job_trace.hpp"
#include "pipeline/needed_searches.hpp"
#include "pipeline/recipe.hpp"
#include "trace/trace_file.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::cli {
namespace {

struct MarkedFile {
  std::optional<marking::Mistake> mistake;
  std::string unreadable;  ///< The error, if it is no trace.
  trace::Result result;

  [[nodiscard]] int status() const {
    return !unreadable.empty() ? exit_bad_input : mistake ? exit_failed : exit_done;
  }
};

/// `--as` picks an entry just as `--algorithms` does, but a fault must name the flag that was
/// typed.
pipeline::LoadedJob load_as(const std::string& file, const scenario::Overrides& overrides) {
  try {
    return single_job(file, overrides);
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
  pipeline::LoadedJob loaded = load_as(file, overrides);
  if (loaded.recorded) {
    throw InputError(
        fmt::format("--against takes a scenario, and '{}' is a trace; get its scenario with export "
                    "--to scenario",
                    file));
  }
  std::vector<scenario::ProblemSpec>& problems = loaded.job.problems;
  std::erase_if(problems,
                [](const scenario::ProblemSpec& problem) { return problem.lineup.empty(); });
  if (problems.empty() || problems.front().lineup.size() != 1) {
    throw InputError("marking needs one algorithm; name it with --as, as in --as astar");
  }
  problems.resize(1);
  return std::move(loaded.job);
}

/// The only run of a trace, or else the one that claims to be the entry.
compare::RunView run_to_mark(const trace::Trace& trace, const search::Entry& entry,
                             const std::string& file) {
  const std::vector<compare::RunView> runs = compare::runs_of(trace);
  if (runs.size() == 1) {
    return runs.front();
  }
  if (const auto run = compare::find_run(runs, entry.id)) {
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
                     counted(marked.result.expanded, "step"), compare::result_text(marked.result));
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

/// `verify --against`: a verdict for each operand, in order. Returns the exit status.
int mark_files(const Arguments& arguments, Console& console) {
  const scenario::Job job = read_assignment(arguments);
  Notices notices;
  const trace::Trace set = pipeline::build_worlds(job, false, notices);
  console.notices(notices);
  const trace::World& world = *set.problems.front().world;
  const search::Entry& entry = job.problems.front().lineup.front();
  const marking::Marker marker(entry, world, arguments.has("--strict"));

  const std::vector<std::string>& files = arguments.operands;
  std::vector<MarkedFile> marks(files.size());
  parallel_for(files.size(), read_cores(arguments), [&](std::size_t index) {
    try {
      const trace::Trace trace = worlds::read_trace(files[index], &world);
      const compare::RunView run = run_to_mark(trace, entry, files[index]);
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

struct Verification {
  bool agrees = false;
  std::string words;
};

trace::Trace run_again(const Value& recorded, const std::filesystem::path& file, int threads,
                       const std::optional<std::vector<std::size_t>>& searched = {}) {
  std::vector<scenario::Job> jobs =
      scenario::load(recorded, pipeline::input_name(file), file.parent_path(), {});
  if (jobs.size() != 1) {
    throw InputError(fmt::format(
        "the scenario in '{}' sweeps, so pathreel did not record it; run the scenario again",
        file.string()));
  }
  if (searched) {
    pipeline::search_only(jobs.front(), *searched);
  }
  Notices unheard;
  trace::Trace fresh = pipeline::build_worlds(jobs.front(), false, unheard);
  pipeline::run_searches(jobs.front(), {.threads = threads, .stored = true}, fresh);
  return fresh;
}

/// Format 1 kept nothing of a walk past the `record` limit.
void drop_late_events(trace::Trace& trace) {
  for (trace::Problem& problem : trace.problems) {
    for (trace::Run& run : problem.runs) {
      run.events.resize(run.full_events());
      run.late_steps.clear();
    }
  }
}

Verification agreement(const trace::Trace& fresh, const std::string& digest) {
  std::int64_t runs = 0;
  std::int64_t events = 0;
  for (const trace::Problem& problem : fresh.problems) {
    for (const trace::Run& run : problem.runs) {
      ++runs;
      events += std::ssize(run.events);
    }
  }
  return {true,
          fmt::format("{}, {}, digest {}", counted(runs, "run"), counted(events, "event"), digest)};
}

Verification verify_video(const std::filesystem::path& file, int threads) {
  const pipeline::Recipe recipe = pipeline::read_recipe(file);
  const trace::Trace fresh = run_again(recipe.scenario, file, threads, recipe.searched);
  const std::string digest = trace::digest(fresh);
  if (digest != recipe.digest) {
    return {false, fmt::format("it carries the digest {}, and its scenario now gives {}",
                               recipe.digest, digest)};
  }
  return agreement(fresh, digest);
}

Verification verify_trace(const std::filesystem::path& file, int threads) {
  const trace::Trace recorded = worlds::read_trace(file);
  if (recorded.scenario.is_null()) {
    throw InputError(fmt::format(
        "'{}' holds no scenario to run again; mark it with --against SCENARIO --as ALGORITHM",
        file.string()));
  }
  trace::Trace fresh = run_again(recorded.scenario, file, threads);
  if (recorded.version == 1) {
    drop_late_events(fresh);
  }
  if (const auto difference = compare::first_difference(recorded, fresh)) {
    return {false, *difference};
  }
  return agreement(fresh, trace::digest(fresh));
}

Verification verify_file(const std::filesystem::path& file, int threads) {
  require_file(file);
  switch (pipeline::input_kind(file)) {
    case pipeline::InputKind::video:
      return verify_video(file, threads);
    case pipeline::InputKind::trace:
      return verify_trace(file, threads);
    case pipeline::InputKind::scenario:
      break;
  }
  throw InputError(
      fmt::format("'{}' is neither a trace nor an MP4; use check for a scenario", file.string()));
}

int verify_files(const Arguments& arguments, Console& console) {
  if (arguments.has("--against")) {
    return mark_files(arguments, console);
  }
  for (const char* flag : {"--as", "--strict", "--csv", "--set", "--seed"}) {
    if (arguments.has(flag)) {
      throw InputError(fmt::format("{} is for marking; add --against SCENARIO", flag));
    }
  }
  const int threads = read_cores(arguments);
  int status = exit_done;
  for (const std::string& file : arguments.operands) {
    try {
      const Verification result = verify_file(file, threads);
      console.print(printable(
          fmt::format("{}: {}: {}\n", file, result.agrees ? "verified" : "differs", result.words)));
      status = std::max(status, result.agrees ? exit_done : exit_failed);
    } catch (const std::exception&) {
      status = std::max(status, console.fail(pipeline::current_failure(file)));
    }
  }
  return status;
}

}  // namespace

Command verify_command() {
  return {
      .name = "verify",
      .operands = "FILE...",
      .summary = "Run again what a trace or MP4 records, or mark other people's traces",
      .least_operands = 1,
      .flags =
          {
              {"--against", "SCENARIO", "Mark each trace as a search of this scenario's world"},
              {"--as", "ALGORITHM", "The entry or algorithm that it should be a run of"},
              {"--strict", "", "Pass only pathreel's own order among ties and neighbours"},
              {"--csv", "", "Print a row for each marked file"},
              {"--set", "KEY=VALUE", "Override a key of that scenario", true},
              {"--seed", "N", "Use this seed in that scenario"},
              jobs_flag,
          },
      .example = "pathreel verify class/*.jsonl --against homework.yaml --as astar --csv",
      .run = verify_files,
  };
}

}  // namespace pathreel::cli
