#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "trace/file/decimal.hpp"
#include "trace/file/fault.hpp"
#include "trace/file/hashes.hpp"
#include "trace/world_records.hpp"
#include "worlds/grid/records/brief_events.hpp"
#include "worlds/grid/records/grid_reader.hpp"
#include "worlds/grid/records/grid_writer.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::array<std::string_view, 3> grid_part_keys{"row", "carve", "fill"};
constexpr std::array<std::string_view, 1> grid_run_keys{"brief"};

bool is_ray(Point from, Point to) {
  return from.x == to.x || from.y == to.y || std::abs(from.x - to.x) == std::abs(from.y - to.y);
}

class CellReader final : public trace::NodeReader {
 public:
  CellReader(const Grid& grid, const trace::Run& run) : grid_(&grid), run_(&run) {}

  const char* scan(const char* at, const char* end, trace::Node& node) const override {
    const auto number_after = [&](char mark, std::uint32_t& number) {
      at = at != end && *at == mark ? trace::file::scan_whole(at + 1, end, number) : nullptr;
      return at != nullptr;
    };
    std::uint32_t x = 0;
    std::uint32_t y = 0;
    if (!number_after('[', x) || !number_after(',', y) || at == end || *at != ']') {
      return nullptr;
    }
    const Point point{static_cast<int>(x), static_cast<int>(y)};
    if (!grid_->contains(point)) {
      return nullptr;
    }
    node = grid_->node(point);
    return at + 1;
  }

  trace::Node read(const trace::file::Field& field) override {
    return read_cell_field(field, *grid_);
  }

  void accept(trace::file::StatedEvent& stated) override {
    if (brief_) {
      brief_->fill_in(stated);
    }
    const trace::Event& event = stated.event;
    if (event.kind == trace::EventKind::scan && event.node != trace::no_node &&
        event.parent != trace::no_node &&
        !is_ray(grid_->point(event.parent), grid_->point(event.node))) {
      throw trace::file::Fault(
          "a scan runs straight or on a diagonal; use 'sight' for any other line");
    }
  }

  /// The one such record is `brief`.
  void add_record(std::string_view /*key*/, const trace::file::Field& /*record*/) override {
    if (brief_) {
      throw trace::file::Fault("'brief' may come once in a run; remove this one");
    }
    brief_.emplace(*grid_, *run_);
  }

 private:
  const Grid* grid_;
  const trace::Run* run_;
  std::optional<BriefEvents> brief_;
};

void digest_grid(const trace::World& world, trace::file::Digester& digester) {
  const Grid& grid = worlds::grid_of(world);
  digester.add(0, grid.width, grid.height);
  for (const std::uint8_t cell : grid.cells) {
    digester.add(grid.terrains[cell].cost, grid.terrains[cell].coin);
  }
  digester.add(grid.start);
  digester.add_list(grid.goals);
  digester.add(grid.goal_order, grid.diagonal, grid.diagonal_cost, grid.changes.size());
  for (const Change& change : grid.changes) {
    digester.add(change.after_moves, change.cell, change.wall);
  }
  digester.add(grid.guards.size());
  for (const Guard& guard : grid.guards) {
    digester.add_list(guard.round);
  }
  digester.add(grid.changing() ? grid.patience : 0);
}

}  // namespace

extern const trace::WorldRecords grid_records{
    .key = "grid",
    .example = R"({"grid": {"map": ["S.#", "..G"]}})",
    .part_keys = grid_part_keys,
    .run_keys = grid_run_keys,
    .world_reader = [](const trace::file::Field& field) -> std::unique_ptr<trace::WorldReader> {
      return std::make_unique<GridReader>(field);
    },
    .node_reader = [](const trace::World& world,
                      trace::Run& run) -> std::unique_ptr<trace::NodeReader> {
      return std::make_unique<CellReader>(worlds::grid_of(world), run);
    },
    .write_world =
        [](const trace::World& world, trace::file::LineWriter& lines) {
          GridWriter(worlds::grid_of(world)).write_world(lines);
        },
    .node_writer = [](const trace::World& world) -> std::unique_ptr<trace::NodeWriter> {
      return std::make_unique<GridWriter>(worlds::grid_of(world));
    },
    .digest = digest_grid};

const trace::WorldRecords& Grid::records() const { return grid_records; }

}  // namespace pathreel::worlds
