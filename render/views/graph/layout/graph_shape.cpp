#include "views/graph/layout/graph_shape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <memory>
#include <mutex>
#include <numbers>
#include <tuple>

#include "base/error.hpp"
#include "base/text.hpp"
#include "views/graph/layout/graphviz_layout.hpp"

namespace pathreel::paint::graphs {
namespace {

/// Up to here, several layouts are made and compared.
constexpr std::size_t most_compared_nodes = 70;
constexpr std::size_t most_compared_edges = 160;
/// `neato` is tidier than `sfdp`, but its time grows with the square of the nodes.
constexpr std::size_t most_neato_nodes = 400;
/// Graphviz needs minutes for a graph that is much larger.
constexpr std::size_t most_laid_out_nodes = 50'000;

/// All that a layout depends on.
struct Skeleton {
  std::size_t nodes = 0;
  trace::Node root = 0;
  std::vector<NodePair> edges;  ///< One for each pair of neighbours.
  bool directed = false;
  bool tree = false;
  bool operator==(const Skeleton&) const = default;
};

/// A layout that runs from left to right, and how much it is liked so and from top to bottom.
struct ShapeOffer {
  GraphShape shape;
  double across = 1;
  double down = 1;
};

struct Extent {
  Vec low{HUGE_VAL, HUGE_VAL};
  Vec high{-HUGE_VAL, -HUGE_VAL};

  void add(Vec point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
};

/// The fewest edges from the root to each node, whatever their direction; `no_node` if cut off.
std::vector<trace::Node> hops_from_root(const ShownGraph& shown) {
  std::vector<std::vector<trace::Node>> beside(shown.nodes.size());
  for (const worlds::GraphEdge& edge : shown.edges) {
    beside[edge.from].push_back(edge.to);
    beside[edge.to].push_back(edge.from);
  }
  std::vector<trace::Node> hops(beside.size(), trace::no_node);
  std::vector<trace::Node> queue{shown.root()};
  hops[shown.root()] = 0;
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const trace::Node next : beside[queue[i]]) {
      if (hops[next] == trace::no_node) {
        hops[next] = hops[queue[i]] + 1;
        queue.push_back(next);
      }
    }
  }
  return hops;
}

Skeleton skeleton_of(const ShownGraph& shown) {
  const std::vector<trace::Node> hops = hops_from_root(shown);
  Skeleton skeleton{shown.nodes.size(), shown.root()};
  for (const worlds::GraphEdge& edge : shown.edges) {
    // An edge that runs both ways points away from the root, which puts the root first.
    const bool turned =
        edge.both_ways && std::tie(hops[edge.to], edge.to) < std::tie(hops[edge.from], edge.from);
    if (edge.from != edge.to) {
      skeleton.edges.emplace_back(turned ? edge.to : edge.from, turned ? edge.from : edge.to);
    }
    skeleton.directed = skeleton.directed || !edge.both_ways;
  }
  const auto ends = [](NodePair edge) {
    return NodePair(std::min(edge.first, edge.second), std::max(edge.first, edge.second));
  };
  std::ranges::sort(skeleton.edges, {}, [&](NodePair edge) {
    return std::tuple(ends(edge), hops[edge.first], edge.first);
  });
  skeleton.edges.erase(std::unique(skeleton.edges.begin(), skeleton.edges.end(),
                                   [&](NodePair a, NodePair b) { return ends(a) == ends(b); }),
                       skeleton.edges.end());
  skeleton.tree = skeleton.edges.size() + 1 == skeleton.nodes &&
                  std::ranges::find(hops, trace::no_node) == hops.end();
  return skeleton;
}

std::vector<Vec> transposed(std::vector<Vec> points) {
  for (Vec& point : points) {
    std::swap(point.x, point.y);
  }
  return points;
}

/// Turned so that the longest axis is level and the root is on the left.
std::vector<Vec> levelled(std::vector<Vec> points, trace::Node root) {
  Vec mean;
  for (const Vec point : points) {
    mean = mean + point * (1 / static_cast<double>(points.size()));
  }
  Vec moments;
  for (Vec& point : points) {
    point = point - mean;
    moments = moments + Vec{point.x * point.x - point.y * point.y, 2 * point.x * point.y};
  }
  Vec axis = at_angle(std::atan2(moments.y, moments.x) / 2);
  axis = dot(points[root], axis) > 0 ? axis * -1 : axis;
  for (Vec& point : points) {
    point = {dot(point, axis), dot(point, sideways(axis))};
  }
  return points;
}

std::vector<ShapeOffer> make_offers(const Skeleton& graph) {
  const auto by = [&](const char* engine, unsigned seed = 1) {
    return graphviz_places(engine, graph.nodes, graph.edges, graph.root, seed);
  };
  if (graph.nodes > most_compared_nodes || graph.edges.size() > most_compared_edges) {
    const char* springs = graph.nodes <= most_neato_nodes ? "neato" : "sfdp";
    return {{{levelled(by(graph.tree ? "twopi" : springs), graph.root), 1.6}}};
  }
  // Rows show which way edges lead, and people expect a tree to hang from its root.
  const double rows = graph.directed || graph.tree ? 1.5 : 1;
  const bool branches = graph.tree && graph.nodes > 4;
  std::vector<ShapeOffer> offers{{{transposed(by("dot")), 6}, rows, branches ? 2.5 * rows : rows}};
  for (unsigned seed = 1; seed <= 6; ++seed) {
    offers.push_back({{levelled(by("neato", seed), graph.root), 2}});
  }
  return offers;
}

/// Every view of a graph asks, and so does every thread, so the latest few answers are kept.
std::shared_ptr<const std::vector<ShapeOffer>> offers_for(const Skeleton& graph) {
  static std::mutex mutex;
  static std::deque<std::pair<Skeleton, std::shared_ptr<const std::vector<ShapeOffer>>>> kept;
  const std::scoped_lock lock(mutex);
  for (const auto& [known, offers] : kept) {
    if (known == graph) {
      return offers;
    }
  }
  if (kept.size() == 16) {
    kept.pop_front();
  }
  return kept.emplace_back(graph, std::make_shared<std::vector<ShapeOffer>>(make_offers(graph)))
      .second;
}

/// Higher for nodes that are far apart, and for edges that cross neither each other nor a node.
double clarity(const std::vector<Vec>& points, const std::vector<NodePair>& edges, Size area) {
  double nearest = std::min(area.width, area.height) / 3.0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      nearest = std::min(nearest, length(points[i] - points[j]));
    }
  }
  double faults = 0;
  for (const auto& [from, to] : edges) {
    for (const auto& [a, b] : edges) {
      faults += segments_cross(points[from], points[to], points[a], points[b]) ? 0.25 : 0;
    }
    for (std::size_t node = 0; node < points.size(); ++node) {
      const bool other = node != from && node != to;
      faults +=
          other && distance_to(points[node], points[from], points[to]) < nearest / 3 ? 0.3 : 0;
    }
  }
  return (1 + nearest) / (1 + faults);
}

