#include "worlds/graph/graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "trace/names.hpp"
#include "trace/trace.hpp"
#include "worlds/graph/node_names.hpp"

namespace pathreel::worlds {
namespace {

std::string arc_phrase(const GraphArc* arc) {
  return arc == nullptr ? "is missing" : "costs " + trace::exact_text(arc->cost);
}

/// The first move of `one` that `other` lacks, or has at another cost.
std::optional<GraphPart> first_unshared_arc(const Graph& one, const Graph& other) {
  for (trace::Node from = 0; from < one.names.size(); ++from) {
    for (const GraphArc& arc : one.out[from]) {
      const GraphArc* twin = other.arc(from, arc.node);
      if (twin == nullptr || twin->cost != arc.cost) {
        return GraphPart{from, arc.node};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<trace::Node> Graph::find(std::string_view name) const {
  const auto found = std::lower_bound(names.begin(), names.end(), name, name_before);
  if (found == names.end() || *found != name) {
    return std::nullopt;
  }
  return static_cast<trace::Node>(found - names.begin());
}

trace::Node Graph::node(std::string_view name, const Location& where, std::string_view role) const {
  if (const std::optional<trace::Node> found = find(name)) {
    return *found;
  }
  throw InputError(where, unknown_node_message(role, name, names));
}

const GraphArc* Graph::arc(trace::Node from, trace::Node to) const {
  const std::span<const GraphArc> arcs = out[from];
  const auto found = std::ranges::lower_bound(arcs, to, {}, &GraphArc::node);
  return found == arcs.end() || found->node != to ? nullptr : &*found;
}

bool Graph::directed() const { return !std::ranges::all_of(edges, &GraphEdge::both_ways); }

std::string Graph::edge_text(const GraphEdge& edge) const {
  return fmt::format("{} {} {}", names[edge.from], edge.both_ways ? "--" : "->", names[edge.to]);
}

bool Graph::equals(const trace::World& other) const {
  const auto fields = [](const Graph& g) {
    return std::tie(g.names, g.edges, g.places, g.geographic, g.heuristic, g.start, g.goals,
                    g.goal_order, g.generator, g.title, g.geography);
  };
  return as_graph(other) != nullptr && fields(*this) == fields(graph_of(other));
}

std::optional<std::string> Graph::difference(const trace::World& world) const {
  const Graph& other = graph_of(world);
  for (const auto& [has, lacks] : {std::pair{this, &other}, std::pair{&other, this}}) {
    for (const std::string& name : has->names) {
      if (!lacks->find(name)) {
        return fmt::format("only one has the node {}", in_quotes(name));
      }
    }
  }
  for (const auto& [one, another] : {std::pair{this, &other}, std::pair{&other, this}}) {
    if (const std::optional<GraphPart> move = first_unshared_arc(*one, *another)) {
      return trace::contrast("the edge " + edge_text({move->node, move->to}),
                             arc_phrase(arc(move->node, move->to)),
                             arc_phrase(other.arc(move->node, move->to)));
    }
  }
  if (start != other.start) {
    return trace::contrast("the start is", names[start], names[other.start]);
  }
  if (goals.size() <= 1 && other.goals.size() <= 1 && goals != other.goals) {
    const auto goal = [](const Graph& g) { return g.goals.empty() ? "none" : g.names[g.goals[0]]; };
    return trace::contrast("the goal is", goal(*this), goal(other));
  }
  if (goals != other.goals || (goals.size() > 1 && goal_order != other.goal_order)) {
    return "the goals or their order differ";
  }
  return std::nullopt;
}

trace::SharedWorld Graph::without_generator() const {
  Graph plain = *this;
  plain.generator.clear();
  return trace::share(std::move(plain));
}

trace::WorldTraits Graph::traits() const {
  trace::WorldTraits traits{.is_map = true, .has_costs = true, .generator = generator};
  traits.negative_costs = has_negative_cost;
  traits.credit = geography.credit;
  traits.nearest_first = goal_order == GoalOrder::nearest && goals.size() > 1;
  if (geography.unit != CostUnit::none) {
    traits.cost_unit = cost_unit_names.at(static_cast<std::size_t>(geography.unit));
  }
  return traits;
}

std::optional<std::vector<trace::NextNode>> Graph::next_nodes(const trace::Run& /*run*/,
                                                              trace::Node node) const {
  std::vector<trace::NextNode> next;
  for (const GraphArc& arc : out[node]) {
    next.push_back({arc.node, arc.cost});
  }
  return next;
}

std::optional<trace::StreetAddress> Graph::address(trace::Node node) const {
  if (geography.roads.empty()) {
    return std::nullopt;
  }
  // Where no street has a name, a short breadth-first search finds one that has.
  constexpr std::size_t most_searched = 40;
  trace::StreetAddress found;
  std::vector<trace::Node> queue{node};
  for (std::size_t next = 0; next < queue.size() && found.streets.empty(); ++next) {
    found.nearby = next > 0;
    for (const std::span<const GraphArc> arcs : {out[queue[next]], in[queue[next]]}) {
      for (const GraphArc& arc : arcs) {
        const std::string& street = geography.roads[arc.edge].name;
        if (!street.empty() && std::ranges::count(found.streets, street) == 0 &&
            found.streets.size() < (found.nearby ? 1U : 2U)) {
          found.streets.push_back(street);
        }
        if (queue.size() < most_searched && std::ranges::count(queue, arc.node) == 0) {
          queue.push_back(arc.node);
        }
      }
    }
  }
  return found;
}

std::string Graph::summary() const {
  if (!title.empty()) {
    return title;
  }
  const std::string_view noun = generator == "tree"     ? "tree"
                                : generator == "planar" ? "planar graph"
                                                        : "graph";
  return fmt::format("{} of {}", noun, counted(std::ssize(names), "node"));
}

std::size_t Graph::node_count(const trace::Run& /*run*/) const { return names.size(); }

std::string Graph::node_text(const trace::Run& /*run*/, trace::Node node) const {
  return names[node];
}

PlaceName Graph::resolve_highlight(const PlaceName& typed, const Location& where) const {
  const std::string* text = std::get_if<std::string>(&typed);
  if (text == nullptr) {
    throw InputError(where, fmt::format("a graph has no cells to highlight; name a node, such as "
                                        "{}, or an edge, as in 'A -> B'",
                                        in_quotes(names[start])));
  }
  if (part_named(*this, *text)) {
    return typed;
  }
  const EdgeName ends = split_edge_name(*text).value_or(EdgeName{*text, *text});
  const trace::Node from = node(ends.from, where, "the highlight");
  const trace::Node to = node(ends.to, where, "the highlight");
  throw InputError(where, fmt::format("no edge leads from {} to {}; highlight an edge of the graph",
                                      in_quotes(names[from]), in_quotes(names[to])));
}

bool Graph::is_goal(const trace::Run& /*run*/, trace::Node node) const {
  return std::ranges::find(goals, node) != goals.end();
}

void Graph::price_path(trace::Result& result, bool /*any_angle*/) const {
  if (result.path.empty()) {
    return;
  }
  // Someone else's path may go round and round, so its whole part is summed where it cannot wrap.
  double whole = 0;
  trace::Cost part = 0;
  for (std::size_t index = 1; index < result.path.size(); ++index) {
    if (const GraphArc* move = arc(result.path[index - 1], result.path[index])) {
      const trace::Cost units = move->cost / trace::unit_cost;
      whole += static_cast<double>(units);
      part += move->cost % trace::unit_cost;
    }
  }
  constexpr auto unit = static_cast<double>(trace::unit_cost);
  result.moves = std::ssize(result.path) - 1;
  result.cost = (whole * unit + static_cast<double>(part)) / unit;
}

std::optional<GraphPart> part_named(const Graph& graph, std::string_view text) {
  if (const std::optional<trace::Node> node = graph.find(text)) {
    return GraphPart{*node};
  }
  const std::optional<EdgeName> ends = split_edge_name(text);
  const std::optional<trace::Node> from = ends ? graph.find(ends->from) : std::nullopt;
  const std::optional<trace::Node> to = ends ? graph.find(ends->to) : std::nullopt;
  if (!ends || !from || !to) {
    return std::nullopt;
  }
  if (graph.arc(*from, *to) != nullptr) {
    return GraphPart{*from, *to};
  }
  if (ends->both_ways && graph.arc(*to, *from) != nullptr) {
    return GraphPart{*to, *from};
  }
  return std::nullopt;
}

}  // namespace pathreel::worlds
