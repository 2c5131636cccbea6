#include "layouts/world_places.hpp"

#include <algorithm>
#include <span>

namespace pathreel::paint {
namespace {

/// How many panels, from the first on, show the same map in both scenes.
std::size_t staying_worlds(const trace::Trace& trace, const story::Scene& first,
                           const story::Scene& second, std::size_t most) {
  if (first.look.theme != second.look.theme || second.look.carving == story::Carving::only) {
    return 0;
  }
  std::size_t count = 0;
  for (; count < most; ++count) {
    const trace::World& one = *trace.problems.at(first.panels.at(count).problem).world;
    const trace::World& other = *trace.problems.at(second.panels.at(count).problem).world;
    const bool carved_anew =
        second.look.carving == story::Carving::before && other.traits().carving_steps > 0;
    if (!one.traits().is_map || carved_anew || (&one != &other && one != other)) {
      break;
    }
  }
  return count;
}

/// The areas that lie within those of every scene; none if any scene would lose much by them.
std::vector<Rect> common_areas(std::span<const std::vector<Rect>> scenes) {
  std::vector<Rect> common = scenes.front();
  for (std::size_t panel = 0; panel < common.size(); ++panel) {
    for (const std::vector<Rect>& areas : scenes) {
      common[panel] = intersection(common[panel], areas[panel]);
    }
    for (const std::vector<Rect>& areas : scenes) {
      if (common[panel].width * 5 < areas[panel].width * 4 ||
          common[panel].height * 5 < areas[panel].height * 4) {
        return {};
      }
    }
  }
  return common;
}

}  // namespace

std::vector<WorldPlaces> place_worlds(const trace::Trace& trace,
                                      const story::Storyboard& storyboard,
                                      std::vector<std::vector<Rect>> areas) {
  const std::vector<story::Scene>& scenes = storyboard.scenes;
  std::vector<std::size_t> staying(scenes.size());  // From the scene before.
  for (std::size_t scene = 1; scene < scenes.size(); ++scene) {
    staying[scene] = staying_worlds(trace, scenes[scene - 1], scenes[scene],
                                    std::min(areas[scene - 1].size(), areas[scene].size()));
  }
  const auto goes_on_explaining = [&](std::size_t scene) {
    return scenes[scene - 1].look.layout == story::Layout::explain &&
           scenes[scene].look.layout == story::Layout::explain && staying[scene] > 0 &&
           staying[scene] == std::max(areas[scene - 1].size(), areas[scene].size());
  };
  std::vector<WorldPlaces> places(scenes.size());
  for (std::size_t first = 0, end = 1; first < scenes.size(); first = end++) {
    std::vector<Rect> common;
    for (; end < scenes.size() && goes_on_explaining(end); ++end) {
      std::vector<Rect> tried = common_areas(std::span(areas).subspan(first, end + 1 - first));
      if (tried.empty()) {
        break;
      }
      common = std::move(tried);
    }
    for (std::size_t scene = first; scene < end && !common.empty(); ++scene) {
      places[scene].fixed = areas[scene] = common;
    }
  }
  for (std::size_t scene = 1; scene < scenes.size(); ++scene) {
    for (std::size_t panel = 0; panel < staying[scene]; ++panel) {
      places[scene].before.push_back(areas[scene - 1][panel]);
      places[scene - 1].after.push_back(areas[scene][panel]);
    }
  }
  return places;
}

}  // namespace pathreel::paint
