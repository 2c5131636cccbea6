#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analysis/stats/run_report.hpp"
#include "base/text.hpp"
#include "cli/job_arguments.hpp"
#include "language/units.hpp"
#include "pipeline/job_trace.hpp"
#include "trace/trace_file.hpp"
#include "worlds/kinds.hpp"
#include "worlds/world_exports.hpp"

namespace pathreel::cli {
namespace {

std::string path_in_text(const trace::World& world, const trace::Run& run) {
  const trace::Result& result = run.result;
  if (!result.found()) {
    return printable(run.label) + " has no path to show.\n";
  }
  const std::string_view unit = world.traits().cost_unit;
  const std::string heading =
      fmt::format("{}: {}, {}\n", printable(run.label), counted(result.moves, "move"),
                  unit.empty() ? "cost " + short_number(result.cost)
                               : in_unit(unit, result.cost, Precision::step));
  return heading + worlds::kind_of(world).exports.path_text(world, result.path);
}

/// Prints the results of one job after another.
class RunPrinter {
 public:
  RunPrinter(const Arguments& arguments, Console& console)
      : arguments_(arguments), console_(console) {}

  void add_columns(const pipeline::LoadedJob& loaded) { csv_.add_columns(loaded.job.swept); }

  void print(const pipeline::LoadedJob& loaded, const trace::Trace& trace) {
    const std::vector<pipeline::ProblemResults> results = pipeline::results_of(loaded, trace);
    const std::optional<std::string> shown = arguments_.one("--show-path");
    const std::string id = shown ? pipeline::find_entry(results, *shown) : "";
    const bool seeded = !loaded.recorded || !trace.scenario.is_null();
    for (const pipeline::ProblemResults& listed : results) {
      const auto seed = seeded ? std::optional(listed.seed) : std::nullopt;
      print_problem({loaded.job.name, seed, loaded.job.swept}, listed.problem, id);
      first_ = false;
    }
  }

 private:
  void print_problem(const stats::Origin& origin, const trace::Problem& problem,
                     const std::string& shown_id) {
    if (arguments_.has("--json")) {
      console_.print(stats::run_json(origin, problem));
      return;
    }
    if (arguments_.has("--csv")) {
      console_.print((first_ ? csv_.header() : "") + csv_.rows(origin, problem.runs));
      return;
    }
    console_.print((first_ ? "" : "\n") + stats::run_table(origin, problem, console_.color()));
    if (arguments_.has("--show-map")) {
      console_.print('\n' + worlds::kind_of(*problem.world).exports.text(*problem.world));
    }
    for (const trace::Run& run : problem.runs) {
      if (run.id == shown_id) {
        console_.print('\n' + path_in_text(*problem.world, run));
      }
    }
  }

  const Arguments& arguments_;
  Console& console_;
  stats::RunCsv csv_;
  bool first_ = true;
};

/// Loads the scenarios before any runs, for the columns of the CSV, and counts the jobs. A trace
/// may be large, so it waits for its turn.
std::size_t load_ahead(std::vector<Operand>& operands, const scenario::Overrides& overrides,
                       RunPrinter& printer) {
  std::size_t jobs = 0;
  for (Operand& operand : operands) {
    try {
      if (pipeline::input_kind(operand.input.file) == pipeline::InputKind::scenario) {
        operand.jobs = pipeline::load_jobs(operand.input, overrides);
      }
    } catch (const InputError&) {
      ++jobs;  // Its turn comes, and it is reported then.
      continue;
    }
    for (const pipeline::LoadedJob& loaded : operand.jobs) {
      printer.add_columns(loaded);
    }
    jobs += std::max<std::size_t>(operand.jobs.size(), 1);
  }
  return jobs;
}

int print_runs(const Arguments& arguments, Console& console) {
  arguments.exclude("--json", "--csv");
  for (const char* drawing : {"--show-map", "--show-path"}) {
    arguments.exclude(drawing, "--json");
    arguments.exclude(drawing, "--csv");
  }
  RunPrinter printer(arguments, console);
  std::vector<Operand> operands = list_operands(arguments);
  const std::size_t jobs = load_ahead(operands, read_overrides(arguments), printer);
  const std::optional<std::string> trace_file = arguments.one("--trace");
  if (trace_file && jobs > 1) {
    throw InputError(fmt::format(
        "--trace names one file, and there are {} jobs; use render with -o '{{name}}.trace.jsonl'",
        jobs));
  }
  const search::RunSettings settings{trace_file.has_value(), read_cores(arguments)};
  return for_each_job(std::move(operands), arguments, console,
                      [&](const pipeline::LoadedJob& loaded) {
                        if (trace_file) {
                          pipeline::refuse_overwriting(*trace_file, pipeline::files_read(loaded));
                        }
                        Notices notices;
                        const auto trace = pipeline::trace_of(loaded, settings, notices);
                        console.notices(notices, jobs > 1 ? pipeline::describe(loaded) : "");
                        if (trace_file) {
                          OutputFile file(*trace_file);
                          trace::write_trace(*trace, file, settings.threads);
                          file.commit();
                        }
                        printer.print(loaded, *trace);
                      });
}

}  // namespace

Command run_command() {
  return {
      .name = "run",
      .operands = "INPUT...",
      .summary = "Search without drawing, and compare the results",
      .least_operands = 1,
      .flags = with_scenario_flags({
          {"--json", "", "Print a line of JSON for each world"},
          {"--csv", "", "Print a row for each run"},
          {"--show-map", "", "Also print the world"},
          {"--show-path", "ALGORITHM", "Also print this entry's path"},
          {"--trace", "FILE", "Also write the trace; a name ending in .zst is compressed"},
          jobs_flag,
      }),
      .example = "pathreel run race.yaml --show-path astar",
      .run = print_runs,
  };
}

}  // namespace pathreel::cli
