#pragma once

#include <optional>
#include <vector>

#include "paint/node_colors.hpp"
#include "views/graph/layout/graph_layout.hpp"
#include "views/graph/node_states.hpp"
#include "views/graph/node_values.hpp"

namespace pathreel::paint::graphs {

/// One graph at one moment. Each of its layers is drawn from this. Nodes are the graph's own.
struct GraphFrame {
  canvas::Picture& picture;
  const SceneContext& context;
  std::size_t panel;
  const ShownGraph& shown;
  const GraphLayout& layout;
  const NodeColors& colors;
  const NodeStates& states;
  const trace::Run* run;     ///< Null where the view shows no run, or several.
  const NodeValues* values;  ///< Null without a run.
  const timeline::Moment& moment;
  const timeline::Position& position;
  bool explain;

  [[nodiscard]] bool shows(trace::Node node) const {
    return shown.index_of(node) != trace::no_node;
  }
  [[nodiscard]] Vec centre(trace::Node node) const { return layout.centres[shown.index_of(node)]; }
  [[nodiscard]] double radius(trace::Node node) const;
  /// The link that a move takes; null in a plain layout, and if it is not shown.
  [[nodiscard]] const Link* link(trace::Node from, trace::Node to) const;
  /// The line of a move, from middle to middle; empty if it is not shown.
  [[nodiscard]] Polyline line(trace::Node from, trace::Node to) const;

  /// What the latest step did, if steps come slowly enough for the eye to follow each.
  [[nodiscard]] std::span<const NodeStates::Relaxation> relaxations() const;
  /// The nodes of the path, or of the negative cycle, as far as it is on show.
  [[nodiscard]] std::span<const trace::Node> result_nodes() const;
  [[nodiscard]] Color result_color() const;
  [[nodiscard]] bool shows_cycle() const;
  /// The nodes and edges that a cue or a quiz points out.
  [[nodiscard]] std::vector<worlds::GraphPart> highlights() const;
  // A fault of the heuristic is on show from when the search reaches it.
  [[nodiscard]] std::optional<trace::Overestimate> overestimate() const;
  [[nodiscard]] std::optional<trace::Inconsistency> inconsistency() const;
};

/// A move along an edge, in the edge's direction.
struct Move {
  trace::Node from = trace::no_node;
  trace::Node to = trace::no_node;
  bool operator==(const Move&) const = default;
};

/// The move by which an event's node was reached. A search from the goal goes against the edges.
inline Move move_of(const trace::Event& event) {
  return event.side == trace::Side::forward ? Move{event.parent, event.node}
                                            : Move{event.node, event.parent};
}

}  // namespace pathreel::paint::graphs
