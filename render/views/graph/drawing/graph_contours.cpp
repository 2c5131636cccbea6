#include "views/graph/drawing/graph_contours.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>

#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/graph/layout/node_spacing.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::graphs {
namespace {

/// A number at each point of a square lattice over an area.
class ScalarField {
 public:
  ScalarField(Rect area, double value)
      : area_(area),
        pitch_(std::max(2, std::max(area.width, area.height) / 200)),
        columns_(area.width / pitch_ + 1),
        rows_(area.height / pitch_ + 1),
        values_(static_cast<std::size_t>(columns_) * rows_, value) {}

  /// Lowers each point within `reach` of the line to its distance from it.
  void take_distances(const Polyline& line, double reach) {
    const int margin = static_cast<int>(reach) + pitch_;
    const Rect near = intersection(bounds_of(line).inset(-margin, -margin), area_);
    for (int y = (near.y - area_.y) / pitch_; y <= (near.bottom() - area_.y) / pitch_; ++y) {
      for (int x = (near.x - area_.x) / pitch_; x <= (near.right() - area_.x) / pitch_; ++x) {
        at(x, y) = std::min(at(x, y), distance_to(place(x, y), line));
      }
    }
  }

  template <typename Combine>
  void combine(const ScalarField& other, Combine with) {
    std::ranges::transform(values_, other.values_, values_.begin(), with);
  }

  /// Rounds the corners of its outline, and closes that within the area.
  void smooth() {
    for (int pass = 0; pass < 6; ++pass) {
      ScalarField before = *this;
      for (int y = 0; y < rows_; ++y) {
        for (int x = 0; x < columns_; ++x) {
          const bool rim = x == 0 || y == 0 || x + 1 == columns_ || y + 1 == rows_;
          at(x, y) = rim ? pitch_
                         : (before.at(x, y) + before.at(x - 1, y) + before.at(x + 1, y) +
                            before.at(x, y - 1) + before.at(x, y + 1)) /
                               5;
        }
      }
    }
  }

  /// Makes it negative wherever that encloses a patch without one of the `kept` places.
  void fill_holes(std::span<const Vec> kept) {
    std::vector<Point> open{{0, 0}};
    for (const Vec spot : kept) {
      open.push_back({static_cast<int>(spot.x - area_.x) / pitch_,
                      static_cast<int>(spot.y - area_.y) / pitch_});
    }
    ScalarField filled = *this;
    for (double& value : filled.values_) {
      value = value < 0 ? value : -1;
    }
    while (!open.empty()) {
      const auto [x, y] = open.back();
      open.pop_back();
      if (x >= 0 && y >= 0 && x < columns_ && y < rows_ && filled.at(x, y) != at(x, y)) {
        filled.at(x, y) = at(x, y);
        open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
      }
    }
    *this = std::move(filled);
  }

