#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "base/geometry.hpp"
#include "base/location.hpp"
#include "worlds/world_spec.hpp"

namespace pathreel::worlds {

/// One problem of a Moving AI `.scen` file. Its diagonals are `no-cut`.
struct ScenRow {
  std::filesystem::path map;  ///< Found as the row names it, or else by its base name.
  Size size;
  Point start;
  Point goal;
  double length = 0;  ///< Optimal, to about five figures.
  Location where;
};

/// Every row, in order: at least one. A faulty row is an InputError with its line. The maps are
/// looked for beside the file, and not opened.
std::vector<ScenRow> read_scen_file(const std::filesystem::path& file,
                                    const Location& named_at = {});

/// A world for each row of the `.scen` file that a grid names. Empty if it names none, or if it
/// picks a row or ends of its own.
std::optional<WorldList> scen_worlds(const WorldSpec& spec, std::uint64_t seed);

}  // namespace pathreel::worlds
