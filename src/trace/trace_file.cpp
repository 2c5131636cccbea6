#include "trace/trace_file.hpp"

#include <fmt/format.h>

#include <future>
#include <new>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "trace/file/hashes.hpp"
#include "trace/file/line_writer.hpp"
#include "trace/file/record_reader.hpp"
#include "trace/file/run_writer.hpp"
#include "trace/world_records.hpp"

namespace pathreel::trace {
namespace {

// docs/traces.md defines these numbers and their order. They can never change.
void digest_run(file::Digester& digester, const Run& run) {
  const auto number = [](Node node) { return node == no_node ? -1 : std::int64_t{node}; };
  digester.add(run.boards.size());
  for (const Board& board : run.boards) {
    digester.add_list(board);
  }
  digester.add(run.full_events());
  for (const Event& event : std::span(run.events).first(run.full_events())) {
    digester.add(event.kind, event.side, number(event.node), number(event.parent), event.g,
                 event.h);
  }
}

}  // namespace

void write_trace(const Trace& trace, OutputFile& file, int threads, const TraceLimits& limits) {
  const std::launch launch = threads > 1 ? std::launch::async : std::launch::deferred;
  std::future<std::string> digested = std::async(launch, [&trace] { return digest(trace); });
  file::LineWriter lines(file, launch, limits);
  JsonObject header = file::compact_object();
  header.integer("pathreel", trace.version).flag("sealed", true);
  if (!trace.scenario.is_null()) {
    header.raw("scenario", to_json(trace.scenario));
  }
  lines.write(header.str());
  for (const Problem& problem : trace.problems) {
    const WorldRecords& records = problem.world->records();
    records.write_world(*problem.world, lines);
    const auto nodes = records.node_writer(*problem.world);
    for (const Run& run : problem.runs) {
      file::write_run(run, *nodes, lines);
    }
  }
  lines.write_record("digest", json_string(digested.get()));
  lines.finish();
}

Trace read_trace(const std::filesystem::path& file, std::span<const WorldRecords* const> kinds,
                 const World* assumed, const TraceLimits& limits, Allowances allowances) {
  try {
    return file::read_records(file, kinds, assumed, limits, allowances);
  } catch (const std::bad_alloc&) {
    throw WorkError(fmt::format(
        "{} does not fit in memory, at {} bytes an event; allow more memory, or record fewer steps",
        in_quotes(file.string()), sizeof(Event)));
  }
}

std::string digest(const Trace& trace) {
  file::Digester digester;
  for (const Problem& problem : trace.problems) {
    problem.world->records().digest(*problem.world, digester);
    digester.add(problem.runs.size());
    for (const Run& run : problem.runs) {
      digest_run(digester, run);
    }
  }
  return digester.finish();
}

}  // namespace pathreel::trace
