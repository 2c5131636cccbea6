#include "worlds/graph/sources/typed_graph.hpp"
#include "trace/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "worlds/graph/node_names.hpp"
#include "worlds/world_source.hpp"

namespace pathreel::worlds {
namespace {

constexpr std::size_t max_written_items = 10'000;
constexpr std::string_view edge_advice = "write it as A -> B: 3, or as A -- B: 3 for both ways";

EdgeName read_edge_name(std::string_view text) {
  const std::optional<EdgeName> ends = split_edge_name(text);
  // Arrows such as <-> and --> would otherwise leave a part of themselves in a name.
  const bool odd_arrow =
      text.find("<-") != std::string_view::npos || text.find("-->") != std::string_view::npos ||
      text.find("->>") != std::string_view::npos || text.find("---") != std::string_view::npos;
  if (!ends || odd_arrow || ends->from.empty() || ends->to.empty()) {
    throw InputError(fmt::format("{} is not an edge; {}", in_quotes(text), edge_advice));
  }
  if (ends->to.find("->") != std::string_view::npos ||
      ends->to.find(" -- ") != std::string_view::npos) {
    throw InputError(
        fmt::format("{} has several arrows; give each edge a line of its own, with a "
                    "dash before it",
                    in_quotes(text)));
  }
  return *ends;
}

void add_typed_edge(GraphDraft& draft, std::string_view text, trace::Cost cost) {
  const EdgeName ends = read_edge_name(text);
  draft.builder.add(
      {draft.builder.node(ends.from), draft.builder.node(ends.to), cost, ends.both_ways});
}

/// An edge in quotes holds its cost in its text.
void add_edge_line(GraphDraft& draft, std::string_view text) {
  const std::size_t colon = text.rfind(':');
  const std::string_view tail = colon == std::string_view::npos ? "" : text.substr(colon + 1);
  if (tail.starts_with(' ')) {
    add_typed_edge(draft, text.substr(0, colon), read_graph_cost(trim(tail)));
  } else if (parse_number(tail)) {
    throw InputError("a cost needs a space after its colon; add one");
  } else {
    add_typed_edge(draft, text, trace::unit_cost);
  }
}

void add_edge_item(GraphDraft& draft, const Value& item) {
  if (item.is_scalar()) {
    add_edge_line(draft, item.text);
  } else if (item.members.empty()) {
    throw InputError(fmt::format("this is not an edge; {}", edge_advice));
  }
  for (const Member& member : item.members) {
    read_edge_name(member.key);
    const trace::Cost cost = placing_faults([&] { return member.value.where; },
                                            [&] { return read_graph_cost(member.value.text); });
    add_typed_edge(draft, member.key, cost);
  }
}

Value one_key_value(const std::string& key, Value value) {
  Value mapping = Value::map();
  mapping.set(key, std::move(value));
  return mapping;
}

Value typed_node_value(const Graph& graph, trace::Node node) {
  Value facts = Value::map();
  if (!graph.places.empty()) {
    facts.set(graph.geographic ? "lon" : "x",
              Value::plain(fmt::format("{}", graph.places[node].x)));
    facts.set(graph.geographic ? "lat" : "y",
              Value::plain(fmt::format("{}", graph.places[node].y)));
  }
  if (!graph.heuristic.empty()) {
    facts.set("h", Value::plain(trace::exact_text(graph.heuristic[node])));
  }
  return facts.members.empty() ? Value::string(graph.names[node])
                               : one_key_value(graph.names[node], std::move(facts));
}

/// Whether an edge that has this name at either end reads back as it was written.
bool can_be_typed(const std::string& name) {
  return trim(name) == name && name.find("--") == std::string::npos &&
         name.find("->") == std::string::npos && name.find("<-") == std::string::npos;
}

}  // namespace

GraphDraft read_typed_edges(const Value& edges, Errors& errors) {
  GraphDraft draft;
  if (edges.items.empty()) {
    errors.add(edges.where, "edges must be a list; give each a line such as '- A -> B: 3'");
  }
  for (const Value& item : edges.items) {
    gathering(errors, [&] {
      placing_faults([&] { return item.where; }, [&] { add_edge_item(draft, item); });
    });
  }
  return draft;
}

void warn_of_costs_in_names(const Value& edges, const Graph& graph, Notices& notices) {
  for (const Value& item : edges.items) {
    const std::optional<EdgeName> ends = split_edge_name(item.text);
    if (!ends || !graph.find(ends->to)) {
      continue;
    }
    const std::string_view stem = ends->to.substr(0, ends->to.find_last_not_of("0123456789.)") + 1);
    const std::string_view node = stem.substr(0, stem.find_last_not_of(" ,=(") + 1);
    if (node != stem && stem != ends->to && graph.find(node)) {
      notices.warn(
          fmt::format("{} on line {} is read as one name; a cost follows a colon, as in "
                      "A -> B: 3",
                      in_quotes(ends->to), item.where.line));
    }
  }
}

bool write_typed_graph(const Graph& graph, Value& mapping) {
  if (graph.edges.empty() || std::max(graph.edges.size(), graph.names.size()) > max_written_items ||
      graph.geography != Geography{} || !std::ranges::all_of(graph.names, can_be_typed)) {
    return false;
  }
  Value& edges = mapping.set("edges", Value::list());
  for (const GraphEdge& edge : graph.edges) {
    edges.items.push_back(
        one_key_value(graph.edge_text(edge), Value::plain(trace::exact_text(edge.cost))));
  }
  Value nodes = Value::list();
  for (trace::Node node = 0; node < graph.names.size(); ++node) {
    Value item = typed_node_value(graph, node);
    if (item.is_map() || (graph.out[node].empty() && graph.in[node].empty())) {
      nodes.items.push_back(std::move(item));
    }
  }
  if (!nodes.items.empty()) {
    mapping.set("nodes", std::move(nodes));
  }
  return true;
}

}  // namespace pathreel::worlds
