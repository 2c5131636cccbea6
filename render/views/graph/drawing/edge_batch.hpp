#pragma once

#include <vector>

#include "views/graph/drawing/graph_frame.hpp"

namespace pathreel::paint::graphs {

struct EdgePen {
  Color color;
  double width = 1;
  Color casing{};
  double dash = 0;
};

/// Edges that are drawn with one pen, as one shape and their arrowheads.
class EdgeBatch {
 public:
  EdgeBatch(const GraphFrame& frame, EdgePen pen) : frame_(frame), pen_(pen) {}

  /// The line runs to the middle of the node `to`. With `arrow` it ends in a head at the rim.
  void add_line(Polyline line, trace::Node to, bool arrow);

  /// `share` is how much of it is drawn, back from its end.
  void add_move(Move move, double share = 1, double offset = 0);

  /// A share of a move, from its start or else from its end, as yet without an arrowhead.
  void add_growing(Move move, double share, bool from_start);

  void draw();

 private:
  const GraphFrame& frame_;
  EdgePen pen_;
  std::vector<Polyline> strokes_;
  std::vector<Polyline> heads_;
};

}  // namespace pathreel::paint::graphs
