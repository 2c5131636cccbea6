#include "views/graph/roads/street_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/interrupt.hpp"
#include "views/graph/roads/map_overview.hpp"

namespace pathreel::paint::graphs {
namespace {

/// Compared with a street, by `RoadKind`.
constexpr std::array road_widths{2.1, 1.8, 1.5, 1.25, 1.0, 0.75, 0.65};
/// Colour moves along a street in pieces no longer than this.
constexpr double longest_piece = 5;
/// A bend nearer than this to the one before cannot be seen.
constexpr double least_bend = 0.8;

double width_of_streets(const worlds::Graph& graph, double unit, double metres_a_pixel) {
  if (graph.geography.roads.empty()) {
    return unit * std::clamp(60 / std::sqrt(static_cast<double>(graph.names.size())), 0.8, 3.5);
  }
  // A street is true to scale where that can be seen, and thinner in a city that it would clog.
  constexpr double metres_wide = 8;
  return std::clamp(metres_wide / metres_a_pixel, (graph.edges.size() > 20'000 ? 1 : 1.6) * unit,
                    5 * unit);
}

/// False if the whole edge lies beyond one side of the box, which spares projecting it.
bool may_cross(const worlds::Graph& graph, std::uint32_t edge, const worlds::GeoBox& box) {
  const auto sides_beyond = [&](worlds::GraphPoint place) {
    return (place.x < box.west ? 1U : 0U) | (place.x > box.east ? 2U : 0U) |
           (place.y < box.south ? 4U : 0U) | (place.y > box.north ? 8U : 0U);
  };
  unsigned sides = sides_beyond(graph.places[graph.edges[edge].from]) &
                   sides_beyond(graph.places[graph.edges[edge].to]);
  if (!graph.geography.roads.empty()) {
    for (const worlds::GraphPoint bend : graph.geography.roads[edge].bends) {
      sides &= sides_beyond(bend);
    }
  }
  return sides == 0;
}

void add_pieces(const Polyline& line, double width, Rect area,
                std::vector<canvas::Segment>& pieces) {
  const Rect seen = area.inset(-static_cast<int>(width) - 1, -static_cast<int>(width) - 1);
  const double most_parts = 10.0 * (area.width + area.height);
  for (std::size_t index = 1; index < line.size(); ++index) {
    const Vec from = line[index - 1];
    const Vec run = line[index] - from;
    const auto parts =
        static_cast<int>(std::clamp(std::ceil(length(run) / longest_piece), 1.0, most_parts));
    for (int part = 0; part < parts; ++part) {
      const canvas::Segment piece{from + run * (1.0 * part / parts),
                                  from + run * ((part + 1.0) / parts), width};
      if (std::max(piece.from.x, piece.to.x) >= seen.x &&
          std::min(piece.from.x, piece.to.x) <= seen.right() &&
          std::max(piece.from.y, piece.to.y) >= seen.y &&
          std::min(piece.from.y, piece.to.y) <= seen.bottom()) {
        pieces.push_back(piece);
      }
    }
  }
}

}  // namespace

StreetMap::StreetMap(const worlds::Graph& shown, const MapProjection& view)
    : graph(shown),
      area(view.area()),
      unit(map_unit(area)),
      projection(view),
      street_width(width_of_streets(graph, unit, projection.metres_a_pixel())),
      ranges_(graph.edges.size()) {
  const worlds::GeoBox sight = projection.in_sight();
  const std::vector<worlds::Road>& roads = graph.geography.roads;
  const auto kind_of = [&](std::uint32_t edge) {
    return static_cast<std::size_t>(roads.empty() ? worlds::RoadKind::street : roads[edge].kind);
  };
  // The largest roads come last, and so lie on top.
  std::vector<canvas::Segment> pieces;
  for (std::size_t kind = road_widths.size(); kind-- > 0;) {
    check_interrupt();
    const double width = std::max(street_width * road_widths.at(kind), 0.7);
    for (std::uint32_t edge = 0; edge < graph.edges.size(); ++edge) {
      if (kind_of(edge) == kind && may_cross(graph, edge, sight)) {
        const auto first = static_cast<std::uint32_t>(pieces.size());
        add_pieces(line_of(edge), width, area, pieces);
        ranges_[edge] = {first, static_cast<std::uint32_t>(pieces.size()) - first};
      }
    }
  }
  pieces_ = std::make_shared<const std::vector<canvas::Segment>>(std::move(pieces));
}

bool StreetMap::shows(Vec at) const {
  return at.x >= area.x && at.x < area.right() && at.y >= area.y && at.y < area.bottom();
}

Polyline StreetMap::line_of(std::uint32_t edge) const {
  Polyline line{place(graph.edges[edge].from)};
  if (!graph.geography.roads.empty()) {
    for (const worlds::GraphPoint bend : graph.geography.roads[edge].bends) {
      if (const Vec at = projection(bend); length(at - line.back()) >= least_bend) {
        line.push_back(at);
      }
    }
  }
  line.push_back(place(graph.edges[edge].to));
  return line;
}

Polyline StreetMap::route(std::span<const trace::Node> nodes) const {
  Polyline line;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const worlds::GraphArc* arc = index == 0 ? nullptr : graph.arc(nodes[index - 1], nodes[index]);
    if (arc == nullptr) {
      line.push_back(place(nodes[index]));
    } else if (const Polyline street = line_of(arc->edge);
               graph.edges[arc->edge].to == nodes[index]) {
      line.insert(line.end(), street.begin() + 1, street.end());
    } else {
      line.insert(line.end(), street.rbegin() + 1, street.rend());
    }
  }
  return line;
}

}  // namespace pathreel::paint::graphs
