#pragma once

#include <string>
#include <vector>

#include "views/view_kinds.hpp"

namespace pathreel::paint::grids {

// What is written about a grid. `ViewKind` says what each is for.

std::string describe_grid(const SceneContext& context);
std::vector<NodeColumn> cell_columns(const trace::World& world, const trace::Run& run);
std::string written_cell(const trace::World& world, const trace::Run& run, trace::Node cell,
                         const std::string& value);
std::string grid_ends(const trace::World& world);
std::vector<std::string> grid_rules(const trace::World& world, const trace::Method& method);
std::string grid_part_sentence(const trace::World& world);

}  // namespace pathreel::paint::grids
