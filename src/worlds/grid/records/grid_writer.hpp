#pragma once

#include "trace/world_records.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

/// Writes a grid, its cells as `[x,y]`, and its runs' events. The grid must outlive it.
class GridWriter final : public trace::NodeWriter {
 public:
  explicit GridWriter(const Grid& grid) : grid_(&grid) {}

  /// Writes the `grid` record, its rows and its carving.
  void write_world(trace::file::LineWriter& lines) const;

  [[nodiscard]] std::size_t room() const override;
  char* put(char* out, trace::Node node) const override;
  void write_events(const trace::Run& run, trace::file::EventWriter& events,
                    trace::file::LineWriter& lines) const override;

 private:
  const Grid* grid_;
};

}  // namespace pathreel::worlds
