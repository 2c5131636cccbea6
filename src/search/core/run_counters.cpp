#include "search/core/run_counters.hpp"

#include <algorithm>

#include "base/interrupt.hpp"

namespace pathreel::search {

void RunCounters::pass_checkpoint() {
  constexpr std::int64_t steps_between_checks = 1024;
  if (counts.expanded >= budget_) {
    throw OutOfBudget{};
  }
  check_interrupt();
  checkpoint_ = std::min(budget_, counts.expanded + steps_between_checks);
}

void RunCounters::begin_plan(Node from, Node to, bool repairs) {
  note(repairs ? EventKind::repair : EventKind::plan, to, from);
  ++counts.plans;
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
    recording->add(kind, recording->code().line(kind), {node, parent, g});
  }
}

}  // namespace pathreel::search
