#include "views/graph/graph_words.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/graph/layout/shown_graph.hpp"
#include "views/graph/roads/road_words.hpp"

namespace pathreel::paint::graphs {
namespace {

/// A name for a table. One that is too long loses its middle, since names often differ at an end.
std::string short_name(const std::string& whole) {
  constexpr std::size_t head = 13;
  constexpr std::size_t tail = 6;
  std::string name = one_line(whole);
  const std::size_t count = count_characters(name);
  if (count <= head + tail + 1) {
    return name;
  }
  return std::string(first_characters(name, head)) + "…" +
         name.substr(first_characters(name, count - tail).size());
}

/// In a monospaced font. Characters from U+3000 on may take two columns.
std::size_t columns_taken(const std::string& text) {
  return count_characters(text) +
         static_cast<std::size_t>(std::ranges::count_if(
             text, [](char byte) { return static_cast<unsigned char>(byte) >= 0xE3; }));
}

std::string skipping_rule(const trace::Method& method) {
  if (method.prune == trace::Prune::reached) {
    return "";
  }
  return phrase(method.prune == trace::Prune::none ? "graph.rule.no_skips"
                                                   : "graph.rule.no_cycles");
}

std::string move_cost_rule(const worlds::Graph& graph, const trace::Method& method) {
  if (method.counts_moves) {
    return phrase("graph.rule.depth");
  }
  return phrase(is_weighted(graph) ? "graph.rule.cost" : "graph.rule.unit_cost");
}

}  // namespace

std::string describe_graph(const SceneContext& context) {
  const worlds::Graph& graph = worlds::graph_of(panel_world(context, 0));
  if (graph.geography.unit != worlds::CostUnit::none) {
    return describe_roads(graph);
  }
  std::string text = graph.title.empty() ? "" : translated(graph.title, "graph.title.") + " · ";
  text += phrase("graph.size", {{"nodes", graph.names.size()}, {"edges", graph.edges.size()}});
  if (!graph.generator.empty()) {
    text += " · " + phrase("grid.seed", {{"seed", std::to_string(context.scene.seed)}});
  }
  if (graph.goals.size() > 1) {
    text += " · " + phrase(graph.traits().nearest_first ? "grid.goals_nearest_first" : "grid.goals",
                           {{"count", graph.goals.size()}});
  }
  return text;
}

std::vector<NodeColumn> graph_columns(const trace::World& world, const trace::Run& /*run*/) {
  const worlds::Graph& graph = worlds::graph_of(world);
  if (!graph.geography.roads.empty()) {
    return {street_column(graph)};
  }
  std::size_t widest = 1;
  for (const std::string& name : graph.names) {
    widest = name.size() > widest ? std::max(widest, columns_taken(short_name(name))) : widest;
  }
  return {{phrase("graph.column"), std::string(widest, '0'), 0,
           [&graph](trace::Node node) { return short_name(graph.names[node]); }}};
}

std::string written_graph_node(const trace::World& world, const trace::Run& /*run*/,
                               trace::Node node, const std::string& value) {
  // Brackets keep a value apart from a name that is a number.
  return one_line(world.node_name(node)) + (value.empty() ? "" : " (" + value + ")");
}

std::string graph_ends(const trace::World& world) {
  const worlds::Graph& graph = worlds::graph_of(world);
  const std::string start = one_line(graph.names[graph.start]);
  std::vector<std::string> goals;
  goals.reserve(graph.goals.size());
  for (const trace::Node goal : graph.goals) {
    goals.push_back(one_line(graph.names[goal]));
  }
  if (goals.empty()) {
    return phrase("graph.ends.none", {{"start", start}});
  }
  return goals.size() == 1
             ? phrase("grid.ends", {{"start", start}, {"goal", goals.front()}})
             : phrase("graph.ends.several", {{"start", start}, {"goals", all_of_list(goals)}});
}

std::vector<std::string> graph_rules(const trace::World& world, const trace::Method& method) {
  const worlds::Graph& graph = worlds::graph_of(world);
  const bool listed = method.neighbour_order == std::vector<std::string>{"listed"};
  return {move_cost_rule(graph, method),
          graph.directed() ? phrase("graph.rule.arrows") : "",
          method.in_passes ? phrase("graph.rule.passes") : "",
          skipping_rule(method),
          method.limit ? phrase("graph.rule.limit", {{"count", *method.limit}}) : "",
          method.neighbour_order.empty()
              ? ""
              : phrase(listed ? "graph.rule.listed_order" : "graph.rule.name_order"),
          method.heuristic.empty() ? "" : phrase("graph.rule.h")};
}

std::string graph_part_sentence(const trace::World& world) {
  return phrase("graph.part", {{"count", worlds::graph_of(world).names.size()}});
}

}  // namespace pathreel::paint::graphs
