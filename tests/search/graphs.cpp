#include "graphs.hpp"

#include <utility>

#include "base/text.hpp"
#include "runs.hpp"
#include "worlds/graph/graph_builder.hpp"

namespace pathreel::test {

worlds::Graph lettered(std::string_view edges, std::string_view goals) {
  worlds::GraphBuilder builder;
  for (const std::string_view edge : split_words(edges)) {
    const trace::Node from = builder.node(edge.substr(0, 1));
    const trace::Node to = builder.node(edge.substr(2, 1));
    const double cost = parse_number(edge.substr(4)).value_or(1);
    builder.add({from, to, worlds::graph_cost(cost).value_or(0), edge[1] == '-'});
  }
  worlds::Graph graph = std::move(builder).finish();
  for (const std::string_view goal : split_words(goals)) {
    graph.goals.push_back(graph.node(goal));
  }
  return graph;
}

trace::Run run_with_table(std::string_view entry, std::string_view table,
                          const trace::World& world) {
  Value mapping = keys(entry);
  mapping.set("heuristic", keys(table));
  Errors errors;
  const std::vector<search::Entry> entries = search::read_lineup(mapping, {}, errors);
  errors.throw_if_any();
  Notices notices;
  search::check_lineup(entries, world, notices);
  return std::move(search::run_lineup(entries, world, {}).front());
}

}  // namespace pathreel::test
