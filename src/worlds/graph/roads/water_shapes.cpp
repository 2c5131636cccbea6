#include "worlds/graph/roads/water_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

namespace pathreel::worlds {
namespace {

using IdLine = std::vector<OsmId>;
using ShoreLine = std::vector<GraphPoint>;

constexpr double full_turn = 2 * std::numbers::pi;

/// Joins ways that share an end. With `may_turn`, a way may be taken backwards.
std::vector<IdLine> joined_ways(const std::vector<IdLine>& ways, bool may_turn) {
  std::multimap<OsmId, std::size_t> by_end;
  for (std::size_t index = 0; index < ways.size(); ++index) {
    if (ways[index].size() > 1) {
      by_end.emplace(ways[index].front(), index);
      by_end.emplace(ways[index].back(), index);
    }
  }
  std::vector<bool> used(ways.size());
  const auto extend = [&](IdLine& line, bool backwards) {
    for (auto next = by_end.lower_bound(line.back());
         line.front() != line.back() && next != by_end.end() && next->first == line.back();) {
      const IdLine& way = ways[next->second];
      const bool from_front = way.front() == line.back();
      if (used[next->second] || (!may_turn && from_front == backwards)) {
        ++next;
        continue;
      }
      used[next->second] = true;
      from_front ? line.insert(line.end(), way.begin() + 1, way.end())
                 : line.insert(line.end(), way.rbegin() + 1, way.rend());
      next = by_end.lower_bound(line.back());
    }
    std::ranges::reverse(line);
  };
  std::vector<IdLine> lines;
  for (std::size_t index = 0; index < ways.size(); ++index) {
    if (!used[index] && ways[index].size() > 1) {
      used[index] = true;
      extend(lines.emplace_back(ways[index]), false);
      extend(lines.back(), true);
    }
  }
  return lines;
}

bool is_ring(const ShoreLine& line) { return line.size() > 3 && line.front() == line.back(); }

class WaterFinder {
 public:
  WaterFinder(const OsmExtract& extract, std::span<const GraphPoint> junctions)
      : extract_(&extract), junctions_(junctions) {
    const GeoBox roads = box_round(junctions);
    centre_ = {(roads.west + roads.east) / 2, (roads.south + roads.north) / 2};
    reach_ = std::max({roads.east - roads.west, roads.north - roads.south, 0.01}) * 1.5;
    near_ = {centre_.x - reach_, centre_.y - reach_, centre_.x + reach_, centre_.y + reach_};
  }

  void add_sea() {
    std::vector<ShoreLine> coasts = parts_near(joined_ways(extract_->coasts, false));
    std::vector<ShoreLine> rings;
    std::vector<ShoreLine> open;
    for (const ShoreLine& coast : coasts) {
      (is_ring(coast) ? rings : open).push_back(coast);
    }
    if (open.empty() && !rings.empty()) {
      add_horizon(rings.emplace_back(), 0, full_turn);
    }
    while (!open.empty()) {
      rings.push_back(take_sea_ring(open));
    }
    add_area(std::move(rings), std::move(coasts));
  }

  void add_lake(const OsmLake& lake) {
    std::vector<ShoreLine> rings;
    bool closed = !lake.shores.empty();
    std::vector<IdLine> shores = joined_ways(lake.shores, true);
    for (const IdLine& shore : shores) {
      closed = closed && shore.front() == shore.back();
      rings.push_back(known_points(shore));
    }
    for (const IdLine& island : joined_ways(lake.islands, true)) {
      if (island.front() == island.back()) {
        rings.push_back(known_points(island));
      }
    }
    std::erase_if(rings, [](const ShoreLine& ring) { return ring.size() < 3; });
    if (std::ranges::any_of(rings, [&](const ShoreLine& ring) { return is_near(ring); })) {
      add_area(closed ? std::move(rings) : std::vector<ShoreLine>(), parts_near(shores));
    }
  }

  void add_rivers() { add_area({}, parts_near(extract_->rivers)); }

  std::vector<Water> take() { return std::move(water_); }

 private:
  [[nodiscard]] bool is_near(const ShoreLine& line) const {
    return std::ranges::any_of(line, [&](GraphPoint point) { return near_.contains(point); });
  }

