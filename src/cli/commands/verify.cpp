#include <fmt/core.h>

#include <algorithm>

#include "analysis/compare/compare.hpp"
#include "base/input_file.hpp"
#include "base/text.hpp"
#include "cli/marking.hpp"
#include "cli/scenario_flags.hpp"
#include "pipeline/failure.hpp"
#include "pipeline/recipe.hpp"
#include "pipeline/searching.hpp"
#include "trace/trace_file.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::cli {
namespace {

struct Verification {
  bool agrees = false;
  std::string words;
};

trace::Trace run_again(const Value& recorded, const std::filesystem::path& file, int threads) {
  const std::vector<scenario::Job> jobs =
      scenario::load(recorded, pipeline::input_name(file), file.parent_path(), {});
  if (jobs.size() != 1) {
    throw InputError(fmt::format(
        "the scenario in '{}' sweeps, so pathreel did not record it; run the scenario again",
        file.string()));
  }
  Notices unheard;
  trace::Trace fresh = pipeline::build_worlds(jobs.front(), false, unheard);
  pipeline::run_searches(jobs.front(), {.threads = threads}, fresh);
  return fresh;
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
  const trace::Trace fresh = run_again(recipe.scenario, file, threads);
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
  const trace::Trace fresh = run_again(recorded.scenario, file, threads);
  if (const auto difference = audit::first_difference(recorded, fresh)) {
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
