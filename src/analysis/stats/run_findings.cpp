#include "analysis/stats/run_findings.hpp"

#include <fmt/format.h>

#include <optional>

#include "analysis/stats/text_table.hpp"
#include "base/text.hpp"
#include "trace/names.hpp"

namespace pathreel::stats {
namespace {

using trace::exact_text;

/// The terminal lists no more distances than this.
constexpr std::size_t most_listed_distances = 60;

std::string distances_json(const trace::World& world, const trace::Result& result) {
  JsonObject distances;
  for (trace::Node node = 0; node < result.distances.size(); ++node) {
    const trace::Cost distance = result.distances[node];
    distances.raw(world.node_name(node), distance == trace::infinite_cost
                                             ? "null"
                                             : json_number(trace::to_number(distance)));
  }
  return distances.str();
}

void add_heuristic_faults(const trace::World& world, const trace::HeuristicCheck& check,
                          JsonObject& json) {
  if (const auto& over = check.overestimate) {
    JsonObject fault;
    fault.text("node", world.node_name(over->node));
    fault.number("h", trace::to_number(over->h))
        .number("true_cost", trace::to_number(over->true_cost));
    json.raw("overestimate", fault.str());
  }
  if (const auto& edge = check.inconsistency) {
    JsonObject fault;
    fault.text("from", world.node_name(edge->from)).text("to", world.node_name(edge->to));
    fault.number("h_from", trace::to_number(edge->h_from))
        .number("h_to", trace::to_number(edge->h_to));
    json.raw("inconsistency", fault.number("cost", trace::to_number(edge->cost)).str());
  }
}

std::string heuristic_text(const trace::World& world, const trace::HeuristicCheck& check) {
  if (check.consistent()) {
    return "its heuristic is admissible and consistent.";
  }
  std::string text = "its heuristic is admissible.";
  if (const auto& over = check.overestimate) {
    text =
        fmt::format("its heuristic is not admissible: {} has h = {}, and its true cost is {}.",
                    world.node_name(over->node), exact_text(over->h), exact_text(over->true_cost));
  }
  if (const auto& edge = check.inconsistency) {
    text += fmt::format(" It is not consistent: {} -> {} costs {}, and h falls from {} to {}.",
                        world.node_name(edge->from), world.node_name(edge->to),
                        exact_text(edge->cost), exact_text(edge->h_from), exact_text(edge->h_to));
  }
  return text;
}

std::string distances_text(const trace::World& world, const trace::Run& run) {
  const std::vector<trace::Cost>& distances = run.result.distances;
  if (distances.size() > most_listed_distances) {
    return "--json gives its distances.";
  }
  std::string text = run.method.counts_moves ? "moves to " : "distances to ";
  for (trace::Node node = 0; node < distances.size(); ++node) {
    text += fmt::format("{}: {}{}", world.node_name(node), trace::cost_text(distances[node], 6),
                        node + 1 < distances.size() ? ", " : ".");
  }
  return text;
}

std::string cycle_text(const trace::World& world, const trace::Result& result) {
  std::string nodes;
  for (const trace::Node node : result.cycle) {
    append_part(nodes, " -> ", world.node_name(node));
  }
  trace::Result round{.path = result.cycle};
  world.price_path(round, /*any_angle=*/false);
  return fmt::format("the cycle {} costs {}.", nodes, short_number(round.cost, 8));
}

}  // namespace

void add_findings(const trace::World& world, const trace::Result& result, JsonObject& json) {
  // Only where nodes are places without coordinates can a user's heuristic name them all.
  if (world.traits().is_map && !world.size()) {
    const std::optional<trace::HeuristicCheck>& check = result.heuristic_check;
    json.flag("admissible", check ? std::optional(check->admissible()) : std::nullopt);
    json.flag("consistent", check ? std::optional(check->consistent()) : std::nullopt);
    add_heuristic_faults(world, check.value_or(trace::HeuristicCheck()), json);
  }
  if (!result.distances.empty()) {
    json.raw("distances", distances_json(world, result));
  }
  if (!result.cycle.empty()) {
    json.raw("cycle", json_list(result.cycle, [&](trace::Node node) {
               return json_string(world.node_name(node));
             }));
  }
}

std::string findings_text(const trace::Problem& problem) {
  std::string lines;
  for (const trace::Run& run : problem.runs) {
    const auto tell = [&](const std::string& text) {
      lines += wrapped(printable(run.label + ": " + text), 2);
    };
    if (!run.result.cycle.empty()) {
      tell(cycle_text(*problem.world, run.result));
    } else if (!run.result.distances.empty()) {
      tell(distances_text(*problem.world, run));
    } else if (run.result.heuristic_check) {
      tell(heuristic_text(*problem.world, *run.result.heuristic_check));
    }
  }
  return lines;
}

}  // namespace pathreel::stats
