#include <array>

#include "scenario/scenario.hpp"
#include "support/painted_scenario.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::test {

canvas::Typesetter& typesetter() {
  static canvas::Typesetter type;
  return type;
}

PaintedScenario::PaintedScenario(const std::string& yaml, void (*edit)(trace::Trace&)) {
  const auto source = std::make_shared<const Source>(Source{"race.yaml", yaml});
  const scenario::Job job = scenario::load(scenario::parse_yaml(source), "race", {}, {}).at(0);
  Notices notices;
  for (const scenario::ProblemSpec& spec : job.problems) {
    const trace::SharedWorld world = spec.world->build(spec.seed, true, notices);
    std::vector<trace::Run> runs = search::run_lineup(spec.lineup, *world, {});
    trace.problems.push_back({world, std::move(runs)});
  }
  if (edit != nullptr) {
    edit(trace);
  }
  storyboard = job.outputs.at(0).output.storyboard;
  timeline = std::make_unique<timeline::Timeline>(trace, storyboard, notices);
  painter = std::make_unique<paint::Painter>(trace, storyboard, *timeline, typesetter());
}

canvas::Picture PaintedScenario::at_step(std::int64_t step) {
  return painter->paint(timeline->still({story::At::Kind::step, step}));
}

canvas::Picture PaintedScenario::at_end() { return painter->paint(timeline->still({})); }

canvas::Picture PaintedScenario::frame(std::int64_t index) {
  return painter->paint(timeline->frame(index));
}

const worlds::Grid& PaintedScenario::grid() const {
  return worlds::grid_of(*trace.problems.at(0).world);
}

const trace::Run& PaintedScenario::run(std::size_t index) const {
  return trace.problems.at(0).runs.at(index);
}

std::vector<const canvas::Tiles*> maps_of(const canvas::Picture& picture) {
  std::vector<const canvas::Tiles*> maps;
  for (const canvas::Item& item : picture.items) {
    if (const auto* map = std::get_if<canvas::Tiles>(&item.shape)) {
      maps.push_back(map);
    }
  }
  return maps;
}

Rect area_of(const canvas::Tiles& map) {
  return {map.origin.x, map.origin.y, map.columns * map.pitch, map.rows * map.pitch};
}

Color probe(const Bitmap& bitmap, const canvas::Tiles& map, Point cell, double across,
            double down) {
  const int face = map.pitch - map.gap;
  return bitmap.at(
      map.origin.x + cell.x * map.pitch + map.gap / 2 + static_cast<int>(across * face),
      map.origin.y + cell.y * map.pitch + map.gap / 2 + static_cast<int>(down * face));
}

std::string lineup_of(int count) {
  constexpr std::array names{"bfs", "dfs", "dijkstra", "astar", "greedy"};
  std::string list = "algorithms: [";
  for (int i = 0; i < count; ++i) {
    list += std::string(i == 0 ? "" : ", ") + names.at(i % names.size());
  }
  return list + "]\n";
}

}  // namespace pathreel::test