  /// The line on which it is zero, in short pieces, by marching squares.
  std::vector<Polyline> outline() {
    constexpr std::array<Point, 5> round{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    std::vector<Polyline> pieces;
    for (int y = 0; y + 1 < rows_; ++y) {
      for (int x = 0; x + 1 < columns_; ++x) {
        for (std::size_t side = 0; side < 4; ++side) {
          const Point a{x + round[side].x, y + round[side].y};
          const Point b{x + round[side + 1].x, y + round[side + 1].y};
          if ((at(a.x, a.y) < 0) == (at(b.x, b.y) < 0)) {
            continue;
          }
          if (pieces.empty() || pieces.back().size() == 2) {
            pieces.emplace_back();
          }
          const double share = at(a.x, a.y) / (at(a.x, a.y) - at(b.x, b.y));
          pieces.back().push_back(place(a.x, a.y) * (1 - share) + place(b.x, b.y) * share);
        }
      }
    }
    return pieces;
  }

 private:
  double& at(int x, int y) { return values_[static_cast<std::size_t>(y) * columns_ + x]; }

  [[nodiscard]] Vec place(int x, int y) const {
    return {1.0 * area_.x + x * pitch_, 1.0 * area_.y + y * pitch_};
  }

  Rect area_;
  int pitch_;
  int columns_;
  int rows_;
  std::vector<double> values_;
};

/// The `index`th of `count` contours. Each takes more of the room between its nodes and the others
/// than the one within it, so that none touch.
std::vector<Polyline> contour_curve(const GraphFrame& frame,
                                    std::span<const GraphContours::Member> members,
                                    std::size_t index, std::size_t count) {
  const GraphLayout& layout = frame.layout;
  const double share = 0.3 + 0.9 * static_cast<double>(index + 1) / static_cast<double>(count + 1);
  const double room = std::clamp(usual_length(layout.centres, frame.shown.edges) * 0.6,
                                 0.5 * layout.text_size, 2.6 * layout.text_size);
  const double far = layout.radius + 1.5 * room;
  const int rim = std::max(1, frame.context.metrics.gap / 4) * static_cast<int>(count - index);
  ScalarField inside(layout.bounds.inset(rim, rim), far);
  ScalarField outside(layout.bounds.inset(rim, rim), layout.radius + room);
  for (std::size_t i = 0; i < members.size(); ++i) {
    const auto [contour, parent] = members[i];
    (contour <= index ? inside : outside)
        .take_distances({layout.centres[i], layout.centres[i]}, far);
    if (contour <= index && parent != trace::no_node && frame.shows(parent) &&
        members[frame.shown.index_of(parent)].contour <= index) {
      inside.take_distances({frame.centre(parent), layout.centres[i]}, far);
    }
  }
  inside.combine(outside, [&](double to_inside, double to_outside) {
    // Within a node that is left out, the second term wins.
    return std::max(to_inside - layout.radius - share * (to_outside - layout.radius),
                    layout.radius * 1.2 - to_outside);
  });
  inside.smooth();
  inside.fill_holes(layout.centres);
  return inside.outline();
}

/// The boxes of all that a contour's label must not cover.
std::vector<Rect> labels_and_nodes(const GraphFrame& frame) {
  const GraphLayout& layout = frame.layout;
  const int side = static_cast<int>(2 * layout.radius);
  std::vector<Rect> boxes;
  for (std::size_t node = 0; node < layout.centres.size() && !layout.plain; ++node) {
    boxes.push_back(box_around(layout.centres[node], {side, side}));
  }
  for (const canvas::Text& text : layout.beside) {
    boxes.push_back(frame.context.type.bounds(text).inset(-4, 0));
  }
  for (const Link& link : layout.links) {
    boxes.push_back(link.cost);
  }
  for (const Spot badge : layout.badges) {
    boxes.push_back(box_around(badge.centre, {layout.text_size, layout.text_size}));
  }
  return boxes;
}

/// Where on its curve a label hides the least of edges and other curves. Empty if it has no room.
Rect contour_label_box(const GraphFrame& frame, std::span<const std::vector<Polyline>> curves,
                       std::size_t index, Size size, std::span<const Rect> taken) {
  Rect best;
  std::ptrdiff_t least = 0;
  for (std::size_t piece = 0; piece < curves[index].size(); piece += 2) {
    const Rect box = box_around(curves[index][piece].front(), size);
    if (!frame.layout.bounds.contains(box) ||
        std::ranges::any_of(taken, [&](Rect other) { return !intersection(box, other).empty(); })) {
      continue;
    }
    const Rect near = box.inset(-size.height / 2, -size.height / 2);
    std::ptrdiff_t hidden = 100 * std::ranges::count_if(frame.layout.links, [&](const Link& link) {
                              return passes_through(link.line, box);
                            });
    for (std::size_t other = 0; other < curves.size(); ++other) {
      hidden +=
          other == index ? 0 : std::ranges::count_if(curves[other], [&](const Polyline& line) {
            return passes_through(line, near);
          });
    }
    if (best.empty() || hidden < least) {
      best = box;
      least = hidden;
    }
  }
  return best;
}

}  // namespace

void GraphContours::trace_curves(const GraphFrame& frame) {
  const SceneContext& context = frame.context;
  const Color ink = context.theme.text;
  curves_ = {};
  labels_ = {};
  std::vector<std::vector<Polyline>> curves;
  for (std::size_t index = 0; index < count_; ++index) {
    curves.push_back(contour_curve(frame, members_, index, values_.all().size()));
    curves_.add(canvas::Lines{curves.back(), ink, std::max(1.0, frame.layout.text_size / 14.0)});
  }
  const canvas::Font font = frame.layout.bold();
  std::vector<Rect> taken = labels_and_nodes(frame);
  for (std::size_t index = 0; index < count_; ++index) {
    const std::string number = words::local_cost(values_.label(index));
    const std::string key(words::key_name(shown_key(frame.run->method)));
    for (const std::string& text : {fmt::format("{} ≤ {}", key, number), number}) {
      const Size size{text_width(context, text, font) + font.size / 3, font.size * 6 / 5};
      if (const Rect box = contour_label_box(frame, curves, index, size, taken); !box.empty()) {
        taken.push_back(box.inset(-font.size / 4, -font.size / 4));
        labels_.add(canvas::Box{box, ink, font.size / 4.0});
        labels_.add(on_middle(context, text, {box.x + box.width / 2, box.y + box.height / 2}, font,
                              context.theme.background, canvas::Align::centre));
        break;
      }
    }
  }
}

void GraphContours::paint_curves(const GraphFrame& frame) {
  const std::span<const trace::Cost> values = values_.all();
  if (values.empty() ||
      (!frame.position.finished &&
       restarts_would_flash(frame.context.summaries.of(frame.run), frame.moment.pace))) {
    members_.clear();
    labels_ = {};
    return;
  }
  std::vector<Member> members;
  trace::Cost reached = -1;
  for (const trace::Node node : frame.shown.nodes) {
    const bool expanded = frame.states[node].fill == NodeFill::expanded;
    const trace::Event* arrival = expanded ? frame.states.arrival(node) : nullptr;
    const trace::Cost priority = values_.priority(arrival);
    reached = priority == trace::infinite_cost ? reached : std::max(reached, priority);
    members.push_back(
        {static_cast<std::size_t>(std::ranges::lower_bound(values, priority) - values.begin()),
         arrival == nullptr ? trace::no_node : arrival->parent});
  }
  const std::size_t count =
      values_.count_complete(reached, *frame.states.replay(), frame.position.finished);
  std::ranges::replace_if(
      members, [&](const Member& member) { return member.contour >= count; }, Member{count});
  if (count != count_ || members != members_) {
    count_ = count;
    members_ = std::move(members);
    trace_curves(frame);
  }
  add_all(frame.picture, curves_);
}

void GraphContours::paint_labels(canvas::Picture& picture) const { add_all(picture, labels_); }

}  // namespace pathreel::paint::graphs
