#include "worlds/grid/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace pathreel::worlds {

bool Grid::equals(const trace::World& other) const {
  const auto fields = [](const Grid& g) {
    return std::tie(g.width, g.height, g.terrains, g.cells, g.start, g.goals, g.goal_order,
                    g.diagonal, g.diagonal_cost, g.changes, g.guards, g.patience, g.generator,
                    g.maze, g.carved_from_walls, g.carving);
  };
  return as_grid(other) != nullptr && fields(*this) == fields(grid_of(other));
}

trace::WorldTraits Grid::traits() const {
  return {.is_map = true,
          .has_costs = true,
          .has_terrain = true,
          .changes = changing(),
          .generator = generator,
          .carving_steps = carving.size()};
}

std::string Grid::summary() const {
  return fmt::format("{} × {} {}", width, height, generator.empty() ? "map" : generator);
}

std::int64_t Grid::coins() const {
  if (std::ranges::none_of(terrains, &Terrain::coin)) {
    return 0;
  }
  return std::ranges::count_if(cells, [this](std::uint8_t cell) { return terrains[cell].coin; });
}

std::vector<trace::Node> Grid::guard_starts() const {
  std::vector<trace::Node> starts(guards.size());
  std::ranges::transform(guards, starts.begin(), [](const Guard& g) { return g.round.front(); });
  return starts;
}

std::size_t Grid::node_count(const trace::Run& /*run*/) const { return cells.size(); }

std::string Grid::node_name(trace::Node node) const {
  return fmt::format("({}, {})", point(node).x, point(node).y);
}

std::string Grid::node_text(const trace::Run& /*run*/, trace::Node node) const {
  return cell_text(*this, node);
}

bool Grid::is_goal(const trace::Run& /*run*/, trace::Node node) const {
  return std::ranges::find(goals, node) != goals.end();
}

std::string cell_text(const Grid& grid, trace::Node cell) {
  return fmt::format("[{}, {}]", grid.point(cell).x, grid.point(cell).y);
}

}  // namespace pathreel::worlds
