#include "analysis/compare/run_view.hpp"

#include <cstdlib>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "search/lineup.hpp"
#include "trace/names.hpp"

namespace pathreel::compare {

using trace::Cost;

std::string RunView::text(trace::Node node) const { return world->node_text(*run, node); }

std::vector<RunView> runs_of(const trace::Trace& trace) {
  std::vector<RunView> runs;
  for (std::size_t index = 0; index < trace.problems.size(); ++index) {
    for (const trace::Run& run : trace.problems[index].runs) {
      runs.push_back({trace.problems[index].world.get(), &run, run.id, index});
    }
  }
  return runs;
}

std::optional<RunView> find_run(std::span<const RunView> runs, std::string_view name) {
  const std::string_view algorithm = search::algorithm_name(name);
  std::optional<RunView> by_algorithm;
  for (const RunView& view : runs) {
    if (lower(view.run->id) == lower(name)) {
      return view;
    }
    if (!by_algorithm && !algorithm.empty() && view.run->method.algorithm == algorithm) {
      by_algorithm = view;
    }
  }
  return by_algorithm;
}

bool same_node(const trace::Run& run, trace::Node node, const trace::Run& other_run,
               trace::Node other) {
  if (node >= run.boards.size() || other >= other_run.boards.size()) {
    return node == other;
  }
  return run.boards[node] == other_run.boards[other];
}

bool nearly_equal(Cost a, Cost b) {
  // Half of the third decimal, so that a cost may be printed as pathreel prints it.
  constexpr Cost tolerance = trace::unit_cost / 2000;
  return a == b ||
         (a >= 0 && b >= 0 && std::abs(a - b) <= tolerance + std::min(a, b) / 100'000'000);
}

std::string compared_cost_text(Cost cost, Cost rival) {
  if (cost == trace::unknown_cost) {
    return "unknown";
  }
  const std::string text = trace::cost_text(cost, 3);
  const bool alike =
      rival >= 0 && cost != trace::infinite_cost && text == trace::cost_text(rival, 3);
  return local_digits(alike ? trace::exact_text(cost) : text);
}

std::string result_text(const trace::Result& result) {
  if (!result.found()) {
    return translated(trace::words_for(result.outcome).ends_with, "result.");
  }
  return phrase("result.path",
                {{"count", result.moves}, {"cost", local_digits(short_number(result.cost))}});
}

}  // namespace pathreel::compare
