#include "views/graph/roads/map_backdrop.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "language/phrase.hpp"
#include "paint/numbers.hpp"
#include "paint/text_fit.hpp"
#include "views/graph/roads/map_labels.hpp"
#include "views/graph/roads/map_overview.hpp"

namespace pathreel::paint::graphs {
namespace {

/// Leaves out points too near the one before to be seen.
Polyline projected_line(const std::vector<worlds::GraphPoint>& places, const StreetMap& map) {
  Polyline line;
  for (const worlds::GraphPoint place : places) {
    if (const Vec at = map.projection(place); line.empty() || length(at - line.back()) >= 1) {
      line.push_back(at);
    }
  }
  return line;
}

/// Clockwise.
Polyline rounded_outline(Rect area, double radius) {
  constexpr int steps = 4;
  const Vec reach{area.width / 2.0 - radius, area.height / 2.0 - radius};
  Polyline outline;
  double angle = 0;
  for (const Vec side : {Vec{1, 1}, Vec{-1, 1}, Vec{-1, -1}, Vec{1, -1}}) {
    const Vec pivot = centre_of(area) + Vec{side.x * reach.x, side.y * reach.y};
    for (int step = 0; step <= (radius > 0 ? steps : 0); ++step) {
      outline.push_back(pivot + at_angle(angle + std::numbers::pi / 2 * step / steps) * radius);
    }
    angle += std::numbers::pi / 2;
  }
  return outline;
}

/// Sutherland and Hodgman's clipping: the part of a ring inside a convex, clockwise outline.
Polyline ring_within(Polyline ring, const Polyline& outline) {
  for (std::size_t side = 0; side < outline.size(); ++side) {
    const Vec inward = sideways(outline[(side + 1) % outline.size()] - outline[side]);
    const auto depth = [&](Vec point) { return dot(point - outline[side], inward); };
    Polyline kept;
    for (std::size_t index = 0; index < ring.size(); ++index) {
      const Vec from = ring[index];
      const Vec to = ring[(index + 1) % ring.size()];
      if (depth(from) >= 0) {
        kept.push_back(from);
      }
      if ((depth(from) >= 0) != (depth(to) >= 0)) {
        kept.push_back(from + (to - from) * (depth(from) / (depth(from) - depth(to))));
      }
    }
    ring = std::move(kept);
  }
  return ring;
}

/// How much of the map a box would hide. The ends of the route count for much.
std::int64_t hidden_by(Rect box, const StreetMap& map) {
  std::int64_t hidden = std::ranges::count_if(*map.pieces(), [&](const canvas::Segment& piece) {
    return distance_to(piece.from, box) <= piece.width;
  });
  std::vector<trace::Node> ends = map.graph.goals;
  ends.push_back(map.graph.start);
  for (const trace::Node end : ends) {
    hidden += distance_to(map.place(end), box) < 30 * map.unit ? 100'000 : 0;
  }
  return hidden;
}

void add_water_area(canvas::Picture& picture, const worlds::Water& lake, const StreetMap& map,
                    const Polyline& outline, Color water, Color land) {
  // Each ring is laid over those that hold it, as water and land in turn.
  std::vector<std::pair<std::ptrdiff_t, Polyline>> by_depth;
  for (const auto& ring : lake.lines) {
    Polyline seen = ring_within(projected_line(ring, map), outline);
    if (seen.size() >= 3) {
      const auto holds = [&](const auto& other) {
        return &other != &ring && worlds::ring_holds(other, ring[ring.size() / 2]);
      };
      by_depth.emplace_back(std::ranges::count_if(lake.lines, holds), std::move(seen));
    }
  }
  std::ranges::stable_sort(by_depth, {}, [](const auto& pair) { return pair.first; });
  for (auto& [depth, ring] : by_depth) {
    picture.add(canvas::Polygon{std::move(ring), depth % 2 == 0 ? water : land}, map.area);
  }
}

}  // namespace

void add_water(canvas::Picture& picture, const StreetMap& map, Color water, Color land,
               double radius) {
  const Polyline outline = rounded_outline(map.area, radius);
  canvas::Lines rivers{{}, water, 2.2 * map.street_width};
  for (const worlds::Water& each : map.graph.geography.water) {
    if (each.is_area) {
      add_water_area(picture, each, map, outline, water, land);
      continue;
    }
    for (const auto& line : each.lines) {
      rivers.strokes.push_back(projected_line(line, map));
    }
  }
  picture.add(std::move(rivers), map.area);
}

void add_scale_bar(canvas::Picture& picture, const SceneContext& context, const StreetMap& map,
                   Color land, bool has_camera) {
  const canvas::Font font{context.metrics.small, canvas::Weight::medium};
  if (map.area.width < 10 * font.size || map.area.height < 6 * font.size) {
    return;
  }
  const double most =
      std::min(map.area.width / 4, 12 * font.size) * map.projection.metres_a_pixel();
  double metres = std::pow(10, std::floor(std::log10(most)));
  metres *= 5 * metres <= most ? 5 : 2 * metres <= most ? 2 : 1;
  const double width = metres / map.projection.metres_a_pixel();
  const std::string text =
      metres < 1000 ? phrase("unit.metres", {{"number", number_text(metres)}})
                    : phrase("unit.kilometres", {{"number", number_text(metres / 1000)}});

  const int pad = font.size / 2;
  const Size size{std::max(static_cast<int>(width), text_width(context, text, font)) + 2 * pad,
                  font.size + 2 * pad};
  const Rect west{map.area.x + pad, map.area.bottom() - pad - size.height, size.width, size.height};
  const Rect east{map.area.right() - pad - size.width, west.y, size.width, size.height};
  const Rect plate = !has_camera && hidden_by(west, map) < hidden_by(east, map) ? west : east;
  if (has_camera || hidden_by(plate, map) > 0) {
    picture.add(canvas::Box{plate, context.theme.background, font.size / 3.0});
  }
  const double left = centre_of(plate).x - width / 2;
  const double y = plate.bottom() - 0.8 * pad;
  const double tick = 0.3 * font.size;
  const Color ink = style::legible(context.theme.muted, land);
  picture.add(
      canvas::Lines{{{{left, y - tick}, {left, y}, {left + width, y}, {left + width, y - tick}}},
                    ink,
                    std::max(1.2, font.size / 12.0)});
  // The label of a short bar reaches over its ticks.
  const int baseline = static_cast<int>(y - tick) - font.size / 6;
  picture.add(on_baseline(context, text, {plate.x + size.width / 2, baseline}, font, ink,
                          canvas::Align::centre));
}

void add_place_names(canvas::Picture& picture, const SceneContext& context, const StreetMap& map,
                     Color land) {
  const worlds::Graph& graph = map.graph;
  if (!is_map_of_towns(graph)) {
    return;
  }
  MapLabels labels(context, map, land, picture);
  for (trace::Node node = 0; node < graph.names.size(); ++node) {
    labels.keep_clear(node);
  }
  for (trace::Node node = 0; node < graph.names.size(); ++node) {
    labels.add(picture, node, one_line(graph.names[node]), context.theme.text);
  }
}

}  // namespace pathreel::paint::graphs
