#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "analysis/compare/compare.hpp"
#include "base/input_file.hpp"
#include "base/text.hpp"
#include "cli/commands/mark_files.hpp"
#include "cli/job_arguments.hpp"
#include "pipeline/failure.hpp"
#include "pipeline/job_trace.hpp"
#include "pipeline/needed_searches.hpp"
#include "pipeline/recipe.hpp"
#include "trace/trace_file.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::cli {
namespace {

struct Verification {
  bool agrees = false;
  std::string words;
};

/// A world that a trace holds, in place of the file that it came from.
class StoredWorld final : public worlds::WorldSpec {
 public:
  explicit StoredWorld(trace::SharedWorld world) : world_(std::move(world)) {}

  [[nodiscard]] trace::SharedWorld build(std::uint64_t /*seed*/, bool /*keep_carving*/,
                                         Notices& /*notices*/) const override {
    return world_;
  }
  [[nodiscard]] Value resolved(const trace::World& /*built*/, bool /*standalone*/) const override {
    return Value::map();
  }
  [[nodiscard]] std::vector<std::filesystem::path> files() const override { return {}; }

 private:
  trace::SharedWorld world_;
};

/// A trace needs no other file. It holds the runs of its `{trace: FILE}` entries, and any world
/// that is too large for its scenario to spell out.
void lend_stored_parts(const trace::Trace& stored, scenario::Job& job) {
  for (std::size_t index = 0; index < std::min(job.problems.size(), stored.problems.size());
       ++index) {
    const trace::Problem& problem = stored.problems[index];
    if (!job.problems[index].world->files().empty()) {
      job.problems[index].world = std::make_shared<StoredWorld>(problem.world);
    }
    for (search::Entry& entry : job.problems[index].lineup) {
      const auto run = std::ranges::find(problem.runs, entry.id, &trace::Run::id);
      if (entry.is_trace() && run != problem.runs.end()) {
        entry.stored_run = &*run;
        entry.stored_world = problem.world.get();
      }
    }
  }
}

trace::Trace run_again(const Value& recorded, const std::filesystem::path& file, int threads,
                       const std::optional<std::vector<std::size_t>>& searched,
                       const trace::Trace& stored) {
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
  lend_stored_parts(stored, jobs.front());
  // Without a plan the scenario is not written out again, which would read the worlds' files.
  jobs.front().plan = nullptr;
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
  const trace::Trace fresh = run_again(recipe.scenario, file, threads, recipe.searched, {});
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
  trace::Trace fresh = run_again(recorded.scenario, file, threads, {}, recorded);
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
  for (const auto& [flag, values] : arguments.flags) {
    if (flag != jobs_flag.name && flag != "--quiet") {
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
      .summary = "Run again what a trace or MP4 records, or mark other people's searches",
      .least_operands = 1,
      .flags =
          {
              {"--against", "SCENARIO", "Mark each file as a search of this scenario's world"},
              {"--as", "ALGORITHM", "The entry or algorithm that it should be, or cheapest"},
              {"--run", "COMMAND", "Run each file, as with 'python3 {file} {world}'"},
              {"--seeds", "A..B", "Run each program once for each seed"},
              {"--vary-ends", "", "Draw the start and the goal from the seed too"},
              {"--timeout", "TIME", "The time for one run of a program (default: 10s)"},
              {"--lenient", "", "Pass any sound textbook variant, and debug prints"},
              {"--strict", "", "Pass only pathreel's own order among ties and neighbours"},
              {"--csv", "", "Print a row for each marked file and seed"},
              {"--json", "", "Print a line of JSON for each marked file and seed"},
              {"--gradescope", "FILE", "Also write Gradescope's results.json"},
              {"--output", "FILE", "Draw each first wrong step, as in {name}.png", false, "-o"},
              {"--set", "KEY=VALUE", "Override a key of that scenario", true},
              {"--seed", "N", "Use this seed in that scenario"},
              jobs_flag,
          },
      .example = "pathreel verify class/*.jsonl --against homework.yaml --as astar --csv",
      .run = verify_files,
  };
}

}  // namespace pathreel::cli
