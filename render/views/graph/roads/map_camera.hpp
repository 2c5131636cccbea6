#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "timeline/moment.hpp"
#include "trace/trace.hpp"
#include "views/graph/roads/map_projection.hpp"

namespace pathreel::paint::graphs {

/// Close-ups of a map that follow a search. It stays put while it holds the node that is expanded
/// and its neighbours. Its moves depend on the run alone.
class MapCamera {
 public:
  /// The graph and the run must outlive it.
  MapCamera(const worlds::Graph& graph, const trace::Run& run, const MapProjection& overview);

  /// The view after so many events, or one of the nodes `pointed_out` if that would miss any.
  [[nodiscard]] MapProjection view(std::size_t events, std::span<const trace::Node> pointed_out);

 private:
  struct Shot {
    std::size_t events = 0;  ///< It holds from so many on.
    MapProjection projection;
  };

  /// Adds the flat points of the expanded node and its neighbours.
  void add_step(const trace::Event& expansion, Polyline& points) const;
  [[nodiscard]] MapProjection framing(const Polyline& points) const;
  /// Adds a shot for the expansion at this index, unless the latest suits it.
  void follow(std::size_t index);

  const worlds::Graph& graph_;
  const trace::Run& run_;
  MapProjection overview_;
  std::vector<Shot> shots_;
  std::size_t followed_ = 0;  ///< The events that the shots cover so far.
};

/// The nodes that a cue highlights, and the choices of a quiz about this panel.
std::vector<trace::Node> nodes_pointed_out(const worlds::Graph& graph,
                                           const timeline::Moment& moment, std::size_t panel);

}  // namespace pathreel::paint::graphs
