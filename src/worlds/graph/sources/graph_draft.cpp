#include "worlds/graph/sources/graph_draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "worlds/graph/node_names.hpp"

namespace pathreel::worlds {
namespace {

constexpr double max_coordinate = 1e12;

/// The text as a number. `what` begins the message if it is none: "the cost".
double read_graph_number(std::string_view text, std::string_view what) {
  if (const std::optional<double> number = parse_number(trim(text))) {
    return *number;
  }
  throw InputError(
      trim(text).empty()
          ? fmt::format("{} is missing; give a number", what)
          : fmt::format("{} {} is not a number; write it as 1250 or 2.5", what, in_quotes(text)));
}

/// From `x` and `y`, or from a `pos` as Graphviz and NetworkX write it: "1.5,2" or "1.5,2!".
std::optional<GraphPoint> plain_place(const GraphAttributes& attributes) {
  const std::string* x = find_attribute(attributes, "x");
  const std::string* y = find_attribute(attributes, "y");
  if (x != nullptr && y != nullptr) {
    return read_graph_place(*x, *y);
  }
  const std::string* pos = find_attribute(attributes, "pos");
  if (pos == nullptr) {
    return std::nullopt;
  }
  const auto parts = split(std::string_view(*pos).substr(0, pos->find('!')), ',');
  if (parts.size() < 2) {
    throw InputError(fmt::format("the place {} is not two numbers; give x and y", in_quotes(*pos)));
  }
  return read_graph_place(parts[0], parts[1]);
}

void check_on_earth(const Graph& graph) {
  for (std::size_t node = 0; node < graph.places.size(); ++node) {
    const GraphPoint& place = graph.places[node];
    if (std::abs(place.x) > 180 || std::abs(place.y) > 90) {
      throw InputError(
          fmt::format("the node {} has the latitude {} and the longitude {}; give degrees, within "
                      "±90 and ±180",
                      in_quotes(graph.names[node]), place.y, place.x));
    }
  }
}

/// `a` beside `A` is usual, but `arad` beside `Arad` is more likely a slip. They sort side by side.
void warn_of_twin_names(const Graph& graph, Notices& notices) {
  const auto twins = std::ranges::adjacent_find(graph.names, [](const auto& a, const auto& b) {
    return a.size() > 2 && a.size() == b.size() && lower(a) == lower(b);
  });
  if (twins != graph.names.end()) {
    notices.warn(fmt::format("{} and {} are two nodes; spell them alike if they are one",
                             in_quotes(twins[0]), in_quotes(twins[1])));
  }
}

}  // namespace

const std::string* find_attribute(const GraphAttributes& attributes, std::string_view names) {
  while (!names.empty()) {
    const std::string_view name = names.substr(0, names.find(' '));
    names.remove_prefix(std::min(name.size() + 1, names.size()));
    for (const GraphAttribute& attribute : attributes) {
      if (attribute.name.size() == name.size() && !attribute.text.empty() &&
          lower(attribute.name) == name) {
        return &attribute.text;
      }
    }
  }
  return nullptr;
}

trace::Node GraphDraft::describe_node(std::string_view name, const GraphAttributes& attributes) {
  const trace::Node node = builder.node(name);
  const std::string* longitude = find_attribute(attributes, "lon lng long longitude");
  const std::string* latitude = find_attribute(attributes, "lat latitude");
  if (longitude != nullptr && latitude != nullptr) {
    builder.place(node, read_graph_place(*longitude, *latitude));
    geographic = true;
  } else if (const std::optional<GraphPoint> place = plain_place(attributes)) {
    builder.place(node, *place);
  }
  if (const std::string* text = find_attribute(attributes, "h heuristic")) {
    const trace::Cost estimate = read_graph_cost(*text, "the estimate");
    if (estimate < 0) {
      throw InputError(
          fmt::format("the estimate of {} is negative; give 0 or more", in_quotes(name)));
    }
    estimates[std::string(name)] = estimate;
  }
  return node;
}

trace::Node GraphDraft::known_node(std::string_view name, std::string_view role) const {
  if (const std::optional<trace::Node> node = builder.find(name)) {
    return *node;
  }
  throw InputError(builder.names().empty() ? "the graph has an edge but no nodes; list them too"
                                           : unknown_node_message(role, name, builder.names()));
}

Graph GraphDraft::finish(Notices& notices) && {
  if (const std::optional<trace::Node> node = builder.unplaced()) {
    notices.note(fmt::format("the node {} has no place, so no node's place is used",
                             in_quotes(builder.names()[*node])));
  }
  Graph graph = std::move(builder).finish();
  warn_of_twin_names(graph, notices);
  graph.geographic = geographic && !graph.places.empty();
  if (graph.geographic) {
    check_on_earth(graph);
  }
  graph.geography = std::move(geography);
  graph.generator = generator;
  graph.title = title;
  for (std::size_t node = 0; node < graph.names.size() && !estimates.empty(); ++node) {
    const auto estimate = estimates.find(graph.names[node]);
    if (estimate == estimates.end()) {
      throw InputError(fmt::format("the node {} has no h; give one to every node, or to none",
                                   in_quotes(graph.names[node])));
    }
    graph.heuristic.push_back(estimate->second);
  }
  return graph;
}

GraphPoint read_graph_place(std::string_view x, std::string_view y) {
  const GraphPoint point{read_graph_number(x, "the coordinate"),
                         read_graph_number(y, "the coordinate")};
  if (std::abs(point.x) > max_coordinate || std::abs(point.y) > max_coordinate) {
    throw InputError("this place is too far out; give coordinates within ±1e12");
  }
  return point;
}

trace::Cost read_graph_cost(std::string_view text, std::string_view what) {
  if (const std::optional<trace::Cost> cost = graph_cost(read_graph_number(text, what))) {
    return *cost;
  }
  throw InputError(fmt::format("{} {} is beyond ±{}; give it in a larger unit", what,
                               in_quotes(text), with_commas(std::llround(max_graph_cost))));
}

}  // namespace pathreel::worlds
