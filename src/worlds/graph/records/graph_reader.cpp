#include "worlds/graph/records/graph_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "trace/file/fault.hpp"
#include "trace/file/field.hpp"

namespace pathreel::worlds {
namespace {

using trace::file::Fault;
using trace::file::Field;

/// The builder's errors have no place, and a Fault gets that of the line being read.
template <class Work>
auto with_faults(const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw Fault(error.diagnostics().front().message);
  }
}

trace::Cost read_edge_cost_field(const Field& field) {
  const std::optional<trace::Cost> cost = graph_cost(field.number());
  if (!cost) {
    field.refuse(fmt::format("a number within ±{}", with_commas(std::llround(max_graph_cost))));
  }
  return *cost;
}

GraphPoint read_point_field(const Field& point) {
  const std::vector<Field> numbers = point.items();
  if (numbers.size() != 2) {
    point.refuse("places as [x, y]");
  }
  return {numbers[0].number(), numbers[1].number()};
}

std::vector<GraphPoint> read_points_field(const Field& list) {
  std::vector<GraphPoint> points;
  for (const Field& point : list.items()) {
    points.push_back(read_point_field(point));
  }
  return points;
}

/// Calls `visit` with each name and value of an object, if it is there.
template <class Visit>
void each_named_field(const Field& object, const Visit& visit) {
  if (object && !object.is_object()) {
    object.refuse("an object with a key for each node");
  }
  const Value value = object.copy();
  for (const Member& member : value.members) {
    visit(member.key, Field(&member.value, member.key));
  }
}

}  // namespace

trace::Node read_node_field(const Field& field, const Graph& graph) {
  if (field.scalar().empty()) {
    field.refuse("the name of a node");
  }
  return with_faults([&] { return graph.node(field.scalar()); });
}

GraphReader::GraphReader(const Field& head) : head_(head.copy()) {
  geography_.unit = head["unit"].choice<CostUnit>(cost_unit_names);
  geography_.travel = head["travel"].choice<Travel>(travel_names);
  geography_.credit = head["credit"].text();
  add_part("nodes", head);
  add_part("edges", head);
  with_faults([&] { add_exported_tables(head); });
}

void GraphReader::add_part(std::string_view key, const Field& record) {
  if (key == "graph_water") {
    Water& water = geography_.water.emplace_back();
    water.is_area = record["area"].flag();
    for (const Field& line : record[key].items()) {
      water.lines.push_back(read_points_field(line));
    }
    return;
  }
  for (const Field& item : record[key].items()) {
    with_faults([&] { key.ends_with("nodes") ? add_node(item) : add_edge(item); });
  }
}

trace::Node GraphReader::add_name(const Field& name) { return builder_.node(name.text()); }

void GraphReader::add_node(const Field& node) {
  if (!node.is_object()) {
    add_name(node);
    return;
  }
  const trace::Node number = add_name(node["name"]);
  if (node["place"]) {
    builder_.place(number, read_point_field(node["place"]));
  }
  if (node["h"]) {
    estimates_.emplace_back(node["name"].text(), read_edge_cost_field(node["h"]));
  }
}

void GraphReader::add_edge(const Field& edge) {
  const std::vector<Field> parts = edge.items();
  if (parts.size() < 2 || parts.size() > 5) {
    edge.refuse(R"(each edge as ["A", "B", 1], or as ["A", "B", 1, true] if it runs both ways)");
  }
  builder_.add({add_name(parts[0]), add_name(parts[1]),
                parts.size() > 2 ? read_edge_cost_field(parts[2]) : trace::unit_cost,
                parts.size() > 3 && parts[3].flag()});
  if (parts.size() > 4) {
    const Field& road = parts[4];
    geography_.roads.resize(builder_.edges().size());
    geography_.roads.back() = {read_points_field(road["bends"]), road["name"].text(),
                               road["kind"].choice<RoadKind>(road_kind_names)};
  }
}

/// So that a program can echo what `export --to json` gave it.
void GraphReader::add_exported_tables(const Field& head) {
  each_named_field(head["neighbours"], [&](const std::string& name, const Field& arcs) {
    const trace::Node from = builder_.node(name);
    each_named_field(arcs, [&](const std::string& to, const Field& cost) {
      builder_.add({from, builder_.node(to), read_edge_cost_field(cost), false});
    });
  });
  each_named_field(head["places"], [&](const std::string& name, const Field& point) {
    builder_.place(builder_.node(name), read_point_field(point));
  });
  each_named_field(head["heuristic"], [&](const std::string& name, const Field& estimate) {
    builder_.node(name);
    estimates_.emplace_back(name, read_edge_cost_field(estimate));
  });
}

void GraphReader::read_ends(Graph& graph) const {
  const Field head(&head_, "graph");
  graph.start = read_node_field(head["start"], graph);
  for (const Field& goal : head["goals"].items()) {
    graph.goals.push_back(read_node_field(goal, graph));
  }
  if (graph.goals.empty() && head["goal"]) {
    graph.goals = {read_node_field(head["goal"], graph)};
  }
  graph.goal_order = head["goal_order"].choice<GoalOrder>(goal_order_names);
  if (graph.goal_order == GoalOrder::best && graph.goals.size() > max_best_order_goals) {
    head["goal_order"].refuse(fmt::format("another for more than {} goals", max_best_order_goals));
  }
}

trace::SharedWorld GraphReader::finish() {
  Graph graph = with_faults([&] { return std::move(builder_).finish(); });
  read_ends(graph);
  const Field head(&head_, "graph");
  graph.geographic = head["geographic"].flag() && !graph.places.empty();
  graph.generator = head["generator"].text();
  graph.title = head["title"].text();
  graph.geography = std::move(geography_);
  if (!graph.geography.roads.empty()) {
    graph.geography.roads.resize(graph.edges.size());
  }
  if (!estimates_.empty()) {
    graph.heuristic.assign(graph.names.size(), trace::unknown_cost);
    for (const auto& [name, estimate] : estimates_) {
      graph.heuristic[graph.node(name)] = estimate;
    }
    if (std::ranges::min(graph.heuristic) < 0) {
      throw Fault("the graph's heuristic lacks a node or is negative; give each node 0 or more");
    }
  }
  return trace::share(std::move(graph));
}

}  // namespace pathreel::worlds
