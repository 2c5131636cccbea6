#include "worlds.hpp"

#include <cmath>
#include <set>

#include "scenario/scenario.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::test {
namespace {

double entry_cost(const worlds::Grid& grid, trace::Node cell, int greed) {
  const worlds::Terrain& terrain = grid.terrain(cell);
  return trace::to_number(terrain.cost) * (terrain.coin ? 1 - 0.95 * greed / 100 : 1);
}

trace::SharedWorld world_of(const std::string& yaml, std::uint64_t seed,
                            const std::filesystem::path& folder, Notices& notices) {
  return spec_of(yaml, folder)->build(seed, true, notices);
}

}  // namespace

std::shared_ptr<const worlds::WorldSpec> spec_of(const std::string& yaml,
                                                 const std::filesystem::path& folder) {
  const Value document =
      scenario::parse_yaml(std::make_shared<const Source>(Source{"s.yaml", yaml}));
  const Member& top = document.members.front();
  Errors errors;
  auto spec = worlds::kind_named(top.key)->source.read(top.value, folder, errors);
  errors.throw_if_any();
  return spec;
}

worlds::Grid grid_of(const std::string& yaml, std::uint64_t seed,
                     const std::filesystem::path& folder) {
  Notices notices;
  return worlds::grid_of(*world_of(yaml, seed, folder, notices));
}

worlds::Puzzle puzzle_of(const std::string& yaml, std::uint64_t seed,
                         const std::filesystem::path& folder) {
  Notices notices;
  return worlds::puzzle_of(*world_of(yaml, seed, folder, notices));
}

std::vector<std::string> notices_of(const std::string& yaml, std::uint64_t seed,
                                    const std::filesystem::path& folder) {
  Notices notices;
  world_of(yaml, seed, folder, notices);
  return notices.lines();
}

std::string faults_of(const std::string& yaml, const std::filesystem::path& folder) {
  std::string faults;
  try {
    notices_of(yaml, 1, folder);
  } catch (const InputError& error) {
    for (const Diagnostic& fault : error.diagnostics()) {
      const std::string file = fault.where.source ? fault.where.source->name : "?";
      faults += faults.empty() ? "" : "\n";
      faults += file == "s.yaml" ? "" : std::filesystem::path(file).filename().string() + ":";
      faults += std::to_string(fault.where.line) + ":" + std::to_string(fault.where.column) + ": ";
      faults += fault.message;
    }
  }
  return faults;
}

std::vector<double> costs_from_start(const worlds::Grid& grid, bool diagonals, int greed) {
  const auto open = [&grid](int x, int y) {
    return grid.contains({x, y}) && !grid.is_wall(grid.node({x, y}));
  };
  std::vector<double> costs(grid.cells.size(), -1);
  std::set<std::pair<double, trace::Node>> waiting{{0, grid.start}};
  while (!waiting.empty()) {
    const auto [cost, cell] = waiting.extract(waiting.begin()).value();
    if (costs[cell] >= 0) {
      continue;
    }
    costs[cell] = cost;
    const Point p = grid.point(cell);
    for (int y = p.y - 1; y <= p.y + 1; ++y) {
      for (int x = p.x - 1; x <= p.x + 1; ++x) {
        const bool slanted = x != p.x && y != p.y;
        const trace::Node next = grid.node({x, y});
        if ((diagonals || !slanted) && open(x, y) && costs[next] < 0 && open(x, p.y) &&
            open(p.x, y)) {
          waiting.emplace(cost + entry_cost(grid, next, greed) * (slanted ? std::sqrt(2) : 1),
                          next);
        }
      }
    }
  }
  return costs;
}

std::vector<trace::Node> cheapest_way(const worlds::Grid& grid, int greed) {
  const std::vector<double> costs = costs_from_start(grid, false, greed);
  std::vector<trace::Node> way{grid.goals.front()};
  while (way.back() != grid.start) {
    const Point p = grid.point(way.back());
    trace::Node best = way.back();
    for (const Point near : {Point{p.x, p.y - 1}, {p.x, p.y + 1}, {p.x - 1, p.y}, {p.x + 1, p.y}}) {
      if (grid.contains(near) && costs[grid.node(near)] >= 0 &&
          costs[grid.node(near)] < costs[best]) {
        best = grid.node(near);
      }
    }
    way.push_back(best);
  }
  return way;
}

}  // namespace pathreel::test
