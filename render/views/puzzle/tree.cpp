#include "views/puzzle/tree.hpp"

#include <algorithm>
#include <map>

namespace pathreel::paint::puzzles {

Tree grow_tree(const trace::Run& run, std::size_t begin, std::size_t most) {
  using trace::EventKind;
  Tree tree{.begin = begin};
  std::map<std::pair<trace::Side, trace::Node>, int> latest;
  const auto vertex_of = [&latest](trace::Side side, trace::Node node) {
    const auto found = latest.find({side, node});
    return found == latest.end() ? -1 : found->second;
  };
  for (std::size_t i = begin; i < run.events.size(); ++i) {
    const trace::Event& event = run.events[i];
    int vertex = vertex_of(event.side, event.node);
    const bool arrives = event.kind == EventKind::push || event.kind == EventKind::improve ||
                         event.kind == EventKind::reopen || event.kind == EventKind::cut ||
                         (event.kind == EventKind::expand && vertex < 0);
    if ((event.kind == EventKind::iteration && !tree.vertices.empty()) ||
        (arrives && tree.vertices.size() == most)) {
      tree.end = i;
      tree.whole = !arrives;
      return tree;
    }
    if (vertex >= 0 && (arrives || event.kind == EventKind::drop)) {
      tree.vertices[vertex].discarded = i;
    }
    if (arrives && event.node < run.boards.size()) {
      const int parent = vertex_of(event.side, event.parent);
      vertex = latest[{event.side, event.node}] = static_cast<int>(tree.vertices.size());
      tree.vertices.push_back({&event, parent, parent < 0 ? 0 : tree.vertices[parent].depth + 1, i,
                               never, event.kind == EventKind::cut ? i : never});
    }
    if (vertex >= 0 && event.kind == EventKind::expand) {
      tree.vertices[vertex].expanded = std::min(tree.vertices[vertex].expanded, i);
    }
  }
  if (!run.samples.empty()) {
    tree.end = run.events.size();
    tree.whole = false;
  }
  return tree;
}

}  // namespace pathreel::paint::puzzles
