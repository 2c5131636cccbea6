#pragma once

#include <cstddef>
#include <vector>

#include "paint/contour_values.hpp"
#include "views/graph/drawing/graph_frame.hpp"

namespace pathreel::paint::graphs {

/// Contours as closed curves. Each runs round its nodes and the edges from their parents, and
/// passes between them and all other nodes.
class GraphContours {
 public:
  /// The run, which may be null, must outlive it.
  GraphContours(const story::Look& look, const trace::Run* run) : values_(look, run, most_picked) {}

  /// The curves lie under the graph.
  void paint_curves(const GraphFrame& frame);
  /// The labels of the curves that were painted last lie over its edges.
  void paint_labels(canvas::Picture& picture) const;

  /// A shown node, as the curves depend on it.
  struct Member {
    std::size_t contour = 0;  ///< The first that rings it; beyond the last if none does.
    trace::Node parent = trace::no_node;

    bool operator==(const Member&) const = default;
  };

 private:
  /// Curves run side by side wherever no node lies between them, so more would be a tangle.
  static constexpr int most_picked = 4;

  void trace_curves(const GraphFrame& frame);

  ContourValues values_;
  // The curves are traced anew only when these change.
  std::size_t count_ = 0;
  std::vector<Member> members_;
  canvas::Picture curves_;
  canvas::Picture labels_;
};

}  // namespace pathreel::paint::graphs
