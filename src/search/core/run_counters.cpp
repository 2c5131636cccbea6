#include "search/core/run_counters.hpp"

#include <algorithm>
#include <utility>

#include "base/interrupt.hpp"
#include "base/search_progress.hpp"

namespace pathreel::search {

void RunCounters::pass_checkpoint(Node node, Cost g) {
  constexpr std::int64_t steps_between_checks = 1024;
  constexpr std::int64_t steps_between_reports = 16 * steps_between_checks;
  if (counts.expanded >= budget_) {
    throw OutOfBudget{};
  }
  check_interrupt();
  if (counts.expanded - reported_ >= steps_between_reports) {
    report_search_steps(counts.expanded - std::exchange(reported_, counts.expanded));
  }
  if (distances.empty()) {
    checkpoint_ = std::min(budget_, counts.expanded + steps_between_checks);
  } else {
    distances[node] = std::min(distances[node], g);  // Every step comes here.
  }
}

void RunCounters::begin_plan(Node from, Node to, bool repairs) {
  note(repairs ? EventKind::repair : EventKind::plan, to, from);
  ++counts.plans;
  counts.gave_up = false;
  if (!repairs) {
    counts.frontier = 0;
    counts.held = 0;
    counts.iteration = 0;
    counts.bound = unknown_cost;
  }
}

void RunCounters::note(EventKind kind, Node node, Node parent, Cost g) {
  if (recording != nullptr) {
    recording->end_step();
    recording->add_to_journey(kind, {node, parent, g});
  }
}

}  // namespace pathreel::search
