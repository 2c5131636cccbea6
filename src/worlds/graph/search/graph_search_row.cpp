#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "search/core/run_builder.hpp"
#include "worlds/graph/search/graph_checks.hpp"
#include "worlds/graph/search/graph_drawn_ends.hpp"
#include "worlds/graph/search/graph_rules.hpp"
#include "worlds/graph/search/true_costs.hpp"
#include "worlds/search/goal_rounds.hpp"
#include "worlds/search/tour.hpp"
#include "worlds/world_search.hpp"

namespace pathreel::search {
namespace {

constexpr auto graph_heuristics = std::to_array<worlds::HeuristicInfo>({
    {"table", "table", "The graph's own estimates; or write yours, as in {S: 2, A: 1, G: 0}"},
    {"straight-line", "straight line",
     "From the nodes' places, scaled down if it would overestimate"},
    {"zero", "h = 0", "the same"},
});

/// No picture or worksheet lists the estimates of a larger graph.
constexpr std::size_t max_listed_estimates = 10'000;
/// Bellman-Ford may take a step for each node in each of as many passes.
constexpr std::int64_t default_passes_budget = 500'000'000;

Value graph_lineup() {
  return Value::list({Value::string("bfs"), Value::string("dfs"), Value::string("dijkstra"),
                      Value::string("astar")});
}

Settings graph_settings(const trace::World& world, const Entry& entry, const Algorithm& algorithm) {
  const worlds::Graph& graph = worlds::graph_of(world);
  const Options& options = entry.options;
  const bool in_passes = algorithm.takes_negative_costs;
  const bool searches_again = in_passes || is_tour(graph.goals, graph.goal_order);
  Settings settings;
  settings.order = {options.given("order") ? lower(trim(options.text("order"))) : "name"};
  settings.heuristic = options.takes("heuristic") ? default_heuristic(graph) : "zero";
  settings.budget = in_passes ? default_passes_budget : no_limit;
  if (algorithm.deepening) {
    settings.prune = Prune::cycles;
    settings.record = default_record;
  } else if (searches_again) {
    settings.record = std::max<std::int64_t>(default_journey_record, std::ssize(graph.names));
  }
  settings.recursive = options.takes("recursive") && !options.given("mark");
  settings.has_goal = !graph.goals.empty();
  settings.records_discards = options.takes("reopen");
  if (options.given("heuristic") && options.value("heuristic").is_map()) {
    Errors told_by_the_check;
    settings.estimates = read_estimates(graph, options.value("heuristic"), told_by_the_check);
  }
  return settings;
}

void describe_graph_costs(const trace::World& world, const SearchSetup& setup,
                          trace::Method& method) {
  const worlds::Graph& graph = worlds::graph_of(world);
  if (!setup.entry.options.takes("heuristic")) {
    return;
  }
  const GraphSpace space(graph, setup.settings);
  method.heuristic_scale = space.heuristic().scale();
  method.estimates.clear();
  if (space.size() <= max_listed_estimates && !is_tour(graph.goals, graph.goal_order)) {
    for (Node node = 0; node < space.size(); ++node) {
      method.estimates.push_back(space.estimate(node));
    }
  }
}

/// `goals` are in visiting order.
trace::Run run_graph_entry(const worlds::Graph& graph, std::span<const Node> goals,
                           const SearchSetup& setup, const RunSettings& settings) {
  RunBuilder builder(setup);
  const bool in_legs = is_tour(goals, graph.goal_order);
  if (settings.record) {
    Pseudocode code = builder.describe();
    if (in_legs) {
      write_tour(code);
    }
    builder.record(std::move(code), 3 * graph.names.size());
  }
  if (goals.empty()) {
    builder.counters.distances.assign(graph.names.size(), infinite_cost);
  }
  GraphSpace space(graph, setup.settings);
  trace::Result& result = builder.run.result;
  builder.carry_out([&] {
    SearchRequest request{setup.settings, builder.counters, &space};
    if (in_legs) {
      return tour(setup.algorithm, request, space, goals, result.path);
    }
    result.path = setup.algorithm.search(request);
    return !result.path.empty();
  });
  graph.price_path(result, /*any_angle=*/false);
  if (settings.judge && setup.entry.options.takes("heuristic") && negative_edge(graph) == nullptr) {
    result.heuristic_check = check_heuristic(graph, space);
  }
  return std::move(builder.run);
}

std::vector<Node> graph_visiting_order(const worlds::Graph& graph) {
  const auto costs_from = [&](Node source, std::span<const Node> targets, std::size_t /*enough*/) {
    const std::vector<Cost> all = true_costs(graph, graph.out, {&source, 1});
    std::vector<Cost> costs;
    for (const Node target : targets) {
      costs.push_back(all[target]);
    }
    return costs;
  };
  return visiting_order(graph.start, graph.goals, graph.goal_order, costs_from);
}

/// From a separate search; with negative costs, from a run that is sure to have found it.
std::optional<double> cheapest_cost(const worlds::Graph& graph, std::span<const SearchSetup> lineup,
                                    std::span<const trace::Run> runs) {
  if (negative_edge(graph) != nullptr) {
    for (std::size_t index = 0; index < runs.size(); ++index) {
      if (lineup[index].algorithm.takes_negative_costs && runs[index].result.found()) {
        return runs[index].result.cost;
      }
    }
    return std::nullopt;
  }
  const std::vector<Cost> costs = true_costs(graph, graph.out, {&graph.start, 1});
  return trace::to_number(
      costs[std::ranges::min(graph.goals, {}, [&](Node goal) { return costs[goal]; })]);
}

std::vector<trace::Run> run_on_graph(const trace::World& world, std::span<const SearchSetup> lineup,
                                     const RunSettings& settings) {
  const worlds::Graph& graph = worlds::graph_of(world);
  const std::vector<Node> goals = graph_visiting_order(graph);
  std::vector<trace::Run> runs(lineup.size());
  parallel_for(runs.size(), settings.threads, [&](std::size_t index) {
    runs[index] = run_graph_entry(graph, goals, lineup[index], settings);
  });
  if (settings.judge && !goals.empty() && !is_tour(goals, graph.goal_order)) {
    const std::optional<double> best = cheapest_cost(graph, lineup, runs);
    for (trace::Run& run : runs) {
      judge_cost(run.result, best);
    }
  }
  return runs;
}

std::uint64_t graph_memory(const trace::World& world, std::size_t entries) {
  constexpr std::uint64_t bytes_per_node = 110;
  constexpr std::uint64_t bytes_per_edge = 40;
  const worlds::Graph& graph = worlds::graph_of(world);
  return (bytes_per_node * graph.names.size() + bytes_per_edge * graph.edges.size()) * entries;
}

std::string strict_only_on_graph(const trace::World& world, const SearchSetup& /*setup*/) {
  const worlds::Graph& graph = worlds::graph_of(world);
  return is_tour(graph.goals, graph.goal_order) ? "a search with several goals" : "";
}

std::unique_ptr<MoveRules> graph_rules(const trace::World& world, const Settings& settings,
                                       const trace::Run& /*run*/) {
  return std::make_unique<GraphRules>(worlds::graph_of(world), settings);
}

}  // namespace

}  // namespace pathreel::search

namespace pathreel::worlds {

extern const WorldSearch graph_search{
    .heuristics = search::graph_heuristics,
    .default_lineup = search::graph_lineup,
    .check_order = search::check_graph_order,
    .base_settings = search::graph_settings,
    .check = search::check_on_graph,
    .describe_costs = search::describe_graph_costs,
    .run = search::run_on_graph,
    .memory_needed = search::graph_memory,
    .needs_strict_marking = search::strict_only_on_graph,
    .move_rules = search::graph_rules,
    .with_drawn_ends = graph_with_drawn_ends,
};

}  // namespace pathreel::worlds
