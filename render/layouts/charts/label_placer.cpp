#include "layouts/charts/label_placer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace pathreel::paint::charts {
namespace {

constexpr int directions = 32;

canvas::Vec nearest_in(Rect box, canvas::Vec point) {
  return {std::clamp<double>(point.x, box.x, box.right()),
          std::clamp<double>(point.y, box.y, box.bottom())};
}

double distance_to(Rect box, canvas::Vec point) {
  const canvas::Vec nearest = nearest_in(box, point);
  return std::hypot(nearest.x - point.x, nearest.y - point.y);
}

canvas::Vec along(LineSegment segment, double share) {
  return {std::lerp(segment.from.x, segment.to.x, share),
          std::lerp(segment.from.y, segment.to.y, share)};
}

bool straddles(LineSegment line, LineSegment other) {
  const auto side = [&](canvas::Vec p) {
    return (line.to.x - line.from.x) * (p.y - line.from.y) >
           (line.to.y - line.from.y) * (p.x - line.from.x);
  };
  return side(other.from) != side(other.to);
}

}  // namespace

// Liang and Barsky's method.
std::optional<LineSegment> clipped(LineSegment segment, Rect rect) {
  const canvas::Vec from = segment.from;
  const double dx = segment.to.x - from.x;
  const double dy = segment.to.y - from.y;
  double enter = 0;
  double leave = 1;
  for (const auto& [outward, room] :
       std::array{std::pair{-dx, from.x - rect.x}, std::pair{dx, rect.right() - from.x},
                  std::pair{-dy, from.y - rect.y}, std::pair{dy, rect.bottom() - from.y}}) {
    if (outward < 0) {
      enter = std::max(enter, room / outward);
    } else if (outward > 0) {
      leave = std::min(leave, room / outward);
    } else if (room < 0) {
      return std::nullopt;
    }
  }
  if (enter > leave) {
    return std::nullopt;
  }
  return LineSegment{along(segment, enter), along(segment, leave)};
}

LabelPlacer::LabelPlacer(Rect area, std::vector<canvas::Vec> marks, double radius,
                         std::optional<LineSegment> line)
    : area_(area), marks_(std::move(marks)), radius_(radius), line_(line) {}

std::optional<LabelPlacer::LabelPlace> LabelPlacer::candidate(std::size_t mark, Size size,
                                                              double distance, double angle) const {
  const canvas::Vec centre = marks_[mark];
  const auto offset = [&](double direction, int length) {
    return direction * distance + (std::clamp(direction * 2, -1.0, 1.0) - 1) * length / 2;
  };
  LabelPlace place{{static_cast<int>(std::lround(centre.x + offset(std::cos(angle), size.width))),
                    static_cast<int>(std::lround(centre.y + offset(std::sin(angle), size.height))),
                    size.width, size.height}};
  if (!area_.contains(place.box)) {
    return std::nullopt;
  }
  const double own = distance_to(place.box, centre);
  bool doubtful = own > 2.5 * radius_;
  for (std::size_t other = 0; other < marks_.size(); ++other) {
    const double apart = distance_to(place.box, marks_[other]);
    if (apart < radius_ * 1.2) {
      return std::nullopt;
    }
    doubtful = doubtful || (other != mark && apart < own + radius_);
  }
  if (doubtful) {
    if (own < 2.5 * radius_) {
      return std::nullopt;
    }
    const LineSegment whole{centre, nearest_in(place.box, centre)};
    place.leader = LineSegment{along(whole, radius_ / own), along(whole, 1 - radius_ / 4 / own)};
  }
  const Rect kept_clear = place.box.inset(-static_cast<int>(radius_), 0);
  const bool free = std::none_of(taken_.begin(), taken_.end(), [&](const LabelPlace& other) {
    return !intersection(kept_clear, other.box).empty() ||
           (other.leader && clipped(*other.leader, place.box)) ||
           (place.leader && clipped(*place.leader, other.box));
  });
  return free ? std::optional(place) : std::nullopt;
}

// Each fault is priced as the distance in pixels that would be equally bad.
double LabelPlacer::penalty(std::size_t mark, const LabelPlace& place) const {
  double count = line_ && clipped(*line_, place.box) ? 2 : 0;
  // A label that stands close to a mark still to be labelled may wall it in.
  for (std::size_t other = mark + 1; other < marks_.size(); ++other) {
    count += std::max(0.0, 0.6 - distance_to(place.box, marks_[other]) / (10 * radius_));
  }
  if (const std::optional<LineSegment>& leader = place.leader) {
    for (const LabelPlace& other : taken_) {
      const bool crossed =
          other.leader && straddles(*leader, *other.leader) && straddles(*other.leader, *leader);
      count += crossed ? 1 : 0;
    }
    const int r = static_cast<int>(radius_);
    for (std::size_t other = 0; other < marks_.size(); ++other) {
      const Rect dot{static_cast<int>(marks_[other].x) - r, static_cast<int>(marks_[other].y) - r,
                     2 * r, 2 * r};
      // A leader that runs under another dot seems to end there.
      count += other != mark && clipped(*leader, dot) ? 5 : 0;
    }
  }
  return count * 8 * radius_;
}

std::optional<LabelPlacer::LabelPlace> LabelPlacer::place(std::size_t mark, Size size,
                                                          double reach) {
  std::optional<LabelPlace> best;
  for (int ring = 0; ring * radius_ <= reach; ++ring) {
    const double distance = radius_ * (1.6 + ring);
    for (int turn = 0; turn < directions; ++turn) {
      const double angle = turn * 2 * std::numbers::pi / directions;
      if (const std::optional<LabelPlace> place = candidate(mark, size, distance, angle)) {
        // Beside a mark reads best, then above or below it.
        const double slant = turn % 16 == 0 ? 0 : turn % 8 == 0 ? 0.3 : 0.6;
        const double cost = distance + slant * radius_ + penalty(mark, *place);
        if (!best || cost < best->cost) {
          best = place;
          best->cost = cost;
        }
      }
    }
  }
  if (best) {
    taken_.push_back(*best);
  }
  return best;
}

}  // namespace pathreel::paint::charts
