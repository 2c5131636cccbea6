#include "worlds/grid/records/grid_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/json.hpp"
#include "trace/file/decimal.hpp"
#include "trace/file/line_writer.hpp"
#include "trace/file/run_writer.hpp"
#include "trace/names.hpp"
#include "worlds/grid/records/brief_events.hpp"

namespace pathreel::worlds {
namespace {

/// The symbol that a scenario's map would have for it, where there is one.
char usual_symbol(const Terrain& terrain) {
  if (terrain.cost == 0) {
    return '#';
  }
  if (terrain.coin) {
    return '$';
  }
  if (terrain.name == "mud" || terrain.name == "water") {
    return terrain.name.front();
  }
  if (terrain.cost == trace::unit_cost) {
    return '.';
  }
  const bool digit = terrain.cost % trace::unit_cost == 0 && terrain.cost <= 9 * trace::unit_cost;
  return digit ? static_cast<char>('0' + terrain.cost / trace::unit_cost) : 'a';
}

/// One character for each terrain or, if they are too many, two.
std::vector<std::string> terrain_symbols(const std::vector<Terrain>& terrains) {
  std::string spare = "abcdefghijklnopqrstuvxyzABCDEFHIJKLMNOPQRTUVWXYZmw123456789$.#";
  const bool wide = terrains.size() > spare.size();
  std::vector<std::string> symbols;
  for (const Terrain& terrain : terrains) {
    if (wide) {
      symbols.push_back(fmt::format("{:02x}", symbols.size()));
      continue;
    }
    const std::size_t usual = spare.find(usual_symbol(terrain));
    const std::size_t place = usual == std::string::npos ? 0 : usual;
    symbols.emplace_back(1, spare[place]);
    spare.erase(place, 1);
  }
  return symbols;
}

void add_change_keys(JsonObject& object, const Grid& grid) {
  const GridWriter cells(grid);
  if (!grid.changes.empty()) {
    object.raw("changes", trace::file::compact_list(grid.changes, [&](const Change& change) {
                 return trace::file::compact_object()
                     .integer("after_moves", change.after_moves)
                     .raw("cell", cells.json(change.cell))
                     .flag("wall", change.wall)
                     .str();
               }));
  }
  if (!grid.guards.empty()) {
    object.raw("guards", trace::file::compact_list(grid.guards, [&](const Guard& guard) {
                 return trace::file::nodes_json(cells, guard.round);
               }));
  }
  if (grid.patience != 0) {
    object.integer("patience", grid.patience);
  }
}

std::string grid_record_json(const Grid& grid, const std::vector<std::string>& symbols) {
  const GridWriter cells(grid);
  JsonObject object = trace::file::compact_object();
  object.integer("width", grid.width)
      .integer("height", grid.height)
      .raw("start", cells.json(grid.start))
      .raw("goals", trace::file::nodes_json(cells, grid.goals))
      .text("goal_order", trace::name_in(worlds::goal_order_names, grid.goal_order))
      .text("diagonal", trace::name_in(worlds::diagonal_names, grid.diagonal));
  trace::file::add_cost(object, "diagonal_cost", grid.diagonal_cost);
  std::size_t index = 0;
  object.raw("terrains", trace::file::compact_list(grid.terrains, [&](const Terrain& terrain) {
               JsonObject item = trace::file::compact_object();
               item.text("symbol", symbols[index++]);
               trace::file::add_cost(item, "cost", terrain.cost);
               trace::file::add_flag(item, "coin", terrain.coin);
               trace::file::add_text(item, "name", terrain.name);
               return item.str();
             }));
  add_change_keys(object, grid);
  trace::file::add_text(object, "generator", grid.generator);
  trace::file::add_flag(object, "maze", grid.maze);
  trace::file::add_flag(object, "carved_from_floor", !grid.carved_from_walls);
  return object.str();
}

void write_carving(const Grid& grid, trace::file::LineWriter& lines) {
  std::vector<trace::Node> cells;
  for (std::size_t index = 0; index < grid.carving.size(); ++index) {
    const Carve& carve = grid.carving[index];
    cells.push_back(carve.cell);
    if (cells.size() == trace::file::nodes_a_line || index + 1 == grid.carving.size() ||
        grid.carving[index + 1].wall != carve.wall) {
      lines.write_record(carve.wall ? "fill" : "carve",
                         trace::file::nodes_json(GridWriter(grid), cells));
      cells.clear();
    }
  }
}

}  // namespace

void GridWriter::write_world(trace::file::LineWriter& lines) const {
  const Grid& grid = *grid_;
  const std::vector<std::string> symbols = terrain_symbols(grid.terrains);
  lines.write_record("grid", grid_record_json(grid, symbols));
  // No symbol needs escaping, and a grid may have millions of cells.
  for (int y = 0; y < grid.height; ++y) {
    std::string row = R"({"row":")";
    for (int x = 0; x < grid.width; ++x) {
      for (const char character : symbols[grid.cells[grid.node({x, y})]]) {
        row.push_back(character);
      }
    }
    lines.write(row + R"("})");
  }
  write_carving(grid, lines);
}

std::size_t GridWriter::room() const { return 2 * trace::file::whole_room + 3; }

char* GridWriter::put(char* out, trace::Node node) const {
  const Point point = grid_->point(node);
  *out++ = '[';
  out = trace::file::put_whole(out, point.x);
  *out++ = ',';
  out = trace::file::put_whole(out, point.y);
  *out++ = ']';
  return out;
}

void GridWriter::write_events(const trace::Run& run, trace::file::EventWriter& events,
                              trace::file::LineWriter& lines) const {
  std::size_t index = 0;
  for (; index < std::min(run.events.size(), events_in_full); ++index) {
    events.write_in_full(run.events[index]);
  }
  if (index < run.events.size()) {
    lines.write_record("brief", "true");
    for (BriefEvents brief(*grid_, run); index < run.events.size(); ++index) {
      events.write(brief.shorten(index));
    }
  }
}

}  // namespace pathreel::worlds
