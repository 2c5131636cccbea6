#include "trace/run_summary.hpp"

#include <algorithm>
#include <array>

namespace pathreel::trace {
namespace {

bool leads_to_next_step(EventKind kind) {
  return kind == EventKind::iteration || kind == EventKind::plan || kind == EventKind::repair ||
         kind == EventKind::move || kind == EventKind::wait || kind == EventKind::wall ||
         kind == EventKind::clear || kind == EventKind::guard || kind == EventKind::pass;
}

void note_cost(Cost cost, Cost& most, bool& fractions) {
  if (cost != infinite_cost) {
    fractions = fractions || (cost != unknown_cost && cost % unit_cost != 0);
    most = std::max(most, cost);
  }
}

}  // namespace

RunSummary summarise(const Run& run) {
  RunSummary summary{.step_ends = {}};
  std::array<std::int64_t, event_kinds> counts{};
  const auto total = static_cast<std::uint32_t>(run.events.size());
  std::uint32_t boundary = total;
  for (std::uint32_t index = 0; index < total; ++index) {
    const Event& event = run.events[index];
    ++counts[static_cast<std::size_t>(event.kind)];
    if (event.kind == EventKind::expand) {
      summary.step_ends.push_back(std::min(boundary, index));
      boundary = total;
    } else if (!summary.step_ends.empty() &&
               (leads_to_next_step(event.kind) ||
                (run.method.width > 0 && event.kind == EventKind::drop))) {
      // A beam shows all its candidates at the end of a step, and chooses among them in the next.
      boundary = std::min(boundary, index);
    }
    // The kinds up to `cut` are those that give a node's own parent, g and h.
    if (event.kind <= EventKind::cut) {
      summary.parents = summary.parents || event.parent != no_node;
      note_cost(event.g, summary.most_g, summary.fractions);
      note_cost(event.h, summary.most_h, summary.fractions);
    } else if (event.kind == EventKind::iteration) {
      summary.bounds.push_back(event.g);
    }
  }
  summary.step_ends.push_back(static_cast<std::uint32_t>(run.full_events()));

  const auto count = [&](EventKind kind) { return counts[static_cast<std::size_t>(kind)]; };
  summary.pushes = count(EventKind::push) > 0;
  summary.cuts = count(EventKind::cut) > 0;
  summary.scans = count(EventKind::scan) > 0;
  summary.sights = count(EventKind::sight) + count(EventKind::blocked) > 0;
  summary.walks = count(EventKind::move) + count(EventKind::wait) > 0;
  summary.meets = count(EventKind::meet) > 0;
  summary.steps = count(EventKind::expand);
  summary.fresh_starts = count(EventKind::iteration) + count(EventKind::plan);
  summary.passes = count(EventKind::pass);
  summary.discards = count(EventKind::discard) > 0;
  summary.repairs = count(EventKind::repair);
  return summary;
}

const RunSummary& RunSummaries::of(const Run* run) const {
  auto found = known_.find(run);
  if (found == known_.end()) {
    found = known_.emplace(run, run == nullptr ? RunSummary{} : summarise(*run)).first;
  }
  return found->second;
}

}  // namespace pathreel::trace
