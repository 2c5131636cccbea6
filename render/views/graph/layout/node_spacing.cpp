#include "views/graph/layout/node_spacing.hpp"

#include <algorithm>

namespace pathreel::paint::graphs {
namespace {

constexpr int most_spacing_rounds = 60;

/// Returns the share of the distance that was lacking.
double push_apart(std::vector<Vec>& centres, std::size_t a, std::size_t b, double least) {
  const Vec gap{centres[b].x - centres[a].x, centres[b].y - centres[a].y};
  if (gap.x * gap.x + gap.y * gap.y >= least * least) {
    return 0;
  }
  const double lacking = least - length(gap);
  // Nodes in the same place part in a direction of their own.
  const Vec way = length(gap) > 0 ? unit(gap) : at_angle(static_cast<double>(a + 2 * b));
  centres[a] = centres[a] - way * (lacking / 2);
  centres[b] = centres[b] + way * (lacking / 2);
  return lacking / least;
}

}  // namespace

bool space_nodes(std::vector<Vec>& centres, std::span<const Link> links, const NodeSpacing& spacing,
                 Rect box) {
  const std::vector<Vec> before = centres;
  double worst = 1;
  for (int round = 0; round < most_spacing_rounds && worst > 0.02; ++round) {
    worst = 0;
    for (const Link& link : links) {
      if (link.edge.from != link.edge.to) {
        const double least = spacing.linked + (link.edge.both_ways ? 0 : spacing.arrow);
        worst = std::max(worst, push_apart(centres, link.edge.from, link.edge.to, least));
      }
    }
    for (std::size_t a = 0; a < centres.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        worst = std::max(worst, push_apart(centres, a, b, spacing.any));
      }
    }
    for (Vec& centre : centres) {
      centre = {std::clamp<double>(centre.x, box.x, box.right()),
                std::clamp<double>(centre.y, box.y, box.bottom())};
    }
  }
  bool near = true;
  for (std::size_t node = 0; node < centres.size(); ++node) {
    centres[node] = {std::round(centres[node].x), std::round(centres[node].y)};
    near = near && length(centres[node] - before[node]) <= spacing.most_moved;
  }
  return near && worst < 0.08;
}

double usual_length(std::span<const Vec> points, std::span<const worlds::GraphEdge> edges) {
  std::vector<double> lengths;
  for (std::size_t i = 0; i < edges.size(); i += 1 + edges.size() / 4000) {
    if (const double span = length(points[edges[i].to] - points[edges[i].from]); span > 0) {
      lengths.push_back(span);
    }
  }
  std::ranges::sort(lengths);
  return lengths.empty() ? 0 : lengths[lengths.size() / 2];
}

double usual_gap(std::span<const Vec> points) {
  std::vector<double> gaps;
  for (std::size_t i = 0; i < points.size(); i += 1 + points.size() / 32) {
    double least = HUGE_VAL;
    for (const Vec other : points) {
      const double squared = dot(other - points[i], other - points[i]);
      least = squared > 0 ? std::min(least, squared) : least;
    }
    gaps.push_back(std::sqrt(least));
  }
  std::ranges::sort(gaps);
  return gaps[gaps.size() / 2];
}

double scale_for_edges(const GraphShape& shape, std::span<const Link> links, double wanted) {
  double scale = 0;
  for (const Link& link : links) {
    const double span = length(shape.points[link.edge.to] - shape.points[link.edge.from]);
    scale = span > 0 ? std::max(scale, wanted / span) : scale;
  }
  return scale > 0 ? scale : HUGE_VAL;
}

}  // namespace pathreel::paint::graphs
