#include "worlds/grid/records/grid_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "trace/file/fault.hpp"
#include "worlds/grid/cells.hpp"
#include "worlds/grid/grid_limits.hpp"

namespace pathreel::worlds {
namespace {

using trace::file::Fault;
using trace::file::Field;

constexpr std::size_t max_terrains = 256;

trace::Cost read_cell_cost(const Field& field) {
  const trace::Cost cost = field.cost();
  if (cost < 0 || cost > max_cell_cost * trace::unit_cost) {
    field.refuse("0 for a wall, or a cost of up to 255");
  }
  return cost;
}

Terrain terrain_of_map_symbol(char symbol) {
  if (symbol >= '1' && symbol <= '9') {
    return {(symbol - '0') * trace::unit_cost};
  }
  if (symbol == 'm') {
    return mud_terrain();
  }
  if (symbol == 'w') {
    return water_terrain();
  }
  if (std::string_view("#. $SG").find(symbol) == std::string_view::npos) {
    throw Fault(fmt::format("{} is not a symbol of a map; use #, ., 1 to 9, m, w, $, S or G",
                            in_quotes({&symbol, 1})));
  }
  return {symbol == '#' ? 0 : trace::unit_cost, symbol == '$'};
}

std::size_t symbol_number(std::string_view symbol) {
  return static_cast<unsigned char>(symbol.front()) * 256U +
         static_cast<unsigned char>(symbol.back());
}

}  // namespace

trace::Node read_cell_field(const Field& field, const Grid& grid) {
  const std::vector<Field> pair = field.is_list() ? field.items() : std::vector<Field>();
  const auto coordinate = [&](std::size_t index) {
    const auto number = pair.size() == 2 ? parse_number(pair[index].scalar()) : std::nullopt;
    if (!number || *number != std::floor(*number) || std::abs(*number) > 1e9) {
      field.refuse("a cell, [x, y]");
    }
    return static_cast<int>(*number);
  };
  const Point point{coordinate(0), coordinate(1)};
  if (!grid.contains(point)) {
    throw Fault(fmt::format(
        "[{}, {}] is off the {} × {} grid; a cell is [x, y], counted from 0 at the top left",
        point.x, point.y, grid.width, grid.height));
  }
  return grid.node(point);
}

GridReader::GridReader(const Field& grid) {
  grid_.start = trace::no_node;
  if (grid["map"]) {
    read_map(grid["map"]);
  } else if (grid["costs"]) {
    read_costs(grid);
  } else if (grid["terrains"]) {
    read_terrains(grid);
  } else {
    throw Fault("the grid has no cells; give 'map' as a list of rows, or 'costs'");
  }
  read_ends(grid);
  grid_.diagonal = grid["diagonal"].choice<Diagonal>(worlds::diagonal_names);
  if (const Field cost = grid["diagonal_cost"]) {
    grid_.diagonal_cost = cost.cost() == trace::unit_cost ? trace::unit_cost : trace::root_two;
    if (std::abs(cost.cost() - grid_.diagonal_cost) > trace::unit_cost / 1000) {
      cost.refuse("1 or 1.414213562");
    }
  }
  read_changes(grid);
  grid_.generator = grid["generator"].text();
  grid_.maze = grid["maze"].flag();
  grid_.carved_from_walls = !grid["carved_from_floor"].flag();
}

std::vector<trace::Node> GridReader::read_cells(const Field& field) const {
  std::vector<trace::Node> cells;
  for (const Field& item : field.items()) {
    cells.push_back(read_cell_field(item, grid_));
  }
  return cells;
}

void GridReader::set_size(std::int64_t width, std::int64_t height) {
  if (std::min(width, height) < 1 || std::max(width, height) > max_side ||
      width * height > max_cells) {
    throw Fault(fmt::format(
        "a grid cannot be {} × {}; give it from 1 to {} cells a side, and at most {} in all", width,
        height, with_commas(max_side), with_commas(max_cells)));
  }
  grid_.width = static_cast<int>(width);
  grid_.height = static_cast<int>(height);
}

void GridReader::add_cell(const Terrain& terrain) {
  std::vector<Terrain>& terrains = grid_.terrains;
  const auto index = static_cast<std::size_t>(std::find(terrains.begin(), terrains.end(), terrain) -
                                              terrains.begin());
  if (index == max_terrains) {
    throw Fault(fmt::format("the grid has over {} kinds of cell; round its costs", max_terrains));
  }
  if (index == terrains.size()) {
    terrains.push_back(terrain);
  }
  grid_.cells.push_back(static_cast<std::uint8_t>(index));
}

void GridReader::read_terrains(const Field& grid) {
  set_size(grid["width"].integer(1, max_side), grid["height"].integer(1, max_side));
  const std::vector<Field> terrains = grid["terrains"].items();
  if (terrains.empty() || terrains.size() > max_terrains) {
    grid["terrains"].refuse(fmt::format("from 1 to {} kinds of cell", max_terrains));
  }
  terrain_of_symbol_.assign(256 * 256, -1);
  symbol_size_ = terrains.front()["symbol"].text().size() == 2 ? 2 : 1;
  for (const Field& terrain : terrains) {
    const std::string symbol = terrain["symbol"].text();
    if (symbol.size() != symbol_size_ || terrain_of_symbol_[symbol_number(symbol)] >= 0) {
      terrain["symbol"].refuse("each terrain its own, all of one ASCII character or all of two");
    }
    terrain_of_symbol_[symbol_number(symbol)] = static_cast<int>(grid_.terrains.size());
    grid_.terrains.push_back(
        {read_cell_cost(terrain["cost"]), terrain["coin"].flag(), terrain["name"].text()});
  }
}

void GridReader::read_costs(const Field& grid) {
  const std::vector<Field> rows = grid["costs"].items();
  set_size(rows.empty() ? 0 : std::ssize(rows.front().items()), std::ssize(rows));
  std::vector<bool> coins(static_cast<std::size_t>(grid_.width) * grid_.height);
  for (const trace::Node cell : read_cells(grid["coins"])) {
    coins[cell] = true;
  }
  for (const Field& row : rows) {
    const std::vector<Field> costs = row.items();
    if (std::ssize(costs) != grid_.width) {
      row.refuse(fmt::format("rows of {} cells, like the first", grid_.width));
    }
    for (const Field& cost : costs) {
      add_cell({read_cell_cost(cost), coins[grid_.cells.size()]});
    }
  }
}

void GridReader::read_map(const Field& map) {
  const std::vector<Field> rows = map.items();
  set_size(rows.empty() ? 0 : std::ssize(rows.front().text(SIZE_MAX)), std::ssize(rows));
  for (const Field& row : rows) {
    const std::string symbols = row.text(SIZE_MAX);
    if (std::ssize(symbols) != grid_.width) {
      row.refuse(fmt::format("rows of {} cells, like the first", grid_.width));
    }
    for (const char symbol : symbols) {
      const auto cell = static_cast<trace::Node>(grid_.cells.size());
      if (symbol == 'S' && std::exchange(grid_.start, cell) != trace::no_node) {
        throw Fault("the map has a second S; keep one start");
      }
      if (symbol == 'G') {
        grid_.goals.push_back(cell);
      }
      add_cell(terrain_of_map_symbol(symbol));
    }
  }
}

void GridReader::read_ends(const Field& grid) {
  if (grid["start"] || grid_.start == trace::no_node) {
    grid_.start = read_cell_field(grid["start"], grid_);
  }
  const bool says_none = grid["goals"].is_list() || grid["goal"].present();
  if (!grid["goals"].items().empty()) {
    grid_.goals = read_cells(grid["goals"]);
  } else if (grid["goal"] || (grid_.goals.empty() && !says_none)) {
    grid_.goals = {read_cell_field(grid["goal"], grid_)};
  }
  grid_.goal_order = grid["goal_order"].choice<GoalOrder>(goal_order_names);
  const std::size_t most = grid_.goal_order == GoalOrder::best ? max_best_order_goals : max_goals;
  if (grid_.goals.size() > most) {
    throw Fault(fmt::format("the grid has more than {} for its goal_order; give fewer",
                            counted(static_cast<std::int64_t>(most), "goal")));
  }
}

void GridReader::read_changes(const Field& grid) {
  for (const Field& change : grid["changes"].items()) {
    const int earliest = grid_.changes.empty() ? 0 : grid_.changes.back().after_moves;
    const auto after_moves =
        static_cast<int>(change["after_moves"].integer(earliest, max_change_move));
    grid_.changes.push_back(
        {after_moves, read_cell_field(change["cell"], grid_), change["wall"].flag()});
  }
  for (const Field& round : grid["guards"].items()) {
    grid_.guards.push_back({read_cells(round)});
    if (grid_.guards.back().round.empty()) {
      round.refuse("each guard at least one cell");
    }
  }
  grid_.patience = static_cast<int>(grid["patience"].count(max_patience));
}

void GridReader::add_row(const Field& row) {
  if (std::ssize(grid_.cells) == std::int64_t{grid_.width} * grid_.height) {
    throw Fault(
        fmt::format("the grid already has its {}; remove this one", counted(grid_.height, "row")));
  }
  const std::string symbols = row.text(SIZE_MAX);
  if (symbols.size() != symbol_size_ * grid_.width) {
    row.refuse(fmt::format("a row of {}", counted(grid_.width, "cell")));
  }
  for (std::size_t at = 0; at < symbols.size(); at += symbol_size_) {
    const std::string_view symbol(symbols.data() + at, symbol_size_);
    const int terrain = terrain_of_symbol_[symbol_number(symbol)];
    if (terrain < 0) {
      throw Fault(
          fmt::format("{} is not among the grid's terrains; add it to them", in_quotes(symbol)));
    }
    grid_.cells.push_back(static_cast<std::uint8_t>(terrain));
  }
}

void GridReader::add_part(std::string_view key, const Field& record) {
  if (key == "row") {
    add_row(record[key]);
    return;
  }
  for (const trace::Node cell : read_cells(record[key])) {
    grid_.carving.push_back({cell, key == "fill"});
  }
}

trace::SharedWorld GridReader::finish() {
  const auto rows = std::ssize(grid_.cells) / grid_.width;
  if (rows < grid_.height) {
    throw Fault(fmt::format("the grid stops after {} of its {}; give a 'row' record for each", rows,
                            counted(grid_.height, "row")));
  }
  return trace::share(std::move(grid_));
}

}  // namespace pathreel::worlds
