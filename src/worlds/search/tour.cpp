#include "worlds/search/tour.hpp"

#include "base/interrupt.hpp"

namespace pathreel::search {

Route plan_route(const Algorithm& algorithm, SearchRequest& request, Node from,
                 std::span<const Node> goals, std::span<const Node> changed) {
  check_interrupt();
  request.counters.begin_plan(from, goals.front(), request.repairer != nullptr);
  Route route = request.repairer ? request.repairer->repair(changed) : algorithm.search(request);
  for (const Node node : route) {
    request.counters.note(EventKind::route, node);
  }
  return route;
}

void write_tour(Pseudocode& code) {
  code.add("search again for the next goal", {EventKind::route, EventKind::plan});
}

}  // namespace pathreel::search
