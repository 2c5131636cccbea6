#include "views/graph/roads/map_backdrop.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "language/phrase.hpp"
#include "paint/numbers.hpp"
#include "paint/text_fit.hpp"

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

/// Sutherland and Hodgman's clipping: the part of a ring on the inner side of one edge of a box.
Polyline cut_ring(const Polyline& ring, double Vec::*axis, double limit, double inward) {
  Polyline kept;
  for (std::size_t index = 0; index < ring.size(); ++index) {
    const Vec from = ring[index];
    const Vec to = ring[(index + 1) % ring.size()];
    const bool inside = (from.*axis - limit) * inward >= 0;
    if (inside) {
      kept.push_back(from);
    }
    if (inside != ((to.*axis - limit) * inward >= 0)) {
      kept.push_back(from + (to - from) * ((limit - from.*axis) / (to.*axis - from.*axis)));
    }
  }
  return kept;
}

Polyline ring_within(Polyline ring, Rect area) {
  ring = cut_ring(cut_ring(ring, &Vec::x, area.x, 1), &Vec::x, area.right(), -1);
  return cut_ring(cut_ring(ring, &Vec::y, area.y, 1), &Vec::y, area.bottom(), -1);
}

void add_water_area(canvas::Picture& picture, const worlds::Water& lake, const StreetMap& map,
                    Color water, Color land) {
  // Each ring is laid over those that hold it, as water and land in turn.
  std::vector<std::pair<std::ptrdiff_t, Polyline>> by_depth;
  for (const auto& ring : lake.lines) {
    Polyline seen = ring_within(projected_line(ring, map), map.area);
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

void add_water(canvas::Picture& picture, const StreetMap& map, Color water, Color land) {
  canvas::Lines rivers{{}, water, 2.2 * map.street_width};
  for (const worlds::Water& each : map.graph.geography.water) {
    if (each.is_area) {
      add_water_area(picture, each, map, water, land);
      continue;
    }
    for (const auto& line : each.lines) {
      rivers.strokes.push_back(projected_line(line, map));
    }
  }
  picture.add(std::move(rivers), map.area);
}

void add_scale_bar(canvas::Picture& picture, const SceneContext& context, const StreetMap& map,
                   Color land) {
  const canvas::Font font{context.metrics.small, canvas::Weight::medium};
  if (map.area.width < 10 * font.size || map.area.height < 6 * font.size) {
    return;
  }
  const double most =
      std::min(map.area.width / 4, 12 * font.size) * map.projection.metres_a_pixel();
  double metres = std::pow(10, std::floor(std::log10(most)));
  metres *= 5 * metres <= most ? 5 : 2 * metres <= most ? 2 : 1;
  const double width = metres / map.projection.metres_a_pixel();

  // It stands in the corner that is further from the ends of the route.
  const double inset = 0.8 * font.size;
  const double y = map.area.bottom() - inset;
  const auto room_at = [&](double left) {
    double room = length(map.place(map.graph.start) - Vec{left + width / 2, y});
    for (const trace::Node goal : map.graph.goals) {
      room = std::min(room, length(map.place(goal) - Vec{left + width / 2, y}));
    }
    return room;
  };
  const double east = map.area.right() - inset - width;
  const double left = room_at(map.area.x + inset) > room_at(east) ? map.area.x + inset : east;
  const double tick = 0.3 * font.size;
  const Color ink = style::legible(context.theme.muted, land);
  picture.add(
      canvas::Lines{{{{left, y - tick}, {left, y}, {left + width, y}, {left + width, y - tick}}},
                    ink,
                    std::max(1.2, font.size / 12.0)});
  const std::string text =
      metres < 1000 ? phrase("unit.metres", {{"number", number_text(metres)}})
                    : phrase("unit.kilometres", {{"number", number_text(metres / 1000)}});
  const int half = text_width(context, text, font) / 2 + 2;
  const int middle =
      std::clamp(static_cast<int>(left + width / 2), map.area.x + half, map.area.right() - half);
  picture.add(on_baseline(context, text, {middle, static_cast<int>(y - 1.5 * tick)}, font, ink,
                          canvas::Align::centre));
}

void add_place_names(canvas::Picture& picture, const SceneContext& context, const StreetMap& map,
                     Color land) {
  const worlds::Graph& graph = map.graph;
  if (!is_map_of_towns(graph)) {
    return;
  }
  const canvas::Font font{context.metrics.small, canvas::Weight::medium};
  const int clearance = static_cast<int>(16 * map.unit);
  std::vector<Rect> taken;
  for (const canvas::Item& item : picture.items) {
    if (const auto* text = std::get_if<canvas::Text>(&item.shape)) {
      taken.push_back(context.type.bounds(*text));
    }
  }
  for (trace::Node node = 0; node < graph.names.size(); ++node) {
    taken.push_back(box_around(map.place(node), {clearance, clearance}));
  }
  for (trace::Node node = 0; node < graph.names.size(); ++node) {
    const std::string name = one_line(graph.names[node]);
    const Size size{text_width(context, name, font) + font.size / 2,
                    context.type.line_height(font)};
    for (const Vec side : {Vec{0, -1}, Vec{0, 1}, Vec{1, 0}, Vec{-1, 0}}) {
      const Rect box = box_beside(map.place(node), clearance, side, size);
      if (intersection(box, map.area) == box && std::ranges::all_of(taken, [&](Rect other) {
            return intersection(box, other).empty();
          })) {
        taken.push_back(box);
        picture.add(canvas::Box{box, land, font.size / 4.0});
        picture.add(canvas::Text{name, {box.x + font.size / 4, box.y}, font, context.theme.text});
        break;
      }
    }
  }
}

}  // namespace pathreel::paint::graphs
