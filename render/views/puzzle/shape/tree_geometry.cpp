#include "views/puzzle/shape/tree_geometry.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>

namespace pathreel::paint::puzzles {
namespace {

/// The vertices of each depth, for each side.
using Levels = std::array<std::vector<std::vector<int>>, 2>;

std::vector<int>& level_of(Levels& levels, const Vertex& vertex) {
  auto& side = levels[static_cast<std::size_t>(vertex.event->side)];
  side.resize(std::max<std::size_t>(side.size(), vertex.depth + 1));
  return side[vertex.depth];
}

/// The result is the depth and then the breadth.
Size turned(Size size, bool downwards) { return downwards ? Size{size.height, size.width} : size; }

/// Fills `levels` from left to right, and gives each vertex a share of the breadth from 0 to 1:
/// every leaf has an equal part, and a parent is in the middle of its leaves.
std::vector<double> share_breadth(std::span<const Vertex> vertices, Levels& levels) {
  std::vector<double> leaves(vertices.size());
  std::array<double, 2> all{};
  for (std::size_t i = vertices.size(); i-- > 0;) {
    leaves[i] = std::max(leaves[i], 1.0);
    const int parent = vertices[i].parent;
    (parent >= 0 ? leaves[parent] : all[static_cast<std::size_t>(vertices[i].event->side)]) +=
        leaves[i];
  }
  std::vector<double> next_free(vertices.size());
  std::array<double, 2> next_root{};
  std::vector<double> shares;
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const auto side = static_cast<std::size_t>(vertices[i].event->side);
    double& free = vertices[i].parent >= 0 ? next_free[vertices[i].parent] : next_root[side];
    next_free[i] = free;
    shares.push_back((free + leaves[i] / 2) / all[side]);
    free += leaves[i];
    level_of(levels, vertices[i]).push_back(static_cast<int>(i));
  }
  for (auto& side : levels) {
    for (std::vector<int>& level : side) {
      std::sort(level.begin(), level.end(), [&](int a, int b) { return shares[a] < shares[b]; });
    }
  }
  return shares;
}

/// Moves a level's shares, in order, until they are `pitch` apart and within 0 to 1. Pushing from
/// the left and from the right each give such a row, and so does their mean.
void keep_apart(const std::vector<int>& level, double pitch, std::vector<double>& shares) {
  const std::size_t count = level.size();
  std::vector<double> wanted;
  for (std::size_t i = 0; i < count; ++i) {
    const double least = pitch * (static_cast<double>(i) + 0.5);
    const double most = 1 - pitch * (static_cast<double>(count - i) - 0.5);
    wanted.push_back(std::min(std::max(shares[level[i]], least), most));
  }
  std::vector<double> rightwards = wanted;
  std::vector<double> leftwards = wanted;
  for (std::size_t i = 1; i < count; ++i) {
    rightwards[i] = std::max(rightwards[i], rightwards[i - 1] + pitch);
    leftwards[count - 1 - i] = std::min(leftwards[count - 1 - i], leftwards[count - i] - pitch);
  }
  for (std::size_t i = 0; i < count; ++i) {
    shares[level[i]] = (rightwards[i] + leftwards[i]) / 2;
  }
}

/// Spaces each level out, deepest first, and moves parents over their first and last children.
void settle(std::span<const Vertex> vertices, const std::vector<std::vector<int>>& levels,
            double pitch, std::vector<double>& shares) {
  for (std::size_t depth = levels.size(); depth-- > 0;) {
    const std::vector<int>& level = levels[depth];
    keep_apart(level, pitch, shares);
    int first = level.front();
    for (const int child : level) {
      const int parent = vertices[child].parent;
      first = vertices[first].parent == parent ? first : child;
      if (parent >= 0) {
        shares[parent] = (shares[first] + shares[child]) / 2;
      }
    }
  }
}

}  // namespace

