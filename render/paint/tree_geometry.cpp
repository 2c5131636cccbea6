#include "paint/tree_geometry.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <span>
#include <utility>

namespace pathreel::paint {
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

/// Its depth and then its breadth.
Size footprint_of(const TreeFrame& frame, std::size_t vertex) {
  return turned(frame.footprints.empty() ? frame.footprint : frame.footprints[vertex],
                frame.downwards);
}

bool starts_a_tree(const trace::Event& event) {
  return event.kind == trace::EventKind::iteration || event.kind == trace::EventKind::plan;
}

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

/// Moves a level's shares, in order, until each has its pitch to itself within 0 to 1. Pushing from
/// the left and from the right each give such a row, and so does their mean.
void keep_apart(const std::vector<int>& level, std::span<const double> pitches,
                std::vector<double>& shares) {
  const std::size_t count = level.size();
  double before = 0;
  double after = 0;
  for (const int vertex : level) {
    after += pitches[vertex];
  }
  std::vector<double> wanted;
  for (const int vertex : level) {
    const double half = pitches[vertex] / 2;
    wanted.push_back(std::min(std::max(shares[vertex], before + half), 1 - after + half));
    before += pitches[vertex];
    after -= pitches[vertex];
  }
  const auto pitch_before = [&](std::size_t i) {
    return (pitches[level[i - 1]] + pitches[level[i]]) / 2;
  };
  std::vector<double> rightwards = wanted;
  std::vector<double> leftwards = wanted;
  for (std::size_t i = 1; i < count; ++i) {
    const std::size_t back = count - i;
    rightwards[i] = std::max(rightwards[i], rightwards[i - 1] + pitch_before(i));
    leftwards[back - 1] = std::min(leftwards[back - 1], leftwards[back] - pitch_before(back));
  }
  for (std::size_t i = 0; i < count; ++i) {
    shares[level[i]] = (rightwards[i] + leftwards[i]) / 2;
  }
}

/// Spaces each level out, deepest first, and moves parents over their first and last children.
void space_levels(std::span<const Vertex> vertices, const std::vector<std::vector<int>>& levels,
                  std::span<const double> pitches, std::vector<double>& shares) {
  for (std::size_t depth = levels.size(); depth-- > 0;) {
    const std::vector<int>& level = levels[depth];
    keep_apart(level, pitches, shares);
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

Tree grow_tree(const trace::Run& run, trace::Replay& replay, std::size_t begin, std::size_t most) {
  using trace::EventKind;
  Tree tree{.begin = begin};
  std::map<const trace::Event*, int> known;
  const auto vertex_of = [&known](const trace::Event* event) {
    const auto found = known.find(event);
    return found == known.end() ? -1 : found->second;
  };
  for (std::size_t i = begin; i < run.events.size(); ++i) {
    const trace::Event& event = run.events[i];
    if (starts_a_tree(event) && !tree.vertices.empty()) {
      tree.end = i;
      return tree;
    }
    const bool refused = event.kind == EventKind::cut || event.kind == EventKind::discard;
    if (event.kind > EventKind::drop && !refused) {
      continue;
    }
    replay.seek(i);
    const int before = vertex_of(replay.arrival(event.node, event.side));
    const int latest_parent = vertex_of(replay.arrival(event.parent, event.side));
    replay.seek(i + 1);
    int vertex = vertex_of(replay.source());
    // A trace without pushes shows a node first when it is expanded.
    const bool unannounced = event.kind == EventKind::expand && vertex < 0;
    if (event.kind < EventKind::expand || refused || unannounced) {
      if (tree.vertices.size() == most) {
        tree.end = i;
        tree.whole = false;
        return tree;
      }
      const int parent = unannounced ? latest_parent : vertex;
      vertex = static_cast<int>(tree.vertices.size());
      tree.vertices.push_back({&event, parent, parent < 0 ? 0 : tree.vertices[parent].depth + 1, i,
                               never, refused ? i : never});
    }
    known[&event] = vertex;
    if (before >= 0 && (event.kind == EventKind::improve || event.kind == EventKind::reopen)) {
      tree.vertices[before].discarded = i;
    } else if (vertex >= 0 && tree.vertices[vertex].expanded == never) {
      Vertex& taken = tree.vertices[vertex];
      taken.discarded = event.kind == EventKind::drop ? i : taken.discarded;
      taken.expanded = event.kind == EventKind::expand ? i : never;
      taken.step = replay.step();
    }
  }
  if (!run.samples.empty()) {
    tree.end = run.events.size();
    tree.whole = false;
  }
  return tree;
}

std::vector<std::size_t> tree_begins(const trace::Run& run) {
  std::vector<std::size_t> begins{0};
  bool grown = false;
  for (std::size_t i = 0; i < run.full_events(); ++i) {
    if (starts_a_tree(run.events[i]) && std::exchange(grown, false)) {
      begins.push_back(i);
    }
    grown = grown || run.events[i].kind <= trace::EventKind::expand;
  }
  return begins;
}

std::size_t vertices_that_fit(const Tree& tree, const TreeFrame& frame) {
  const Size room = turned({frame.box.width, frame.box.height}, frame.downwards);
  const std::size_t most =
      frame.footprints.empty() ? tree.vertices.size() : frame.footprints.size();
  std::map<std::pair<trace::Side, int>, Size> levels;
  int depth = 0;
  for (std::size_t count = 0; count < most; ++count) {
    const Size each = footprint_of(frame, count);
    Size& level = levels[{tree.vertices[count].event->side, tree.vertices[count].depth}];
    depth += std::max(0, each.width - level.width);
    level = {std::max(level.width, each.width), level.height + each.height};
    if (depth > room.width || level.height > room.height) {
      return count;
    }
  }
  return most;
}

TreePlaces place_tree(const Tree& tree, std::size_t count, const TreeFrame& frame,
                      double most_spare) {
  if (count == 0) {
    return {};
  }
  const std::span vertices(tree.vertices.data(), count);
  const Size room = turned({frame.box.width, frame.box.height}, frame.downwards);
  Levels levels;
  std::vector<double> shares = share_breadth(vertices, levels);
  const std::size_t rows = levels[0].size() + levels[1].size();
  const auto row_of = [&](const Vertex& vertex) {
    const auto depth = static_cast<std::size_t>(vertex.depth);
    return vertex.event->side == trace::Side::backward ? rows - 1 - depth : depth;
  };
  std::vector<double> depths(rows);
  std::vector<double> breadths(rows);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t row = row_of(vertices[i]);
    depths[row] = std::max<double>(depths[row], footprint_of(frame, i).width);
    breadths[row] += footprint_of(frame, i).height;
  }
  const double depth = std::accumulate(depths.begin(), depths.end(), 0.0);
  TreePlaces places{.spare = std::min({most_spare, room.width / depth,
                                       room.height / std::ranges::max(breadths)})};
  std::vector<double> pitches(count);
  for (std::size_t i = 0; i < count; ++i) {
    pitches[i] = places.spare * footprint_of(frame, i).height / room.height;
  }
  for (const auto& side : levels) {
    space_levels(vertices, side, pitches, shares);
  }
  std::vector<double> starts(rows);
  std::exclusive_scan(depths.begin(), depths.end(), starts.begin(), 0.0);
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t row = row_of(vertices[i]);
    const double along = std::round((starts[row] + depths[row] / 2) * room.width / depth);
    const double across = std::round(shares[i] * room.height);
    places.centres.push_back({frame.box.x + (frame.downwards ? across : along),
                              frame.box.y + (frame.downwards ? along : across)});
  }
  return places;
}

}  // namespace pathreel::paint
