#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/error.hpp"
#include "worlds/graph/graph_builder.hpp"

namespace pathreel::worlds {

/// One thing that a source says of a node or an edge.
struct GraphAttribute {
  std::string name;
  std::string text;
};
using GraphAttributes = std::vector<GraphAttribute>;

/// The text of the first there is of these names, which are in lower case and parted by spaces.
/// Letter case is ignored, and an empty text counts as none.
const std::string* find_attribute(const GraphAttributes& attributes, std::string_view names);

/// A graph as its source gives it, before the scenario has its say on places and ends.
/// Its faults are InputErrors without a place: see `placing_faults`.
struct GraphDraft {
  GraphBuilder builder;
  bool geographic = false;
  Geography geography;
  std::unordered_map<std::string, trace::Cost> estimates;  ///< The heuristic, by name.
  std::string start;  ///< The source's own ends; empty if it has none.
  std::string goal;   ///< With another goal, the source's estimates no longer hold.
  std::string generator;
  std::string title;

  /// Adds the node if it is new, and takes its place and its estimate from the attributes.
  trace::Node describe_node(std::string_view name, const GraphAttributes& attributes);
  /// A node that must have been added already. `role` begins the message: "the edge's end".
  [[nodiscard]] trace::Node known_node(std::string_view name, std::string_view role) const;
  /// The graph, as yet without a goal.
  [[nodiscard]] Graph finish(Notices& notices) &&;
};

GraphPoint read_graph_place(std::string_view x, std::string_view y);
trace::Cost read_graph_cost(std::string_view text, std::string_view what = "the cost");

/// Runs `read`. An InputError that has no place gets the one that `place` then returns.
template <class Place, class Read>
auto placing_faults(const Place& place, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    const Diagnostic& fault = error.diagnostics().front();
    if (fault.where.source) {
      throw;
    }
    throw InputError(place(), fault.message);
  }
}

}  // namespace pathreel::worlds
