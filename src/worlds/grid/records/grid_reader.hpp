#pragma once

#include <cstdint>
#include <vector>

#include "trace/file/field.hpp"
#include "trace/world_records.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

/// Reads `[x, y]`. A cell that is off the grid is a Fault.
trace::Node read_cell_field(const trace::file::Field& field, const Grid& grid);

/// Reads a `grid` record, whose cells come as `map`, as `costs`, or as `row` records after it.
class GridReader final : public trace::WorldReader {
 public:
  explicit GridReader(const trace::file::Field& grid);

  void add_part(std::string_view key, const trace::file::Field& record) override;
  trace::SharedWorld finish() override;

 private:
  [[nodiscard]] std::vector<trace::Node> read_cells(const trace::file::Field& field) const;
  void add_row(const trace::file::Field& row);
  void set_size(std::int64_t width, std::int64_t height);
  void add_cell(const Terrain& terrain);
  void read_terrains(const trace::file::Field& grid);
  void read_costs(const trace::file::Field& grid);
  void read_map(const trace::file::Field& map);
  void read_ends(const trace::file::Field& grid);
  void read_changes(const trace::file::Field& grid);

  Grid grid_;
  std::size_t symbol_size_ = 0;
  std::vector<int> terrain_of_symbol_;
};

}  // namespace pathreel::worlds
