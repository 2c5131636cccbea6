#pragma once

#include <string>
#include <vector>

#include "views/view_kinds.hpp"

namespace pathreel::paint::graphs {

// These are the members of `ViewKind` that put a graph into words.

std::string describe_graph(const SceneContext& context);
std::vector<NodeColumn> graph_columns(const trace::World& world, const trace::Run& run);
std::string written_graph_node(const trace::World& world, const trace::Run& run, trace::Node node,
                               const std::string& value);
std::string graph_ends(const trace::World& world);
std::vector<std::string> graph_rules(const trace::World& world, const trace::Method& method);
std::string graph_part_sentence(const trace::World& world);

}  // namespace pathreel::paint::graphs
