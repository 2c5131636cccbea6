#include "worlds/grid/maps/map_source.hpp"

#include <algorithm>
#include <mutex>

#include "worlds/grid/grid.hpp"
#include "worlds/grid/maps/drawn_map.hpp"
#include "worlds/grid/maps/map_ends.hpp"
#include "worlds/grid/maps/map_file.hpp"
#include "worlds/grid/maps/map_shape.hpp"
#include "worlds/grid/maps/map_text.hpp"
#include "worlds/grid/maps/typed_map.hpp"

namespace pathreel::worlds {
namespace {

std::vector<TextRow> listed_rows(const Value& list) {
  std::vector<TextRow> rows;
  for (const Value& item : list.items) {
    if (!item.is_scalar()) {
      throw InputError(item.where.source ? item.where : list.where,
                       "each row of the map must be text; put it in quotes, as in \"#S..G#\"");
    }
    rows.push_back({item.text, item.where, false});
  }
  return rows;
}

std::vector<SymbolRow> listed_cells(const Value& list) {
  std::vector<SymbolRow> rows;
  for (const Value& item : list.items) {
    rows.push_back({{item.text, item.where, false}, {}});
    for (const Value& cell : item.items) {
      rows.back().symbols.push_back(cell.text.empty() ? " " : std::string_view(cell.text));
    }
  }
  return rows;
}

/// Reads `grid.map`: a block of rows, a list of rows, or one line with `/` between rows.
LoadedMap read_inline_map(const Member& map, const MapLegend& legend) {
  if (!map.value.items.empty() && std::ranges::all_of(map.value.items, &Value::is_list)) {
    return read_table_map(listed_cells(map.value), overlaid(standard_legend(), legend), map.where);
  }
  if (map.value.is_list()) {
    return read_typed_map(listed_rows(map.value), standard_legend(), legend, map.where);
  }
  if (map.value.is_map()) {
    throw InputError(map.where,
                     "the map must be rows of symbols; write 'map: |' with the rows below");
  }
  return read_typed_map(rows_of(map.value.text, map.value.where, !legend.contains("/")),
                        standard_legend(), legend, map.where);
}

/// Whether every room is open and every post between rooms is a wall.
bool looks_like_maze(const Grid& grid) {
  if (std::min(grid.width, grid.height) < 5 || grid.width % 2 == 0 || grid.height % 2 == 0) {
    return false;
  }
  for (int y = 0; y < grid.height; ++y) {
    for (int x = y % 2; x < grid.width; x += 2) {
      if (grid.is_wall(grid.node({x, y})) != (y % 2 == 0)) {
        return false;
      }
    }
  }
  return true;
}

void pass_on_notices(const LoadedMap& map, Notices& notices) {
  for (const std::string& note : map.notes) {
    notices.note(note);
  }
  for (const std::string& warning : map.warnings) {
    notices.warn(warning);
  }
}

Grid finished_grid(const LoadedMap& map, const MapShape& shape, const GridRequest& request,
                   Notices& notices) {
  Grid grid = with_ends(map, request, shape.inflates(), notices);
  grid.maze = looks_like_maze(grid);
  return grid;
}

Value written_out(const Grid& grid) {
  const Marks marks = lossless_marks(grid);
  MapText text = write_map(grid, marks);
  Value mapping = Value::map();
  mapping.set("map", Value::string(std::move(text.rows)));
  if (!text.legend.empty()) {
    mapping.set("legend", legend_value(text.legend));
  }
  if (!marks.start) {
    set_start(mapping, grid);
  }
  if (!marks.goals) {
    set_goals(mapping, grid);
  }
  return mapping;
}

class DrawnSource final : public CellSource {
 public:
  DrawnSource(LoadedMap map, Grid grid) : map_(std::move(map)), grid_(std::move(grid)) {}

  [[nodiscard]] Grid build(const GridRequest& /*request*/, std::uint64_t /*seed*/,
                           bool /*keep_carving*/, Notices& notices) const override {
    pass_on_notices(map_, notices);
    return grid_;
  }

  [[nodiscard]] Value resolved(const Grid& built, bool /*standalone*/) const override {
    return written_out(built);
  }

 private:
  LoadedMap map_;
  Grid grid_;
};

class FileSource final : public CellSource {
 public:
  FileSource(std::string name, MapFile file, MapShape shape)
      : name_(std::move(name)), file_(std::move(file)), shape_(std::move(shape)) {}

  [[nodiscard]] Grid build(const GridRequest& request, std::uint64_t /*seed*/,
                           bool /*keep_carving*/, Notices& notices) const override {
    pass_on_notices(map(), notices);
    return finished_grid(map(), shape_, request, notices);
  }

  [[nodiscard]] Value resolved(const Grid& built, bool standalone) const override {
    if (standalone) {
      return written_out(built);
    }
    Value mapping = Value::map();
    mapping.set("file", Value::string(name_));
    if (file_.row) {
      mapping.set("row", Value::integer(*file_.row));
    }
    if (!file_.legend.empty()) {
      mapping.set("legend", legend_value(file_.legend));
    }
    shape_.write_keys(mapping);
    set_start(mapping, built);
    set_goals(mapping, built);
    return mapping;
  }

  [[nodiscard]] std::vector<std::filesystem::path> files() const override {
    return files_of(file_);
  }

 private:
  /// Read once, however many seeds ask for it.
  [[nodiscard]] const LoadedMap& map() const {
    const std::lock_guard lock(mutex_);
    if (!map_) {
      map_ = shape_.applied_to(read_map_file(file_));
    }
    return *map_;
  }

  std::string name_;
  MapFile file_;
  MapShape shape_;
  mutable std::mutex mutex_;
  mutable std::optional<LoadedMap> map_;
};

}  // namespace

std::unique_ptr<const CellSource> map_source(const Value& grid, const Options& options,
                                             const GridRequest& request,
                                             const std::filesystem::path& folder, Errors& errors) {
  const MapLegend legend =
      options.given("legend") ? read_legend(options.value("legend"), errors) : MapLegend{};
  const MapShape shape(options, errors);
  if (options.given("file")) {
    MapFile file{{folder / options.text("file"), options.where("file")},
                 legend,
                 options.where("legend"),
                 std::nullopt,
                 options.where("row")};
    if (options.given("row")) {
      file.row = options.integer("row");
    }
    return std::make_unique<FileSource>(options.text("file"), std::move(file), shape);
  }
  const auto drawn = std::find_if(grid.members.begin(), grid.members.end(),
                                  [](const Member& member) { return member.key == "map"; });
  if (drawn == grid.members.end()) {
    return nullptr;
  }
  LoadedMap map = shape.applied_to(read_inline_map(*drawn, legend));
  // A drawn map never has its ends chosen for it, even if the legend took their symbols.
  map.start_symbol = map.start_symbol.empty() ? "S" : map.start_symbol;
  map.goal_symbol = map.goal_symbol.empty() ? "G" : map.goal_symbol;
  Notices none;
  Grid cells = finished_grid(map, shape, request, none);
  return std::make_unique<DrawnSource>(std::move(map), std::move(cells));
}

}  // namespace pathreel::worlds