Tree grow_tree(const trace::Run& run, std::size_t begin, std::size_t most) {
  using trace::EventKind;
  Tree tree{.begin = begin};
  std::map<std::pair<trace::Side, trace::Node>, int> latest;
  const auto vertex_of = [&latest](trace::Side side, trace::Node node) {
    const auto found = latest.find({side, node});
    return found == latest.end() ? -1 : found->second;
  };
  for (std::size_t i = begin; i < run.events.size(); ++i) {
    const trace::Event& event = run.events[i];
    int vertex = vertex_of(event.side, event.node);
    const bool arrives = event.kind == EventKind::push || event.kind == EventKind::improve ||
                         event.kind == EventKind::reopen || event.kind == EventKind::cut ||
                         (event.kind == EventKind::expand && vertex < 0);
    if ((event.kind == EventKind::iteration && !tree.vertices.empty()) ||
        (arrives && tree.vertices.size() == most)) {
      tree.end = i;
      tree.whole = !arrives;
      return tree;
    }
    if (vertex >= 0 && (arrives || event.kind == EventKind::drop)) {
      tree.vertices[vertex].discarded = i;
    }
    if (arrives && event.node < run.boards.size()) {
      const int parent = vertex_of(event.side, event.parent);
      vertex = latest[{event.side, event.node}] = static_cast<int>(tree.vertices.size());
      tree.vertices.push_back({&event, parent, parent < 0 ? 0 : tree.vertices[parent].depth + 1, i,
                               never, event.kind == EventKind::cut ? i : never});
    }
    if (vertex >= 0 && event.kind == EventKind::expand) {
      tree.vertices[vertex].expanded = std::min(tree.vertices[vertex].expanded, i);
    }
  }
  if (!run.samples.empty()) {
    tree.end = run.events.size();
    tree.whole = false;
  }
  return tree;
}

std::size_t vertices_that_fit(const Tree& tree, const TreeFrame& frame) {
  const Size room = turned({frame.box.width, frame.box.height}, frame.downwards);
  const Size each = turned(frame.footprint, frame.downwards);
  Levels levels;
  for (std::size_t count = 0; count < tree.vertices.size(); ++count) {
    std::vector<int>& level = level_of(levels, tree.vertices[count]);
    level.push_back(0);
    if ((std::ssize(levels[0]) + std::ssize(levels[1])) * each.width > room.width ||
        std::ssize(level) * each.height > room.height) {
      return count;
    }
  }
  return tree.vertices.size();
}

TreePlaces place_tree(const Tree& tree, std::size_t count, const TreeFrame& frame,
                      double most_spare) {
  const std::span vertices(tree.vertices.data(), count);
  const Size room = turned({frame.box.width, frame.box.height}, frame.downwards);
  const Size each = turned(frame.footprint, frame.downwards);
  Levels levels;
  std::vector<double> shares = share_breadth(vertices, levels);
  const auto rows = static_cast<double>(levels[0].size() + levels[1].size());
  TreePlaces places{.spare = std::min(most_spare, room.width / (rows * each.width))};
  for (const auto& side : levels) {
    for (const std::vector<int>& level : side) {
      places.spare =
          std::min(places.spare, room.height / (static_cast<double>(level.size()) * each.height));
    }
  }
  for (const auto& side : levels) {
    settle(vertices, side, places.spare * each.height / room.height, shares);
  }
  for (std::size_t i = 0; i < count; ++i) {
    const bool backward = vertices[i].event->side == trace::Side::backward;
    const double row = backward ? rows - 1 - vertices[i].depth : vertices[i].depth;
    const double along = std::round((row + 0.5) * room.width / rows);
    const double across = std::round(shares[i] * room.height);
    places.centres.push_back({frame.box.x + (frame.downwards ? across : along),
                              frame.box.y + (frame.downwards ? along : across)});
  }
  return places;
}

}  // namespace pathreel::paint::puzzles
