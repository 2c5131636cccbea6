// Writes and reads the trace of A* in a city with diagonals: bench_trace [SIDE]

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>

#include "../search/stopwatch.hpp"
#include "base/text.hpp"
#include "search/lineup.hpp"
#include "trace/trace_file.hpp"
#include "worlds/kinds.hpp"
#include "worlds/world_source.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel {
namespace {

constexpr int tries = 3;
constexpr double least_millions_a_second = 1;
constexpr double most_packed_bytes_an_event = 8;

trace::Trace city_search(std::int64_t side) {
  Value grid;
  grid.set("generator", Value::string("city"));
  grid.set("size", Value::integer(side));
  grid.set("diagonal", Value::string("no-cut"));
  Errors errors;
  const auto spec = worlds::kind_named("grid")->source.read(grid, ".", errors);
  const auto lineup = search::read_lineup(Value::list({Value::string("astar")}), {}, errors);
  errors.throw_if_any();
  Notices notices;
  trace::Trace trace;
  trace::Problem& problem = trace.problems.emplace_back();
  problem.world = spec->build(42, false, notices);
  problem.runs = search::run_lineup(lineup, *problem.world, {.judge = false});
  return trace;
}

/// Prints a row, and returns whether it meets the targets.
bool measure(const trace::Trace& trace, const std::string& extension) {
  const std::vector<trace::Event>& events = trace.problems.front().runs.front().events;
  OutputFile file(std::filesystem::temp_directory_path() /
                  fmt::format("bench-{}{}", getpid(), extension));
  const double written = test::millions_a_second(tries, [&] {
    file.restart();
    write_trace(trace, file);
    return std::ssize(events);
  });
  trace::Trace back;
  const double read = test::millions_a_second(tries, [&] {
    back = worlds::read_trace(file.temporary());
    return std::ssize(events);
  });
  const double bytes = static_cast<double>(file.size()) / static_cast<double>(events.size());
  fmt::print("| {} | {:.1f} | {:.1f} | {:.2f} |\n", extension, written, read, bytes);
  return back.problems.front().runs.front().events == events &&
         std::min(written, read) >= least_millions_a_second &&
         (extension == ".jsonl" || bytes <= most_packed_bytes_an_event);
}

int benchmark(std::int64_t side) {
  const trace::Trace trace = city_search(side);
  fmt::print("A* in a {0} × {0} city with diagonals: {1}\n\n", side,
             counted(std::ssize(trace.problems.front().runs.front().events), "event"));
  fmt::print(
      "| file | written, million a second | read, million a second | bytes an event |\n| --- | --- "
      "| --- | --- |\n");
  const bool plain = measure(trace, ".jsonl");
  return measure(trace, ".jsonl.zst") && plain ? 0 : 1;
}

}  // namespace
}  // namespace pathreel

int main(int argc, char** argv) try {
  return pathreel::benchmark(argc > 1 ? pathreel::parse_integer(argv[1]).value_or(0) : 1760);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
