#include <fmt/format.h>

#include "base/text.hpp"
#include "trace/names.hpp"
#include "worlds/graph/graph.hpp"
#include "worlds/world_exports.hpp"

namespace pathreel::worlds {
namespace {

std::string exported_names(const trace::World& world, std::span<const trace::Node> nodes) {
  return json_list(nodes, [&](trace::Node node) { return json_string(world.node_name(node)); });
}

void add_named_ends(const Graph& graph, JsonObject& json) {
  json.text("start", graph.names[graph.start])
      .raw("goal", graph.goals.empty() ? "null" : json_string(graph.names[graph.goals.back()]));
  if (graph.goals.size() > 1) {
    json.raw("goals", exported_names(graph, graph.goals))
        .text("goal_order", trace::name_in(goal_order_names, graph.goal_order));
  }
}

void add_graph_ends(const trace::World& world, JsonObject& json) {
  const Graph& graph = graph_of(world);
  add_named_ends(graph, json);
  json.integer("nodes", std::ssize(graph.names)).integer("edges", std::ssize(graph.edges));
}

template <class NodeJson>
std::string object_by_name(const Graph& graph, const NodeJson& node_json) {
  JsonObject object;
  for (trace::Node node = 0; node < graph.names.size(); ++node) {
    object.raw(graph.names[node], node_json(node));
  }
  return object.str();
}

std::string exported_graph(const trace::World& world) {
  const Graph& graph = graph_of(world);
  JsonObject json;
  add_named_ends(graph, json);
  json.raw("neighbours", object_by_name(graph, [&](trace::Node node) {
             JsonObject costs;
             for (const GraphArc& arc : graph.out[node]) {
               costs.raw(graph.names[arc.node], trace::exact_text(arc.cost));
             }
             return costs.str();
           }));
  if (!graph.heuristic.empty()) {
    json.raw("heuristic", object_by_name(graph, [&](trace::Node node) {
               return trace::exact_text(graph.heuristic[node]);
             }));
  }
  if (!graph.places.empty()) {
    json.raw("places", object_by_name(graph, [&](trace::Node node) {
               return fmt::format("[{}, {}]", graph.places[node].x, graph.places[node].y);
             }));
    json.flag("geographic", graph.geographic);
  }
  if (!graph.geography.credit.empty()) {
    json.text("credit", graph.geography.credit);
  }
  return json.str();
}

std::string refuse_graph_map(const trace::World& /*world*/, Notices& /*notices*/) {
  throw InputError("a graph has no map of cells; export it to json or scenario");
}

std::string edge_lines(const trace::World& world) {
  const Graph& graph = graph_of(world);
  std::string text;
  for (const GraphEdge& edge : graph.edges) {
    text += fmt::format("{}: {}\n", graph.edge_text(edge), trace::exact_text(edge.cost));
  }
  return printable(text);
}

std::string named_path_line(const trace::World& world, std::span<const trace::Node> path) {
  std::string text;
  for (const trace::Node node : path) {
    append_part(text, " -> ", world.node_name(node));
  }
  return path.empty() ? "" : printable(text) + '\n';
}

}  // namespace

extern const WorldExports graph_exports{
    .json = exported_graph,
    .map = refuse_graph_map,
    .text = edge_lines,
    .path_text = named_path_line,
    .add_ends = add_graph_ends,
    .path_json = exported_names,
    .step_columns = [](const trace::World& /*world*/, const trace::Run& /*run*/,
                       const trace::Event& /*expansion*/) { return std::string(",,,,"); },
    .posthoc = {.views = "",
                .add_scenery = [](const trace::World& /*world*/, JsonObject& /*event*/) {},
                .node_id = [](const trace::World& world, const trace::Run& /*run*/,
                              trace::Node node) { return json_string(world.node_name(node)); }},
};

}  // namespace pathreel::worlds
