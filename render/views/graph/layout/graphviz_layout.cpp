#include "views/graph/layout/graphviz_layout.hpp"

#include <cstdlib>
#include <memory>
#include <mutex>

#include "base/error.hpp"
#include "base/lazy_library.hpp"

// It comes last, because its macros have common names.
#include <graphviz/gvc.h>

namespace pathreel::paint::graphs {

std::vector<canvas::Vec> graphviz_places(const std::string& engine, std::size_t nodes,
                                         const std::vector<NodePair>& edges, trace::Node root,
                                         unsigned seed) {
  const std::scoped_lock lock(graphviz_mutex());
  static const LazyLibrary gvc(PATHREEL_LIB_gvc);
  static GVC_t* const context = PATHREEL_LAZY(gvc, gvContext)();

  std::string title = "layout";
  const std::unique_ptr<Agraph_t, decltype(&agclose)> graph(
      PATHREEL_LAZY(gvc, agopen)(title.data(), *PATHREEL_LAZY(gvc, Agdirected), nullptr),
      PATHREEL_LAZY(gvc, agclose));
  const auto set = [&](int kind, std::string name, std::string value) {
    PATHREEL_LAZY(gvc, agattr)(graph.get(), kind, name.data(), value.data());
  };
  // Nodes are bare points, so that no font of the machine's has a say.
  set(AGNODE, "shape", "point");
  set(AGNODE, "label", "");
  set(AGNODE, "width", engine == "dot" ? "0.4" : "0.05");
  set(AGRAPH, "splines", "none");
  set(AGRAPH, "overlap", "true");
  set(AGRAPH, "pack", "true");
  set(AGRAPH, "start", std::to_string(seed));
  set(AGRAPH, "root", std::to_string(root));

  const auto add_node = PATHREEL_LAZY(gvc, agnode);
  const auto add_edge = PATHREEL_LAZY(gvc, agedge);
  // `dot` breaks cycles by a search from the first node.
  add_node(graph.get(), std::to_string(root).data(), 1);
  std::vector<Agnode_t*> made(nodes);
  for (std::size_t node = 0; node < nodes; ++node) {
    made[node] = add_node(graph.get(), std::to_string(node).data(), 1);
  }
  for (const auto& [from, to] : edges) {
    add_edge(graph.get(), made[from], made[to], nullptr, 1);
  }

  // `sfdp` draws on the C library's generator before it seeds it.
  std::srand(seed);
  if (PATHREEL_LAZY(gvc, gvLayout)(context, graph.get(), engine.c_str()) != 0) {
    throw WorkError("Graphviz could not lay the graph out with " + engine +
                    "; give places with 'nodes'");
  }
  std::vector<canvas::Vec> places;
  places.reserve(nodes);
  for (Agnode_t* node : made) {
    places.push_back({ND_coord(node).x, -ND_coord(node).y});
  }
  PATHREEL_LAZY(gvc, gvFreeLayout)(context, graph.get());
  return places;
}

}  // namespace pathreel::paint::graphs
