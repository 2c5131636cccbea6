#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "base/options.hpp"
#include "worlds/grid/given_cell.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/grid/guards.hpp"

namespace pathreel::worlds {

/// What the keys of `grid` ask of the cells, wherever those come from.
struct GridRequest {
  std::optional<GivenCell> start;
  std::vector<GivenCell> goals;
  std::vector<Patrol> patrols;
  std::optional<Diagonal> diagonal;
  bool no_goal = false;  ///< Any goal that the source gives is taken away afterwards.
};

/// Where a grid's cells come from: a generator, a drawn map or a file.
class CellSource {
 public:
  CellSource() = default;
  virtual ~CellSource() = default;
  CellSource(const CellSource&) = delete;
  CellSource& operator=(const CellSource&) = delete;

  /// The cells, the start and the goals, with the source's own defaults for the rules.
  [[nodiscard]] virtual Grid build(const GridRequest& request, std::uint64_t seed,
                                   bool keep_carving, Notices& notices) const = 0;
  /// The keys that give these cells, start and goals again.
  [[nodiscard]] virtual Value resolved(const Grid& built, bool standalone) const = 0;
  [[nodiscard]] virtual std::vector<std::filesystem::path> files() const { return {}; }
};

/// Sets `start` in a `grid` mapping.
void set_start(Value& mapping, const Grid& grid);
/// Sets `goal`, or `goals` if there are several.
void set_goals(Value& mapping, const Grid& grid);

}  // namespace pathreel::worlds
