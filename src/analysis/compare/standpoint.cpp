#include "analysis/compare/standpoint.hpp"

#include <algorithm>
#include <utility>

#include "trace/replay.hpp"

namespace pathreel::compare {

Standpoint::Standpoint(RunView of, std::int64_t step) : view(std::move(of)) {
  const std::vector<trace::Event>& events = view.run->events;
  const auto expansion = std::find_if(events.begin(), events.end(), [&](const trace::Event& event) {
    return event.kind == trace::EventKind::expand && --step == 0;
  });
  next = expansion != events.end() ? &*expansion : nullptr;
  has_frontier = std::any_of(events.begin(), events.end(), [](const trace::Event& event) {
    return event.kind == trace::EventKind::push;
  });

  trace::Replay replay(*view.world, *view.run);
  replay.seek(static_cast<std::size_t>(expansion - events.begin()));
  frontier = replay.frontier(trace::Side::forward);
  const auto backward = replay.frontier(trace::Side::backward);
  frontier.insert(frontier.end(), backward.begin(), backward.end());
  iteration = replay.iteration();
  bound = replay.bound();
}

const trace::Event* Standpoint::find(const Standpoint& other) const {
  for (const trace::Event* entry : frontier) {
    if (other.next != nullptr && entry->side == other.next->side &&
        same_node(*view.run, entry->node, *other.view.run, other.next->node)) {
      return entry;
    }
  }
  return nullptr;
}

}  // namespace pathreel::compare
