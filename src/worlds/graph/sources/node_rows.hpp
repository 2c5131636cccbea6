#pragma once

#include <string>
#include <vector>

#include "base/value.hpp"
#include "worlds/graph/sources/graph_draft.hpp"
#include "worlds/world_source.hpp"

// The value of a graph's `nodes`: places, estimates, and nodes that no edge touches.
namespace pathreel::worlds {

struct NodeRow {
  std::string name;
  GraphAttributes attributes;
  Location where;
};

/// From a mapping by name, or from a list of names and such mappings.
std::vector<NodeRow> read_typed_nodes(const Value& nodes, Errors& errors);

/// From a CSV or TSV file.
std::vector<NodeRow> read_node_file(const NamedFile& file);

/// A name that the graph lacks is a new node, unless it looks like a slip for a node without a row.
void add_node_rows(const std::vector<NodeRow>& rows, GraphDraft& draft, Notices& notices);

}  // namespace pathreel::worlds
