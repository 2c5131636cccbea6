#include "search/trace_entry.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "base/input_file.hpp"
#include "base/text.hpp"
#include "trace/world_difference.hpp"
#include "worlds/kinds.hpp"

namespace pathreel::search {
namespace {

trace::Run read_entry_run(const Entry& entry, const trace::World& world) {
  const Location& where = entry.options.where("trace");
  const std::string name = in_quotes(entry.options.text("trace"));
  require_file(entry.trace_file, where);
  trace::Trace trace = worlds::read_trace(entry.trace_file, &world, {}, {.unfinished = true});
  std::vector<std::string> ids;
  for (const trace::Problem& problem : trace.problems) {
    for (const trace::Run& run : problem.runs) {
      ids.push_back(run.id);
    }
  }
  for (trace::Problem& problem : trace.problems) {
    for (trace::Run& run : problem.runs) {
      if (ids.size() > 1 && lower(run.id) != lower(entry.id)) {
        continue;
      }
      if (const auto difference = trace::world_difference(*problem.world, world)) {
        throw InputError(where,
                         fmt::format("{} and this scenario have different worlds: {}; record "
                                     "it again on the world that 'export --to json' prints",
                                     name, *difference));
      }
      return std::move(run);
    }
  }
  throw InputError(where, ids.empty()
                              ? name + " holds no run; record one"
                              : fmt::format("{} holds {}; pick one by setting id to {}", name,
                                            counted(std::ssize(ids), "run"), listing(ids)));
}

}  // namespace

trace::Run run_of_trace_entry(const Entry& entry, const trace::World& world) {
  const bool stored =
      entry.stored_run != nullptr && !trace::world_difference(*entry.stored_world, world);
  trace::Run run = stored ? *entry.stored_run : read_entry_run(entry, world);
  run.id = entry.id;
  run.label = entry.label;
  return run;
}

}  // namespace pathreel::search