  [[nodiscard]] ShoreLine known_points(const IdLine& line) const {
    ShoreLine points;
    for (const OsmId id : line) {
      if (const OsmNode* node = extract_->find(id)) {
        points.push_back(node->place);
      }
    }
    return points;
  }

  /// The lines, broken where they go far from the roads.
  [[nodiscard]] std::vector<ShoreLine> parts_near(const std::vector<IdLine>& lines) const {
    std::vector<ShoreLine> parts;
    for (const IdLine& line : lines) {
      ShoreLine points = known_points(line);
      const auto is_far = [&](GraphPoint point) { return !near_.contains(point); };
      if (const auto far = std::ranges::find_if(points, is_far);
          far != points.end() && line.front() == line.back()) {
        std::rotate(points.begin(), far, points.end());
      }
      parts.emplace_back();
      for (const GraphPoint point : points) {
        if (!is_far(point)) {
          parts.back().push_back(point);
        } else if (!parts.back().empty()) {
          parts.emplace_back();
        }
      }
    }
    std::erase_if(parts, [](const ShoreLine& part) { return part.size() < 2; });
    return parts;
  }

  [[nodiscard]] double bearing(GraphPoint point) const {
    return std::atan2(point.y - centre_.y, point.x - centre_.x);
  }

  /// Goes clockwise along a circle that lies well beyond all that a picture shows.
  void add_horizon(ShoreLine& ring, double from, double turn) const {
    constexpr int steps = 12;
    const auto rounded = [](double degrees) { return std::round(degrees * 1e7) / 1e7; };
    for (int step = 0; step <= steps; ++step) {
      const double angle = from - turn * step / steps;
      ring.push_back({rounded(centre_.x + 4 * reach_ * std::cos(angle)),
                      rounded(centre_.y + 4 * reach_ * std::sin(angle))});
    }
  }

  /// The sea is on a coast's right, so from the end of one it goes clockwise to the next start.
  ShoreLine take_sea_ring(std::vector<ShoreLine>& open) const {
    ShoreLine ring = std::move(open.back());
    open.pop_back();
    while (true) {
      const double end = bearing(ring.back());
      const auto turn_to = [&](const ShoreLine& line) {
        return std::fmod(end - bearing(line.front()) + full_turn, full_turn);
      };
      const auto next = std::ranges::min_element(open, {}, turn_to);
      if (next == open.end() || turn_to(ring) < turn_to(*next)) {
        add_horizon(ring, end, turn_to(ring));
        return ring;
      }
      add_horizon(ring, end, turn_to(*next));
      ring.insert(ring.end(), next->begin(), next->end());
      open.erase(next);
    }
  }

  /// Bridges and piers aside, junctions are on land. Rings that hold many were closed wrongly.
  [[nodiscard]] bool floods_roads(const std::vector<ShoreLine>& rings) const {
    const std::size_t stride = junctions_.size() / 200 + 1;
    std::size_t wet = 0;
    for (std::size_t index = 0; index < junctions_.size(); index += stride) {
      const auto holds = [&](const ShoreLine& ring) { return ring_holds(ring, junctions_[index]); };
      wet += std::ranges::count_if(rings, holds) % 2 == 1 ? stride : 0;
    }
    return wet * 5 > junctions_.size();
  }

  void add_area(std::vector<ShoreLine> rings, std::vector<ShoreLine> lines_instead) {
    if (!rings.empty() && !floods_roads(rings)) {
      water_.push_back({std::move(rings), true});
    } else if (!lines_instead.empty()) {
      water_.push_back({std::move(lines_instead), false});
    }
  }

  const OsmExtract* extract_;
  std::span<const GraphPoint> junctions_;
  GraphPoint centre_;
  double reach_ = 0;
  GeoBox near_;
  std::vector<Water> water_;
};

}  // namespace

std::vector<Water> water_around(const OsmExtract& extract, std::span<const GraphPoint> junctions) {
  WaterFinder finder(extract, junctions);
  finder.add_sea();
  for (const OsmLake& lake : extract.lakes) {
    finder.add_lake(lake);
  }
  finder.add_rivers();
  return finder.take();
}

}  // namespace pathreel::worlds
