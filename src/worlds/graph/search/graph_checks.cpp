#include "worlds/graph/search/graph_checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>

#include "base/text.hpp"
#include "trace/names.hpp"
#include "worlds/graph/graph_builder.hpp"
#include "worlds/graph/search/graph_space.hpp"
#include "worlds/search/goal_rounds.hpp"

namespace pathreel::search {
namespace {

void check_costs(const worlds::Graph& graph, const SearchSetup& setup, Errors& errors) {
  const worlds::GraphEdge* edge = negative_edge(graph);
  if (edge == nullptr) {
    return;
  }
  const std::string fault =
      fmt::format("{} costs {}", graph.edge_text(*edge), trace::exact_text(edge->cost));
  if (!setup.algorithm.ignores_costs && !setup.algorithm.takes_negative_costs) {
    setup.refuse(errors,
                 fmt::format("cannot take a negative cost, and {}; use bellman-ford", fault));
  } else if (is_tour(graph.goals, graph.goal_order) &&
             graph.goal_order != worlds::GoalOrder::given) {
    errors.add(
        setup.entry.where,
        fmt::format("goals cannot be ordered by cost where {}; set goal_order to given", fault));
  }
}

/// False if the entry is refused.
bool check_heuristic_exists(const worlds::Graph& graph, const SearchSetup& setup, Errors& errors) {
  const Settings& settings = setup.settings;
  std::string fault;
  if (settings.heuristic == "table" && settings.estimates.empty() && graph.heuristic.empty()) {
    fault = "has no table to go by; write one, as in heuristic: {S: 2, A: 1, G: 0}";
  } else if (settings.heuristic == "table" && is_tour(graph.goals, graph.goal_order)) {
    fault =
        "visits several goals in turn, and a table aims at one; set goal_order to any, or "
        "heuristic to straight-line or zero";
  } else if (settings.heuristic == "straight-line" && graph.places.empty() &&
             !has_straight_line_table(graph)) {
    fault =
        "has no straight lines to measure; give the nodes places in graph.nodes, or write a table";
  }
  if (!fault.empty()) {
    setup.refuse(errors, fault, "heuristic");
  }
  return fault.empty();
}

void check_weight(const worlds::Graph& graph, const SearchSetup& setup, Errors& errors) {
  const GraphSpace space(graph, setup.settings);
  const double most = worlds::max_graph_cost / trace::to_number(setup.settings.weight);
  for (Node node = 0; node < space.size(); ++node) {
    // Half of the range is left for other legs and for the way back to the start.
    if (2 * trace::to_number(std::max(space.estimate(node), space.estimate(node, Side::backward))) >
        most) {
      return setup.refuse(
          errors,
          fmt::format("has a weight that lifts the estimate for {} over 1,000,000,000; "
                      "lower it",
                      in_quotes(graph.names[node])),
          "weight");
    }
  }
}

void check_informed(const worlds::Graph& graph, const SearchSetup& setup, Errors& errors,
                    Notices& notices) {
  const Options& options = setup.entry.options;
  if (options.value("heuristic").is_map()) {
    read_estimates(graph, options.value("heuristic"), errors);
  }
  if (!check_heuristic_exists(graph, setup, errors)) {
    return;
  }
  if (!options.given("heuristic") && setup.settings.heuristic == "zero" && !graph.goals.empty()) {
    notices.note(fmt::format(
        "{}: h is 0, because the graph has neither places nor a table of estimates for its goal",
        setup.entry.id));
  }
  // A smaller change only makes up for costs that were rounded, and times always need one.
  if (const double scale = trace::to_number(GraphHeuristic(graph, setup.settings).scale());
      scale < 0.999 && graph.geography.unit != worlds::CostUnit::seconds) {
    notices.note(fmt::format("straight lines are multiplied by {}, so that they never overestimate",
                             short_number(scale, 9)));
  }
  if (setup.settings.weight > unit_cost) {
    check_weight(graph, setup, errors);
  }
}

}  // namespace

std::string_view default_heuristic(const worlds::Graph& graph) {
  if (graph.goals.empty()) {
    return "zero";
  }
  if (!graph.heuristic.empty() && !is_tour(graph.goals, graph.goal_order)) {
    return has_straight_line_table(graph) ? "straight-line" : "table";
  }
  return graph.places.empty() ? "zero" : "straight-line";
}

std::vector<Cost> read_estimates(const worlds::Graph& graph, const Value& table, Errors& errors) {
  std::vector<Cost> estimates(graph.names.size(), unknown_cost);
  bool named_rightly = true;
  for (const Member& member : table.members) {
    const std::optional<double> number = parse_number(member.value.text);
    const std::optional<Cost> cost =
        number && *number >= 0 ? worlds::graph_cost(*number) : std::nullopt;
    if (!cost) {
      errors.add(member.where,
                 fmt::format("the estimate for {} must be a number from 0 to 2,000,000,000",
                             in_quotes(member.key)));
    }
    try {
      estimates[graph.node(member.key, member.where, "in the heuristic,")] = cost.value_or(0);
    } catch (const InputError& error) {
      errors.add(error);
      named_rightly = false;
    }
  }
  // A misspelt name is the likely reason why another is missing.
  if (const auto first = std::ranges::find(estimates, unknown_cost);
      first != estimates.end() && named_rightly) {
    const std::int64_t others = std::ranges::count(estimates, unknown_cost) - 1;
    errors.add(table.where, fmt::format("the heuristic lacks {}{}; give an estimate for every node",
                                        in_quotes(graph.names[first - estimates.begin()]),
                                        others > 0 ? " and " + counted(others, "other node") : ""));
  }
  return estimates;
}

const worlds::GraphEdge* negative_edge(const worlds::Graph& graph) {
  const auto found = std::ranges::find_if(
      graph.edges, [](const worlds::GraphEdge& edge) { return edge.cost < 0; });
  return found == graph.edges.end() ? nullptr : &*found;
}

void check_graph_order(const Value& order, Errors& errors) {
  if (const std::string word = lower(trim(order.text)); word != "name" && word != "listed") {
    errors.add(order.where, "on a graph, order must be name or listed");
  }
}

void check_on_graph(const trace::World& world, const SearchSetup& setup, Errors& errors,
                    Notices& notices) {
  const worlds::Graph& graph = worlds::graph_of(world);
  check_costs(graph, setup, errors);
  if (setup.entry.options.takes("heuristic")) {
    check_informed(graph, setup, errors, notices);
  }
  if (setup.settings.coin_factor != unit_cost) {
    setup.refuse(errors, "has greed, but a graph has no coins; leave greed out", "greed");
  }
  if (setup.algorithm.deepening && setup.settings.prune == Prune::reached) {
    setup.refuse(errors, "remembers only its path on a graph; set its prune to cycles or none",
                 "prune");
  }
  if (setup.settings.test_on_push && setup.algorithm.shortest && !setup.algorithm.ignores_costs) {
    notices.warn(fmt::format(
        "{}: goal_test: push takes the first way to the goal, which may not be the cheapest",
        setup.entry.id));
  }
}

}  // namespace pathreel::search
