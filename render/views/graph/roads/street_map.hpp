#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "views/graph/layout/plane.hpp"
#include "views/graph/roads/map_projection.hpp"

namespace pathreel::paint::graphs {

/// A geographic graph in the pixels of one view. Nothing in it changes as a search goes on.
class StreetMap {
 public:
  StreetMap(const worlds::Graph& shown, const MapProjection& view);

  /// The pieces of one edge, from its `from` to its `to`. There are none for one out of sight.
  struct PieceRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };
  [[nodiscard]] PieceRange pieces_of(std::uint32_t edge) const { return ranges_[edge]; }
  [[nodiscard]] const std::shared_ptr<const std::vector<canvas::Segment>>& pieces() const {
    return pieces_;
  }

  [[nodiscard]] Vec place(trace::Node node) const { return projection(graph.places[node]); }
  [[nodiscard]] bool shows(Vec at) const;
  [[nodiscard]] bool shows(trace::Node node) const { return shows(place(node)); }
  /// Along the streets through these nodes, and straight where no edge joins two of them.
  [[nodiscard]] Polyline route(std::span<const trace::Node> nodes) const;

  const worlds::Graph& graph;
  Rect area;
  double unit;  ///< See `map_unit`.
  MapProjection projection;
  double street_width;

 private:
  [[nodiscard]] Polyline line_of(std::uint32_t edge) const;

  std::vector<PieceRange> ranges_;
  std::shared_ptr<const std::vector<canvas::Segment>> pieces_;
};

}  // namespace pathreel::paint::graphs
