#include "views/graph/layout/links.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <tuple>

#include "views/graph/layout/graphviz_layout.hpp"

namespace pathreel::paint::graphs {
namespace {

constexpr int most_parallel_links = 3;
constexpr int curve_pieces = 20;

NodePair ends_of(const worlds::GraphEdge& edge) {
  return {std::min(edge.from, edge.to), std::max(edge.from, edge.to)};
}

bool lists_both_directions(const ShownGraph& shown) {
  return shown.nodes.size() > 2 && std::ranges::all_of(shown.edges, [&](const auto& edge) {
           const worlds::GraphArc* back =
               shown.graph.arc(shown.nodes[edge.to], shown.nodes[edge.from]);
           return back != nullptr && back->cost == edge.cost;
         });
}

Polyline bezier(const std::array<Vec, 4>& points) {
  Polyline line;
  for (int piece = 0; piece <= curve_pieces; ++piece) {
    const double t = static_cast<double>(piece) / curve_pieces;
    const double s = 1 - t;
    line.push_back(points[0] * (s * s * s) + points[1] * (3 * s * s * t) +
                   points[2] * (3 * s * t * t) + points[3] * (t * t * t));
  }
  return line;
}

/// Its middle is `bow` pixels to the side of the straight line.
Polyline bowed(Vec from, Vec to, double bow) {
  if (bow == 0) {
    return {from, to};
  }
  const Vec side = sideways(unit(to - from)) * (bow * 4 / 3);
  return bezier({from, from + (to - from) * 0.25 + side, from + (to - from) * 0.75 + side, to});
}

class LinkRouter {
 public:
  LinkRouter(std::span<Link> links, std::span<const Vec> centres, double radius, double spacing,
             Rect bounds)
      : links_(links), centres_(centres), radius_(radius), spacing_(spacing), bounds_(bounds) {}

  void route_group(std::span<Link> group) const {
    const auto [low, high] = ends_of(group.front().edge);
    const auto line_of = [&, from = centres_[low], to = centres_[high]](std::size_t i, double bow) {
      const double place = static_cast<double>(i) - static_cast<double>(group.size() - 1) / 2;
      return bowed(from, to, bow + place * spacing_);
    };
    const double span = length(centres_[high] - centres_[low]);
    double best = 0;
    double least = HUGE_VAL;
    for (int notch = 0; notch <= 16 && least >= 1; ++notch) {
      const int steps = (notch + 1) / 2;
      const double bow = steps * (notch % 2 == 0 ? 0.8 : -0.8) * std::max(radius_, span / 24);
      if (std::abs(bow) > span * 0.4) {
        break;
      }
      double trouble = steps / 10.0;
      for (std::size_t i = 0; i < group.size(); ++i) {
        trouble += trouble_of(line_of(i, bow), low, high);
      }
      best = trouble < least ? bow : best;
      least = std::min(least, trouble);
    }
    for (std::size_t i = 0; i < group.size(); ++i) {
      group[i].line = line_of(i, best);
      if (group[i].edge.from != low) {
        std::ranges::reverse(group[i].line);
      }
    }
  }

  void route_loop(Link& loop) const {
    const trace::Node node = loop.edge.from;
    const Vec centre = centres_[node];
    const double reach = 1.5 * radius_ + 1.7 * spacing_;
    double least = HUGE_VAL;
    Polyline best;
    for (int notch = 0; notch < 16; ++notch) {
      const double angle = std::numbers::pi * (notch / 8.0 - 0.5);
      Polyline line = bezier({centre, centre + at_angle(angle - 0.62) * reach,
                              centre + at_angle(angle + 0.62) * reach, centre});
      const Vec tip = line[curve_pieces / 2];
      double room = reach * 0.7;
      for (const Link& other : links_) {
        room = std::min(room, distance_to(tip, other.line));
      }
      if (const double trouble = trouble_of(line, node, node) - room / reach; trouble < least) {
        least = trouble;
        best = std::move(line);
      }
    }
    loop.line = std::move(best);
  }

 private:
  /// At least 1 for each other node that the line grazes, and for leaving the bounds.
  [[nodiscard]] double trouble_of(const Polyline& line, trace::Node from, trace::Node to) const {
    const double clear = radius_ + spacing_ / 5;
    const Rect reach = bounds_of(line);
    double trouble = bounds_.contains(reach) ? 0 : 8;
    for (std::size_t node = 0; node < centres_.size(); ++node) {
      if (node != from && node != to && distance_to(centres_[node], reach) < clear) {
        const double distance = distance_to(centres_[node], line);
        trouble += distance < clear ? 3 - 2 * distance / clear : 0;
      }
    }
    return trouble;
  }

  std::span<Link> links_;
  std::span<const Vec> centres_;
  double radius_;
  double spacing_;
  Rect bounds_;
};

}  // namespace

std::vector<Link> links_of(const ShownGraph& shown) {
  std::vector<worlds::GraphEdge> edges = shown.edges;
  const bool mirrored = shown.graph.directed() && lists_both_directions(shown);
  for (worlds::GraphEdge& edge : edges) {
    if (edge.both_ways || mirrored) {
      edge = {ends_of(edge).first, ends_of(edge).second, edge.cost, true};
    }
  }
  std::ranges::sort(edges, {}, [](const worlds::GraphEdge& edge) {
    return std::tuple(ends_of(edge), edge.from, edge.cost, edge.both_ways);
  });
  if (mirrored) {
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
  }
  std::vector<Link> links;
  int alike = 0;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const bool same = i > 0 && edges[i].from == edges[i - 1].from &&
                      edges[i].to == edges[i - 1].to &&
                      edges[i].both_ways == edges[i - 1].both_ways;
    alike = same ? alike + 1 : 0;
    if (alike < most_parallel_links) {
      links.push_back({edges[i]});
    }
  }
  return links;
}

std::span<const Link> links_between(std::span<const Link> links, trace::Node one,
                                    trace::Node other) {
  const NodePair wanted = ends_of({one, other});
  const auto ends = [](const Link& link) { return ends_of(link.edge); };
  return {std::ranges::lower_bound(links, wanted, {}, ends),
          std::ranges::upper_bound(links, wanted, {}, ends)};
}

void route_links(std::span<Link> links, std::span<const Vec> centres, double radius, double spacing,
                 Rect bounds) {
  const LinkRouter router(links, centres, radius, spacing, bounds);
  for (std::size_t first = 0, end = 0; first < links.size(); first = end) {
    while (end < links.size() && ends_of(links[end].edge) == ends_of(links[first].edge)) {
      ++end;
    }
    if (links[first].edge.from != links[first].edge.to) {
      router.route_group(links.subspan(first, end - first));
    }
  }
  for (Link& link : links) {
    if (link.edge.from == link.edge.to) {
      router.route_loop(link);
    }
  }
}

}  // namespace pathreel::paint::graphs
