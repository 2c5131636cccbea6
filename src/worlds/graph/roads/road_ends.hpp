#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/value.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::worlds {

/// The value as `{lat: 43.73, lon: 7.42}`. Empty if it is anything else.
std::optional<GraphPoint> read_position(const Value& value);

/// Chooses ends on a map from its largest strongly connected part, so that a route joins them.
class RoadEnds {
 public:
  /// The graph is geographic, and must outlive it.
  explicit RoadEnds(const Graph& graph);

  /// A position far from the map is an InputError at `where`. `role` is "the start", say.
  [[nodiscard]] trace::Node nearest(GraphPoint position, const Location& where,
                                    std::string_view role) const;
  /// A node across the town from this one; without one, an end of the town's longest line.
  [[nodiscard]] trace::Node far_from(std::optional<trace::Node> node) const;
  /// Warns of each goal that no road leads to from the start.
  void warn_of_cut_off_goals(Notices& notices) const;

 private:
  /// The nodes round the middle of the map. An extract's rim has lanes and loose ends, and a route
  /// between those would pass the town by.
  [[nodiscard]] std::vector<trace::Node> town() const;

  const Graph* graph_;
  std::vector<trace::Node> part_;  ///< In rising order.
};

}  // namespace pathreel::worlds
