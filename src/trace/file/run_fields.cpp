#include "trace/file/run_fields.hpp"

#include <fmt/core.h>

#include <utility>

#include "trace/names.hpp"

namespace pathreel::trace::file {
namespace {

constexpr std::size_t max_pseudocode_lines = 255;
constexpr Cost max_weight = 1'000'000 * unit_cost;
constexpr std::int64_t max_tally_depth = 1'000'000'000;

}  // namespace

Method read_method(const Field& run) {
  Method method;
  method.algorithm = run["algorithm"].text();
  method.rule = run["rule"].text();
  method.frontier = run["frontier"].choice<FrontierKind>(frontier_names);
  for (const Field& key : run["order"].items()) {
    method.order.push_back(key.choice<SortKey>(sort_key_names));
  }
  if (method.order.size() > sort_key_names.size()) {
    run["order"].refuse("each key once");
  }
  method.heuristic = run["heuristic"].text();
  method.weight = run["weight"] ? run["weight"].cost() : unit_cost;
  if (method.weight > max_weight) {
    run["weight"].refuse("a number from 0 to 1,000,000");
  }
  for (const Field& move : run["neighbour_order"].items()) {
    method.neighbour_order.push_back(move.text());
  }
  method.heuristic_scale = run["heuristic_scale"] ? run["heuristic_scale"].cost() : unit_cost;
  method.coin_factor = run["coin_factor"] ? run["coin_factor"].cost() : unit_cost;
  method.counts_moves = run["counts_moves"].flag();
  method.two_sided = run["two_sided"].flag();
  method.from_goal = run["from_goal"].flag();
  method.any_angle = run["any_angle"].flag();
  for (const Field& line : run["pseudocode"].items()) {
    method.pseudocode.push_back(line.text());
  }
  if (method.pseudocode.size() > max_pseudocode_lines) {
    run["pseudocode"].refuse(fmt::format("at most {} lines", max_pseudocode_lines));
  }
  return method;
}

Sample read_sample(const Field& sample, std::int64_t step_before) {
  Sample read;
  read.step = sample["step"].integer(step_before + 1, max_count);
  read.generated = sample["generated"].count();
  read.frontier = sample["frontier"].count();
  read.iteration = sample["iteration"].count();
  read.bound = sample["bound"].cost();
  read.g = sample["g"].cost();
  read.h = sample["h"].cost();
  for (const Field& tally : sample["tallies"].items()) {
    const std::vector<Field> parts = tally.items();
    if (parts.size() != 3) {
      tally.refuse("lists of depth, f and count");
    }
    read.tallies.push_back({static_cast<int>(parts[0].count(max_tally_depth)),
                            static_cast<int>(parts[1].count(max_tally_depth)), parts[2].count()});
  }
  return read;
}

void read_totals(const Field& totals, Result& result) {
  if (totals["outcome"]) {
    result.outcome = totals["outcome"].choice<Outcome>(outcome_names);
  }
  for (const auto& [key, count] : {std::pair{"moves", &result.moves},
                                   {"coins", &result.coins},
                                   {"expanded", &result.expanded},
                                   {"generated", &result.generated},
                                   {"peak_frontier", &result.peak_frontier},
                                   {"peak_memory", &result.peak_memory},
                                   {"plans", &result.plans}}) {
    *count = totals[key] ? totals[key].count() : *count;
  }
  result.cost = totals["cost"] ? totals["cost"].number() : result.cost;
  result.penalty = totals["penalty"] ? totals["penalty"].number() : result.penalty;
  if (totals["best_cost"]) {
    result.best_cost = totals["best_cost"].number();
  }
  if (totals["optimal"]) {
    result.optimal = totals["optimal"].flag();
    result.best_cost =
        *result.optimal && !result.best_cost ? result.cost : totals["best_cost"].number();
  }
}

}  // namespace pathreel::trace::file
