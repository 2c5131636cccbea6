#pragma once

#include <cstdint>
#include <vector>

#include "trace/file/field.hpp"
#include "trace/world.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::trace::file {

worlds::Puzzle read_puzzle(const Field& puzzle);

/// Reads a `grid` record, whose cells come as `map`, as `costs`, or as `row` records after it.
class GridReader {
 public:
  explicit GridReader(const Field& grid);

  void add_row(const Field& row);
  void add_carving(const Field& cells, bool wall);
  worlds::Grid finish();

 private:
  void set_size(std::int64_t width, std::int64_t height);
  void add_cell(const worlds::Terrain& terrain);
  void read_terrains(const Field& grid);
  void read_costs(const Field& grid);
  void read_map(const Field& map);
  void read_ends(const Field& grid);
  void read_changes(const Field& grid);

  worlds::Grid grid_;
  std::size_t symbol_size_ = 0;
  std::vector<int> terrain_of_symbol_;
};

}  // namespace pathreel::trace::file
