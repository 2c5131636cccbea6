#include "views/graph/layout/label_spots.hpp"

#include <algorithm>
#include <numbers>

namespace pathreel::paint::graphs {
namespace {

constexpr double crossing_penalty = 30;
constexpr double clash_penalty = 200;
constexpr int most_label_rounds = 40;

bool boxes_meet(const Rect& a, const Rect& b, int air) {
  return a.x < b.x + b.width + air && b.x < a.x + a.width + air && a.y < b.y + b.height + air &&
         b.y < a.y + a.height + air;
}

}  // namespace

LabelSpots::LabelSpots(std::span<const Vec> centres, double radius, std::span<const Link> links,
                       Rect bounds, int air)
    : centres_(centres), radius_(radius), links_(links), bounds_(bounds), air_(air) {
  for (const Link& link : links) {
    link_bounds_.push_back(bounds_of(link.line));
  }
}

void LabelSpots::add_beside_node(std::size_t node, Size size) {
  std::vector<Option> options;
  for (const int far : {0, 1}) {
    for (int notch = 0; notch < 24; ++notch) {
      const Vec direction = at_angle(std::numbers::pi * notch / 12);
      const double slant = notch % 6 == 0 ? 0 : (notch % 3 == 0 ? 1.5 : 2.5);
      options.push_back(
          {box_beside(centres_[node], radius_ + air_ * (1.3 + 2.2 * far), direction, size),
           slant + 5 * far + direction.y * 0.3 - direction.x * 0.1});
    }
  }
  add_label(options, node, std::nullopt, false);
}

void LabelSpots::add_on_rim(std::size_t node, int diameter) {
  std::vector<Option> options;
  for (int notch = 0; notch < 16; ++notch) {
    const Vec direction = at_angle(std::numbers::pi * notch / 8);
    options.push_back(
        {box_around(centres_[node] +
                        direction * (radius_ + diameter * (radius_ < diameter * 0.7 ? 0.5 : 0.35)),
                    {diameter, diameter}),
         (direction.x + direction.y) / 2});
  }
  add_label(options, node, std::nullopt, true);
}

void LabelSpots::add_on_link(std::size_t link, Size size, double head) {
  const Polyline& line = links_[link].line;
  const double first = radius_;
  const double last = length(line) - radius_ - head;
  const bool loop = links_[link].edge.from == links_[link].edge.to;
  std::vector<Option> options;
  for (int notch = -4; notch <= 4; ++notch) {
    const double along = first + (last - first) * (0.5 + notch * 0.09);
    const Polyline rest = without_start(line, along);
    const Vec way = unit(rest[1] - rest[0]);
    const double off_middle = std::abs(notch) * 1.2;
    const double covered = std::min(size.width / std::max(0.01, std::abs(way.x)),
                                    size.height / std::max(0.01, std::abs(way.y)));
    if (!loop && std::min(along - first, last - along) >= covered / 2 + 3 * air_) {
      options.push_back({box_around(rest[0], size), off_middle});
    }
    for (const double side : {-1.0, 1.0}) {
      const Vec normal = sideways(way) * side;
      const double depth = (std::abs(normal.x) * size.width + std::abs(normal.y) * size.height) / 2;
      for (const int far : {1, 3}) {
        const Rect box = box_around(rest[0] + normal * (depth + far * air_), size);
        if (!passes_through(line, box)) {
          options.push_back({box, 6 + off_middle + 2 * far});
        }
      }
    }
  }
  add_label(options, std::nullopt, link, false);
}

void LabelSpots::add_label(const std::vector<Option>& options, std::optional<std::size_t> own_node,
                           std::optional<std::size_t> own_link, bool on_rim) {
  Rect reach;
  for (const Option& option : options) {
    reach = hull(reach, option.box);
  }
  const double near = radius_ + 8 * air_;
  std::vector<std::size_t> nodes;
  for (std::size_t node = 0; node < centres_.size(); ++node) {
    if (!(on_rim && node == own_node) && distance_to(centres_[node], reach) < near) {
      nodes.push_back(node);
    }
  }
  std::vector<std::size_t> links;
  for (std::size_t link = 0; link < links_.size(); ++link) {
    if (link != own_link && boxes_meet(link_bounds_[link], reach, 3 * air_)) {
      links.push_back(link);
    }
  }
  std::vector<Option>& kept = labels_.emplace_back();
  for (Option option : options) {
    bool free = bounds_.contains(option.box);
    for (const std::size_t node : nodes) {
      const double distance = distance_to(centres_[node], option.box);
      free = free && distance >= radius_ + air_ * 0.75;
      // A name beside another node could be taken for that one's.
      option.penalty +=
          own_node && node != own_node && distance < near ? 3 + 2 * (near - distance) / air_ : 0;
    }
    for (std::size_t i = 0; i < links.size() && free; ++i) {
      const Polyline& line = links_[links[i]].line;
      if (passes_through(line, option.box.inset(-air_ * 3 / 4, -air_ * 3 / 4))) {
        option.penalty += crossing_penalty;
        option.crossed = !on_rim;
      } else if (passes_through(line, option.box.inset(-5 * air_ / 2, -5 * air_ / 2))) {
        option.penalty += 3;
      }
    }
    option.of_node = own_node && !on_rim;
    if (free) {
      kept.push_back(option);
    }
  }
}

/// For each label, the others that may want the same room.
std::vector<std::vector<std::size_t>> LabelSpots::rivals() const {
  std::vector<Rect> reaches(labels_.size());
  std::vector<std::vector<std::size_t>> rivals(labels_.size());
  for (std::size_t label = 0; label < labels_.size(); ++label) {
    for (const Option& option : labels_[label]) {
      reaches[label] = hull(reaches[label], option.box);
    }
    for (std::size_t other = 0; other < label; ++other) {
      if (boxes_meet(reaches[label], reaches[other], 4 * air_)) {
        rivals[label].push_back(other);
        rivals[other].push_back(label);
      }
    }
  }
  return rivals;
}

// Each label in turn takes its best option. One that still clashes grows dearer, so that a label
// which is in the way gives up its spot in the end.
std::optional<LabelSpots::Chosen> LabelSpots::choose() const {
  if (std::ranges::any_of(labels_, [](const auto& options) { return options.empty(); })) {
    return std::nullopt;
  }
  const std::vector<std::vector<std::size_t>> near = rivals();
  std::vector<std::vector<Option>> labels = labels_;
  std::vector<Option*> taken(labels.size());
  const auto clashes = [&](std::size_t label, const Rect& box, int air, bool names_only = false) {
    return static_cast<double>(std::ranges::count_if(near[label], [&](std::size_t other) {
      return taken[other] != nullptr && (!names_only || taken[other]->of_node) &&
             boxes_meet(box, taken[other]->box, air);
    }));
  };
  for (int round = 0; round < most_label_rounds; ++round) {
    // At first a label would rather push another aside than lie on an edge.
    const double weight = round < 4 ? crossing_penalty / 2 : clash_penalty;
    bool clear = true;
    for (std::size_t label = 0; label < labels.size(); ++label) {
      double least = HUGE_VAL;
      for (Option& option : labels[label]) {
        if (option.penalty >= least) {
          continue;
        }
        const double penalty =
            option.penalty + weight * clashes(label, option.box, air_) +
            3 * clashes(label, option.box, 3 * air_) +
            (option.of_node ? 14 * clashes(label, option.box, 4 * air_, true) : 0);
        taken[label] = penalty < least ? &option : taken[label];
        least = std::min(least, penalty);
      }
      if (clashes(label, taken[label]->box, air_) > 0) {
        taken[label]->penalty += weight / 4;
        clear = false;
      }
    }
    if (clear && round >= 2) {
      Chosen chosen;
      for (const Option* option : taken) {
        chosen.boxes.push_back(option->box);
        chosen.crossed += option->crossed ? 1 : 0;
      }
      return chosen;
    }
  }
  return std::nullopt;
}

Point LabelSpots::pull(const Chosen& chosen, std::size_t label, Vec towards, double most) const {
  const Rect box = chosen.boxes[label];
  const Vec nearest{std::clamp<double>(towards.x, box.x, box.right()),
                    std::clamp<double>(towards.y, box.y, box.bottom())};
  Point free;
  for (int notch = 1; notch <= 4; ++notch) {
    const Vec shift = unit(towards - nearest) * (most * notch / 4);
    const Point by{static_cast<int>(shift.x), static_cast<int>(shift.y)};
    const Rect moved{box.x + by.x, box.y + by.y, box.width, box.height};
    const auto meets = [&](const Rect& other) {
      return &other != &chosen.boxes[label] && boxes_meet(moved, other, air_);
    };
    const auto crosses = [&](const Link& link) {
      return passes_through(link.line, moved.inset(-air_ / 2, -air_ / 2));
    };
    if (std::ranges::any_of(chosen.boxes, meets) || std::ranges::any_of(links_, crosses)) {
      break;
    }
    free = by;
  }
  return free;
}

}  // namespace pathreel::paint::graphs
