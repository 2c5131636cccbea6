#include "worlds/grid/maps/mazes/maze_bands.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "base/interrupt.hpp"

namespace pathreel::worlds {
namespace {

/// Where walls begin and end along one axis, counted over all the lines that run along it.
struct WallEdges {
  int length = 0;
  std::vector<int> begins;  ///< At each place: how often a wall follows floor.
  std::vector<int> ends;    ///< At each place: how often floor follows a wall.
  int near_border = 0;      ///< The thickness of the outer wall.
  int far_border = 0;
  int inner_wall = 0;
};

/// The usual thickness among runs of wall. The longer ones run along a wall and not through it.
int usual_thickness(const std::vector<int>& runs_by_length) {
  const int all = std::accumulate(runs_by_length.begin(), runs_by_length.end(), 0);
  int length = 0;
  for (int shorter = 0; 4 * shorter < all; shorter += runs_by_length[length]) {
    ++length;
  }
  return length;
}

WallEdges wall_edges(const Grid& grid, Rect box, MazeAxis axis) {
  const bool across = axis == MazeAxis::across;
  const int length = across ? box.width : box.height;
  const std::vector<int> zeros(length + 1);
  WallEdges edges{length, zeros, zeros};
  std::vector<int> near_runs = zeros;
  std::vector<int> far_runs = zeros;
  std::vector<int> inner_runs = zeros;
  for (int line = 0; line < (across ? box.height : box.width); ++line) {
    check_interrupt();
    int run = 0;
    for (int at = 0; at < length; ++at) {
      const Point cell = across ? Point{box.x + at, box.y + line} : Point{box.x + line, box.y + at};
      if (grid.is_wall(grid.node(cell))) {
        edges.begins[at] += run == 0 && at > 0 ? 1 : 0;
        ++run;
      } else if (run > 0) {
        ++edges.ends[at];
        ++(run == at ? near_runs : inner_runs)[run];
        run = 0;
      }
    }
    far_runs[run] += run > 0 && run < length ? 1 : 0;
  }
  edges.near_border = usual_thickness(near_runs);
  edges.far_border = usual_thickness(far_runs);
  edges.inner_wall = usual_thickness(inner_runs);
  return edges;
}

/// Walls begin at `first_begin` and end at `first_end`, and again every `pitch`.
struct EdgeSpacing {
  double pitch = 1;
  double first_begin = 0;
  double first_end = 0;
};

/// How far off an edge may be in a picture that was resized or blurred.
double edge_slack(double pitch) { return std::clamp(pitch / 7, 0.99, 3.0); }

/// Whether the edges from `from` to `to` are where the spacing has them: all of them exactly, or
/// else nearly all within the slack.
bool edges_fit(const WallEdges& edges, int from, int to, const EdgeSpacing& spacing, bool exact) {
  const double slack = exact ? 0 : edge_slack(spacing.pitch);
  const auto is_off = [&](int at, double first) {
    return std::abs(std::remainder(at - first, spacing.pitch)) > slack;
  };
  std::int64_t all = 0;
  std::int64_t off = 0;
  for (int at = from; at <= to && (off == 0 || !exact); ++at) {
    all += edges.begins[at] + edges.ends[at];
    off += edges.begins[at] > 0 && is_off(at, spacing.first_begin) ? edges.begins[at] : 0;
    off += edges.ends[at] > 0 && is_off(at, spacing.first_end) ? edges.ends[at] : 0;
  }
  return exact ? off == 0 : 25 * off <= all;
}

/// The place within the slack of `ideal` that has the most edges.
int strongest_near(const std::vector<int>& counts, double ideal, double slack) {
  const int last = static_cast<int>(counts.size()) - 1;
  int best = std::clamp(static_cast<int>(std::lround(ideal)), 0, last);
  for (int at = std::max(0, static_cast<int>(std::ceil(ideal - slack)));
       at <= last && at <= ideal + slack; ++at) {
    best = counts[at] > counts[best] ? at : best;
  }
  return best;
}

std::optional<MazeBands> as_rooms(const WallEdges& edges, int rooms, int wall, bool exact) {
  const int first = edges.near_border;
  const int end = edges.length - edges.far_border;
  const double pitch = static_cast<double>(end - first + wall) / rooms;
  // At a finer pitch nearly any edges would fit.
  if (std::min({wall, first, edges.far_border}) < 1 || pitch < std::max(wall + 1, exact ? 3 : 6) ||
      (exact && pitch != std::floor(pitch))) {
    return std::nullopt;
  }
  const EdgeSpacing spacing{pitch, static_cast<double>(first - wall), static_cast<double>(first)};
  // The outer wall fits any spacing, so it does not vote.
  if (!edges_fit(edges, first + 1, end - 1, spacing, exact)) {
    return std::nullopt;
  }
  const double slack = exact ? 0 : edge_slack(pitch);
  std::vector<int> cuts{0, first};
  for (int room = 1; room < rooms; ++room) {
    cuts.push_back(strongest_near(edges.begins, spacing.first_begin + room * pitch, slack));
    cuts.push_back(strongest_near(edges.ends, spacing.first_end + room * pitch, slack));
  }
  cuts.insert(cuts.end(), {end, edges.length});
  if (std::ranges::adjacent_find(cuts, std::greater_equal{}) != cuts.end()) {
    return std::nullopt;
  }
  return MazeBands{cuts, true};
}

MazeBands equal_bands(int length, int count) {
  MazeBands bands;
  for (int band = 0; band <= count; ++band) {
    bands.cuts.push_back((band * length + count / 2) / count);
  }
  return bands;
}

std::optional<MazeBands> as_blocks(const WallEdges& edges, int count, bool exact) {
  const double pitch = static_cast<double>(edges.length) / count;
  // Thin lines would otherwise pass for the borders between blocks.
  const int wall = edges.inner_wall > 0 ? edges.inner_wall : edges.near_border;
  if (pitch < (exact ? 2 : 3) || wall < pitch - edge_slack(pitch) ||
      (exact && edges.length % count != 0) ||
      !edges_fit(edges, 1, edges.length - 1, {pitch}, exact)) {
    return std::nullopt;
  }
  return equal_bands(edges.length, count);
}

MazeBands fewest_bands(const WallEdges& edges) {
  for (const bool exact : {true, false}) {
    for (int count = 3; count <= edges.length * 2 / 3 + 1; ++count) {
      check_interrupt();
      std::optional<MazeBands> bands = as_blocks(edges, count, exact);
      for (const int wall : {edges.near_border, edges.inner_wall}) {
        if (!bands && count % 2 == 1) {
          bands = as_rooms(edges, count / 2, wall, exact);
        }
      }
      if (bands) {
        return *bands;
      }
    }
  }
  return equal_bands(edges.length, edges.length);
}

}  // namespace

int MazeBands::band_of(int line) const {
  const auto later = std::ranges::upper_bound(cuts, line) - cuts.begin();
  return std::clamp(static_cast<int>(later) - 1, 0, count() - 1);
}

MazeBands find_bands(const Grid& grid, Rect box, MazeAxis axis) {
  MazeBands bands = fewest_bands(wall_edges(grid, box, axis));
  for (int& cut : bands.cuts) {
    cut += axis == MazeAxis::across ? box.x : box.y;
  }
  return bands;
}

}  // namespace pathreel::worlds
