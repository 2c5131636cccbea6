#include "worlds/graph/sources/graph_generators.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "worlds/graph/search/true_costs.hpp"

namespace pathreel::worlds {
namespace {

constexpr int max_generated_nodes = 1'000'000;

/// Letters while they last, and else numbers from 1.
std::string generated_name(std::int64_t node, std::int64_t count) {
  return count <= 26 ? std::string(1, static_cast<char>('A' + node)) : std::to_string(node + 1);
}

trace::Cost small_cost(Random& random) { return random.between(1, 9) * trace::unit_cost; }

/// The sides of a lattice of triangles, in columns of which every other stands half a row lower.
std::vector<GraphEdge> triangle_sides(int count, int rows) {
  std::vector<GraphEdge> sides;
  for (int node = 0; node < count; ++node) {
    const int column = node / rows;
    const int row = node % rows;
    for (const Point other : {Point{column, row + 1}, Point{column + 1, row - 1 + column % 2},
                              Point{column + 1, row + column % 2}}) {
      const int neighbour = other.x * rows + other.y;
      if (other.y >= 0 && other.y < rows && neighbour < count) {
        sides.push_back({static_cast<trace::Node>(node), static_cast<trace::Node>(neighbour),
                         trace::unit_cost, true});
      }
    }
  }
  return sides;
}

/// A random spanning tree of the sides, and half of the others, in the order of their ends.
std::vector<GraphEdge> thinned_sides(std::vector<GraphEdge> sides, int count, Random& random) {
  std::vector<trace::Node> leaders(count);
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader = [&](trace::Node node) {
    while (leaders[node] != node) {
      node = leaders[node] = leaders[leaders[node]];
    }
    return node;
  };
  std::vector<GraphEdge> kept;
  while (!sides.empty()) {
    const GraphEdge side = random.take(sides);
    const trace::Node one = leader(side.from);
    const trace::Node other = leader(side.to);
    if (one != other || random.below(2) == 0) {
      leaders[one] = other;
      kept.push_back(side);
    }
  }
  std::ranges::sort(kept, {}, [](const GraphEdge& edge) { return std::pair(edge.from, edge.to); });
  return kept;
}

/// Each node strays so little from its place in the lattice that no two edges cross.
GraphDraft generate_planar(const Options& options, Random& random) {
  constexpr int spacing = 12;
  constexpr int stray = 2;
  const auto count = static_cast<int>(options.integer("size"));
  int rows = 2;
  while (5 * rows * (rows + 1) < 3 * count) {
    ++rows;
  }
  GraphDraft draft{.start = generated_name(0, count), .goal = generated_name(count - 1, count)};
  for (int node = 0; node < count; ++node) {
    const int column = node / rows;
    const int x = spacing * column + random.between(-stray, stray);
    const int y =
        spacing * (rows - node % rows) - column % 2 * spacing / 2 + random.between(-stray, stray);
    draft.builder.place(draft.builder.node(generated_name(node, count)),
                        {static_cast<double>(x), static_cast<double>(y)});
  }
  for (GraphEdge edge : thinned_sides(triangle_sides(count, rows), count, random)) {
    edge.cost = small_cost(random);
    draft.builder.add(edge);
  }
  return draft;
}

/// The cost to the nearest goal if no edge cost more than 4. Like the true cost of any easier
/// problem it is admissible and consistent, and yet it can mislead a greedy search.
void add_capped_distances(Graph& graph) {
  constexpr trace::Cost cap = 4 * trace::unit_cost;
  std::vector<GraphEdge> capped = graph.edges;
  for (GraphEdge& edge : capped) {
    edge.cost = std::min(edge.cost, cap);
  }
  graph.heuristic = search::true_costs(
      graph, {graph.names.size(), capped, ArcDirection::in, ArcOrder::listed}, graph.goals);
  std::ranges::replace(graph.heuristic, trace::infinite_cost, trace::Cost{0});
}

/// Nodes are named level by level. The goal is a leaf.
GraphDraft generate_tree(const Options& options, Random& random) {
  const std::int64_t branching = options.integer("branching");
  const std::int64_t depth = options.integer("depth");
  std::int64_t leaves = 1;
  std::int64_t count = 1;
  for (std::int64_t level = 0; level < depth; ++level) {
    leaves *= branching;
    count += leaves;
    if (count > max_generated_nodes) {
      throw InputError(options.where("depth"),
                       fmt::format("this tree has more than {} nodes; lower its branching or depth",
                                   with_commas(max_generated_nodes)));
    }
  }
  GraphDraft draft{.start = generated_name(0, count)};
  const std::int64_t level_height = std::max<std::int64_t>(3, leaves / depth);
  std::int64_t node = 0;
  for (std::int64_t level = 0, width = 1; level <= depth; ++level, width *= branching) {
    for (std::int64_t place = 0; place < width; ++place, ++node) {
      const std::int64_t x = (2 * place + 1) * (leaves / width);
      const trace::Node added = draft.builder.node(generated_name(node, count));
      draft.builder.place(
          added, {static_cast<double>(x), static_cast<double>((depth - level) * level_height)});
      if (node > 0) {
        draft.builder.add(
            {static_cast<trace::Node>((node - 1) / branching), added, small_cost(random), false});
      }
    }
  }
  draft.goal = generated_name(count - leaves + random.below(leaves), count);
  return draft;
}

constexpr std::array<OptionSpec, 1> planar_options{{
    {"size", OptionType::integer, "10", "the number of nodes", "", 2, max_generated_nodes},
}};

constexpr std::array<OptionSpec, 2> tree_options{{
    {"branching", OptionType::integer, "2", "the children of each node", "", 1, 1000},
    {"depth", OptionType::integer, "3", "the moves from the root to a leaf", "", 1, 1000},
}};

}  // namespace

std::span<const GraphGenerator> graph_generator_table() {
  static constexpr auto table = std::to_array<GraphGenerator>({
      {"planar", "a graph with small whole costs, no crossings and a heuristic", planar_options,
       generate_planar, add_capped_distances},
      {"tree", "a graph that branches evenly, with the goal on a leaf", tree_options, generate_tree,
       nullptr},
  });
  return table;
}

}  // namespace pathreel::worlds
