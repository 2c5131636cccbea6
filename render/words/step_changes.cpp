#include "words/step_changes.hpp"

#include <algorithm>
#include <utility>

namespace pathreel::words {

StepChanges::StepChanges(const trace::Run& run, trace::Replay& replay, std::size_t end)
    : bound_before_(replay.bound()) {
  using Kind = trace::EventKind;
  std::map<std::pair<Kind, trace::Node>, std::size_t> places;
  for (std::size_t index = replay.position(); index < end; ++index) {
    const trace::Event& event = run.events[index];
    std::vector<StepChange>& known = kinds_[event.kind];
    // A repair may touch a node several times. It is told once, with its last values.
    const bool merges =
        event.kind == Kind::improve || event.kind == Kind::reopen || event.kind == Kind::drop;
    const std::size_t place =
        merges ? places.try_emplace({event.kind, event.node}, known.size()).first->second
               : known.size();
    if (place < known.size()) {
      known[place].event = &event;
    } else {
      known.push_back({&event, event.kind == Kind::meet ? replay.meeting()
                                                        : replay.arrival(event.node, event.side)});
    }
    replay.seek(index + 1);
  }
}

std::span<const StepChange> StepChanges::of(trace::EventKind kind) const {
  const auto found = kinds_.find(kind);
  return found == kinds_.end() ? std::span<const StepChange>() : found->second;
}

bool StepChanges::touches(trace::Node node) const {
  return std::ranges::any_of(kinds_, [&](const auto& kind) {
    return kind.first != trace::EventKind::drop &&
           std::ranges::any_of(kind.second,
                               [&](const StepChange& one) { return one.event->node == node; });
  });
}

std::vector<trace::Node> nodes_of(std::span<const StepChange> changes) {
  std::vector<trace::Node> nodes;
  nodes.reserve(changes.size());
  for (const StepChange& one : changes) {
    nodes.push_back(one.event->node);
  }
  return nodes;
}

}  // namespace pathreel::words
