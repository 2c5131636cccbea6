#include "worlds/graph/records/graph_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/json.hpp"
#include "trace/file/event_line.hpp"
#include "trace/file/line_writer.hpp"
#include "trace/file/run_writer.hpp"
#include "trace/names.hpp"
#include "worlds/graph/graph_builder.hpp"

namespace pathreel::worlds {
namespace {

using trace::file::compact_list;
using trace::file::compact_object;

/// With the fewest digits that read back as the same numbers.
std::string point_record_json(const GraphPoint& point) {
  return fmt::format("[{},{}]", point.x, point.y);
}

std::string points_record_json(const std::vector<GraphPoint>& points) {
  return compact_list(points, point_record_json);
}

std::string node_record_json(const Graph& graph, std::size_t node) {
  if (graph.places.empty() && graph.heuristic.empty()) {
    return json_string(graph.names[node]);
  }
  JsonObject object = compact_object();
  object.text("name", graph.names[node]);
  if (!graph.places.empty()) {
    object.raw("place", point_record_json(graph.places[node]));
  }
  if (!graph.heuristic.empty()) {
    object.raw("h", trace::exact_text(graph.heuristic[node]));
  }
  return object.str();
}

std::string edge_record_json(const Graph& graph, std::size_t index) {
  const GraphEdge& edge = graph.edges[index];
  const std::vector<Road>& roads = graph.geography.roads;
  JsonList parts(JsonSpacing::compact);
  parts.raw(json_string(graph.names[edge.from]))
      .raw(json_string(graph.names[edge.to]))
      .raw(trace::exact_text(edge.cost));
  if (edge.both_ways || !roads.empty()) {
    parts.raw(edge.both_ways ? "true" : "false");
  }
  if (!roads.empty()) {
    JsonObject road = compact_object();
    road.text("kind", trace::name_in(road_kind_names, roads[index].kind));
    trace::file::add_text(road, "name", roads[index].name);
    if (!roads[index].bends.empty()) {
      road.raw("bends", points_record_json(roads[index].bends));
    }
    parts.raw(road.str());
  }
  return parts.str();
}

/// Writes so many items in records of a few each.
void write_graph_items(const Graph& graph, std::string_view key, std::size_t count,
                       std::string (*item_json)(const Graph&, std::size_t),
                       trace::file::LineWriter& lines) {
  for (std::size_t first = 0; first < count; first += trace::file::nodes_a_line) {
    JsonList items(JsonSpacing::compact);
    for (std::size_t at = first; at < std::min(count, first + trace::file::nodes_a_line); ++at) {
      items.raw(item_json(graph, at));
    }
    lines.write_record(key, items.str());
  }
}

}  // namespace

void GraphWriter::write_world(trace::file::LineWriter& lines) const {
  const Graph& graph = *graph_;
  JsonObject head = compact_object();
  head.raw("start", json(graph.start))
      .raw("goals", trace::file::nodes_json(*this, graph.goals))
      .text("goal_order", trace::name_in(goal_order_names, graph.goal_order));
  trace::file::add_flag(head, "geographic", graph.geographic);
  trace::file::add_text(head, "generator", graph.generator);
  trace::file::add_text(head, "title", graph.title);
  if (graph.geography.unit != CostUnit::none) {
    head.text("unit", trace::name_in(cost_unit_names, graph.geography.unit));
  }
  if (graph.geography.travel != Travel::unknown) {
    head.text("travel", trace::name_in(travel_names, graph.geography.travel));
  }
  trace::file::add_text(head, "credit", graph.geography.credit);
  lines.write_record("graph", head.str());

  write_graph_items(graph, "graph_nodes", graph.names.size(), node_record_json, lines);
  write_graph_items(graph, "graph_edges", graph.edges.size(), edge_record_json, lines);
  for (const Water& water : graph.geography.water) {
    JsonObject record = compact_object();
    record.raw("graph_water", compact_list(water.lines, points_record_json));
    trace::file::add_flag(record, "area", water.is_area);
    lines.write(record.str());
  }
}

/// JSON spells a byte with six at most.
std::size_t GraphWriter::room() const { return 6 * max_node_name_bytes + 2; }

char* GraphWriter::put(char* out, trace::Node node) const {
  return std::ranges::copy(json_string(graph_->names[node]), out).out;
}

void GraphWriter::write_events(const trace::Run& run, trace::file::EventWriter& events,
                               trace::file::LineWriter& /*lines*/) const {
  for (const trace::Event& event : run.events) {
    events.write_in_full(event);
  }
}

}  // namespace pathreel::worlds
