#pragma once

#include "base/error.hpp"
#include "base/value.hpp"
#include "worlds/graph/sources/graph_draft.hpp"

// A graph as it is typed in a scenario.
namespace pathreel::worlds {

/// Reads the value of `edges`. Every faulty edge goes to `errors`.
GraphDraft read_typed_edges(const Value& edges, Errors& errors);

/// Warns of a name such as "B 3", which is more likely the node B and a cost.
void warn_of_costs_in_names(const Value& edges, const Graph& graph, Notices& notices);

/// Adds `edges` and `nodes` that give this very graph, without its ends. False, with nothing
/// added, if it is too large for a scenario or has what a scenario cannot say.
bool write_typed_graph(const Graph& graph, Value& mapping);

}  // namespace pathreel::worlds
