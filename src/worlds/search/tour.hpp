#pragma once

#include <cstdint>
#include <span>

#include "worlds/search/spaces.hpp"

namespace pathreel::search {

/// The default `record` of a run that searches again and again, unless one search may need more.
inline constexpr std::int64_t default_journey_record = 1'000'000;

/// One of several searches of a run, from `from` to any of `goals`, to which the request's space
/// has been set. It mends the last plan, now that the `changed` nodes have opened or closed, if
/// the algorithm can.
Route plan_route(const Algorithm& algorithm, SearchRequest& request, Node from,
                 std::span<const Node> goals, std::span<const Node> changed = {});

/// Searches for each goal in turn, adding to `path`. Returns whether it reached all.
template <class Space>
bool tour(const Algorithm& algorithm, SearchRequest& request, Space& space,
          std::span<const Node> goals, Route& path) {
  path = {space.start()};
  for (const Node& goal : goals) {
    request.repairer.reset();
    space.set_ends(path.back(), {&goal, 1});
    const Route leg = plan_route(algorithm, request, path.back(), {&goal, 1});
    if (leg.empty()) {
      return false;
    }
    path.insert(path.end(), leg.begin() + 1, leg.end());
  }
  return true;
}

/// Adds the line for what goes on between one leg and the next.
void write_tour(Pseudocode& code);

}  // namespace pathreel::search
