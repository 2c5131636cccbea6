#include "worlds/kinds.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "trace/trace_file.hpp"

namespace pathreel::worlds {

extern const WorldSource grid_source;
extern const trace::WorldRecords grid_records;
extern const WorldSearch grid_search;
extern const WorldExports grid_exports;

extern const WorldSource puzzle_source;
extern const trace::WorldRecords puzzle_records;
extern const WorldSearch puzzle_search;
extern const WorldExports puzzle_exports;

extern const WorldSource graph_source;
extern const trace::WorldRecords graph_records;
extern const WorldSearch graph_search;
extern const WorldExports graph_exports;

std::span<const WorldKind> world_kinds() {
  static const auto kinds = std::to_array<WorldKind>({
      {"grid", grid_source, grid_records, grid_search, grid_exports},
      {"puzzle", puzzle_source, puzzle_records, puzzle_search, puzzle_exports},
      {"graph", graph_source, graph_records, graph_search, graph_exports},
  });
  return kinds;
}

const WorldKind& kind_of(const trace::World& world) {
  return *std::ranges::find(world_kinds(), world.kind(), &WorldKind::name);
}

trace::Trace read_trace(const std::filesystem::path& file, const trace::World* assumed,
                        const trace::TraceLimits& limits, trace::Allowances allowances) {
  std::vector<const trace::WorldRecords*> records;
  for (const WorldKind& kind : world_kinds()) {
    records.push_back(&kind.records);
  }
  return trace::read_trace(file, records, assumed, limits, allowances);
}

}  // namespace pathreel::worlds
