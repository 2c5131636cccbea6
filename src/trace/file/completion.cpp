#include "trace/file/completion.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/interrupt.hpp"

namespace pathreel::trace::file {
namespace {

std::uint64_t node_on_side(const Event& event) {
  return std::uint64_t{event.node} * 2 + static_cast<std::uint64_t>(event.side);
}

bool starts_afresh(const Event& event) {
  return event.kind == EventKind::iteration || event.kind == EventKind::plan;
}

class Completer {
 public:
  explicit Completer(const Method& method)
      : frontier_(method.frontier), tree_search_(method.tree_search()) {}

  /// False if the event adds nothing.
  bool complete(Event& event) {
    if (starts_afresh(event)) {
      latest_ = decltype(latest_)();
      expanded_ = no_node;
    } else if (event.kind <= EventKind::reopen) {
      return complete_arrival(event);
    } else if (event.kind == EventKind::expand) {
      complete_expansion(event);
    } else if (event.kind == EventKind::drop) {
      latest_.erase(node_on_side(event));
    } else if (event.kind == EventKind::cut && event.parent == no_node) {
      event.parent = expanded_;
    }
    return true;
  }

 private:
  bool complete_arrival(Event& event) {
    if (event.parent == no_node && event.node != expanded_) {
      event.parent = expanded_;
    }
    const auto [place, first] = latest_.try_emplace(node_on_side(event), event);
    Event& before = place->second;
    if (!first && event.kind == EventKind::push && frontier_ != FrontierKind::path &&
        !tree_search_) {
      // Many programs push every neighbour, and skip the repeats when they pop them.
      const bool expanded = before.kind == EventKind::expand;
      const bool cheaper = event.g != unknown_cost && event.g < before.g - rounding;
      if (frontier_ == FrontierKind::stack ? expanded : !cheaper) {
        return false;
      }
      event.kind = expanded ? EventKind::reopen : EventKind::improve;
    }
    before = event;
    return true;
  }

  void complete_expansion(Event& event) {
    Event& before = latest_[node_on_side(event)];
    if (before.kind != EventKind::expand) {
      event.parent = event.parent == no_node ? before.parent : event.parent;
      event.g = event.g == unknown_cost ? before.g : event.g;
      event.h = event.h == unknown_cost ? before.h : event.h;
    }
    before = event;
    expanded_ = event.node;
  }

  /// Floating-point sums of the same moves in another order may differ by this much.
  static constexpr Cost rounding = 2;

  FrontierKind frontier_;
  bool tree_search_;
  std::unordered_map<std::uint64_t, Event> latest_;
  Node expanded_ = no_node;
};

}  // namespace

void complete_events(Run& run) {
  Completer completer(run.method);
  std::size_t kept = 0;
  for (Event event : run.events) {
    check_interrupt();
    if (completer.complete(event)) {
      run.events[kept++] = event;
    }
  }
  run.events.resize(kept);
}

void count_nodes(const Run& run, Result& result) {
  std::unordered_set<std::uint64_t> seen;
  std::unordered_set<std::uint64_t> frontier;
  for (const Event& event : run.events) {
    if (starts_afresh(event)) {
      seen = std::unordered_set<std::uint64_t>();
      frontier = std::unordered_set<std::uint64_t>();
    } else if (event.kind <= EventKind::drop) {
      result.generated += seen.insert(node_on_side(event)).second ? 1 : 0;
      if (event.kind <= EventKind::reopen) {
        frontier.insert(node_on_side(event));
      } else {
        frontier.erase(node_on_side(event));
      }
    }
    result.expanded += event.kind == EventKind::expand ? 1 : 0;
    result.peak_frontier = std::max(result.peak_frontier, std::ssize(frontier));
    result.peak_memory = std::max(result.peak_memory, std::ssize(seen));
  }
  if (!run.samples.empty()) {
    result.expanded = run.samples.back().step;
    result.generated = std::max(result.generated, run.samples.back().generated);
  }
}

}  // namespace pathreel::trace::file