Vec on_plane(const worlds::Graph& graph, worlds::GraphPoint place) {
  const double narrowing =
      graph.geographic ? std::cos(graph.places.front().y * std::numbers::pi / 180) : 1;
  return {place.x * narrowing, -place.y};
}

}  // namespace

void check_can_be_shaped(const ShownGraph& shown, const Location& where) {
  if (shown.graph.places.empty() && shown.nodes.size() > most_laid_out_nodes) {
    throw InputError(
        where, fmt::format("a graph without places is drawn up to {} nodes, and this "
                           "one has {}; give places with 'nodes'",
                           with_commas(most_laid_out_nodes), with_commas(std::ssize(shown.nodes))));
  }
}

GraphShape shape_for(const ShownGraph& shown, Size area) {
  if (shown.whole() && !shown.graph.places.empty()) {
    const bool true_to_scale = shown.graph.geographic || shown.nodes.size() > most_compared_nodes;
    // The places of a generated tree are only rows, and no distance depends on them.
    const double stretch = shown.graph.generator == "tree" ? 100 : (true_to_scale ? 1 : 1.35);
    GraphShape shape{{}, stretch, true};
    for (const worlds::GraphPoint place : shown.graph.places) {
      shape.points.push_back(on_plane(shown.graph, place));
    }
    return shape;
  }
  const Skeleton skeleton = skeleton_of(shown);
  const std::shared_ptr<const std::vector<ShapeOffer>> offers = offers_for(skeleton);
  GraphShape best;
  double best_score = -1;
  for (const ShapeOffer& offer : *offers) {
    for (const bool down : {false, true}) {
      GraphShape shape = offer.shape;
      shape.points = down ? transposed(shape.points) : shape.points;
      double score = down == (area.height > area.width) ? 1.2 : 1;
      if (offers->size() > 1) {
        score *= (down ? offer.down : offer.across) *
                 clarity(fit_shape(shape, {0, 0, area.width, area.height}), skeleton.edges, area);
      }
      if (score > best_score) {
        best = std::move(shape);
        best_score = score;
      }
    }
  }
  return best;
}

double aspect_of(const worlds::Graph& graph) {
  if (graph.places.empty()) {
    return 0;
  }
  // Layouts ask often, and a few thousand nodes tell enough.
  Extent extent;
  for (std::size_t i = 0; i < graph.places.size(); i += 1 + graph.places.size() / 2000) {
    extent.add(on_plane(graph, graph.places[i]));
  }
  const Vec size = extent.high - extent.low;
  return size.y > 0 ? std::clamp(size.x / size.y, 0.25, 4.0) : 4;
}

std::vector<Vec> fit_shape(const GraphShape& shape, Rect box, double most_scale) {
  Extent extent;
  for (const Vec point : shape.points) {
    extent.add(point);
  }
  const Vec size = extent.high - extent.low;
  const auto scale_along = [&](double extent_along, int room) {
    // A row of nodes has no thickness but what rounding gave it.
    const bool flat = extent_along <= length(size) * 1e-3;
    return flat ? HUGE_VAL : std::max(0, room) / extent_along;
  };
  Vec scale{scale_along(size.x, box.width), scale_along(size.y, box.height)};
  const double even = std::min({scale.x, scale.y, most_scale});
  const double most = even == HUGE_VAL ? 0 : std::min(even * shape.most_stretch, most_scale);
  scale = {std::min(scale.x, most), std::min(scale.y, most)};
  std::vector<Vec> fitted;
  fitted.reserve(shape.points.size());
  for (const Vec point : shape.points) {
    const Vec off = point - extent.low - size * 0.5;
    fitted.push_back(centre_of(box) + Vec{off.x * scale.x, off.y * scale.y});
  }
  return fitted;
}

}  // namespace pathreel::paint::graphs
