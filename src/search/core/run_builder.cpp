#include "search/core/run_builder.hpp"

#include <algorithm>
#include <utility>

namespace pathreel::search {

RunBuilder::RunBuilder(const SearchSetup& setup) : counters(setup.settings.budget), setup_(setup) {
  run.id = setup.entry.id;
  run.label = setup.entry.label;
  run.method.algorithm = setup.entry.algorithm;
  run.method.counts_moves = setup.algorithm.ignores_costs;
}

Pseudocode RunBuilder::describe() {
  Pseudocode code;
  setup_.algorithm.describe(setup_.settings, run.method, code);
  run.method.heuristic = setup_.entry.options.takes("heuristic") ? setup_.settings.heuristic : "";
  run.method.weight = setup_.settings.weight;
  run.method.any_angle = setup_.algorithm.any_angle;
  run.method.prune = setup_.settings.prune;
  return code;
}

Recording& RunBuilder::record(Pseudocode code, std::size_t likely_events) {
  run.method.pseudocode = code.text();
  const Recording::Limits limits{setup_.settings.record, setup_.settings.budget, likely_events};
  counters.recording = &recording_.emplace(run, counters.counts, std::move(code), limits);
  return *counters.recording;
}

trace::Outcome RunBuilder::outcome_without_path() const {
  if (!counters.negative_cycle.empty()) {
    return trace::Outcome::negative_cycle;
  }
  if (counters.counts.gave_up) {
    return trace::Outcome::gave_up;
  }
  return setup_.settings.has_goal ? trace::Outcome::no_path : trace::Outcome::complete;
}

void RunBuilder::carry_out(const std::function<bool()>& search) {
  trace::Result& result = run.result;
  try {
    result.outcome = search() ? trace::Outcome::found : outcome_without_path();
  } catch (const OutOfBudget&) {
    result.outcome = trace::Outcome::budget;
  }
  if (recording_) {
    recording_->finish();
  }
  if (result.outcome == trace::Outcome::complete) {
    result.distances = std::move(counters.distances);
  }
  result.cycle = std::move(counters.negative_cycle);
  result.expanded = counters.counts.expanded;
  result.generated = counters.counts.generated;
  result.peak_frontier = counters.counts.peak_frontier;
  result.peak_memory = std::max(counters.counts.peak_held, result.peak_frontier);
  result.plans = std::max<std::int64_t>(counters.counts.plans, 1);
  const auto elapsed = std::chrono::steady_clock::now() - began_;
  run.time_ms = std::chrono::duration<double, std::milli>(elapsed).count();
}

void judge_cost(trace::Result& result, std::optional<double> best_cost) {
  if (result.found() && best_cost) {
    // Searches add up a rounded √2, so they cannot tell costs apart more finely than this.
    result.optimal = result.cost <= *best_cost + 1e-9 * static_cast<double>(result.moves);
    result.best_cost = *result.optimal ? result.cost : *best_cost;
  }
}

}  // namespace pathreel::search
