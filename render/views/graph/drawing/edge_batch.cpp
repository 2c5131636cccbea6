#include "views/graph/drawing/edge_batch.hpp"

#include <algorithm>
#include <utility>

namespace pathreel::paint::graphs {

void EdgeBatch::add_line(Polyline line, trace::Node to, bool arrow) {
  if (line.size() < 2) {
    return;
  }
  const double head = std::max(frame_.layout.head, pen_.width * 2.4);
  if (arrow && frame_.layout.head > 0) {
    const double rim = frame_.radius(to) + frame_.layout.line_width;
    const Vec tip = stopped_short(line, frame_.centre(to), rim).back();
    line = stopped_short(std::move(line), frame_.centre(to), rim + head * 0.7);
    const Vec way = unit(tip - line.back());
    const Vec base = tip - way * head;
    const Vec wing = sideways(way) * (head * 0.42);
    heads_.push_back({tip, base + wing, tip - way * (head * 0.8), base - wing});
  }
  strokes_.push_back(std::move(line));
}

void EdgeBatch::add_move(Move move, double share, double offset) {
  Polyline line = frame_.line(move.from, move.to);
  if (line.empty() || share <= 0) {
    return;
  }
  line = offset == 0 ? line : shifted(line, move.from < move.to ? offset : -offset);
  line = share >= 1 ? line : without_start(line, (1 - share) * length(line));
  const Link* link = frame_.link(move.from, move.to);
  const bool clear_of_rim = length(line) > frame_.layout.radius + 2 * frame_.layout.head;
  add_line(std::move(line), move.to,
           link != nullptr && !link->edge.both_ways && (share >= 1 || clear_of_rim));
}

void EdgeBatch::add_growing(Move move, double share, bool from_start) {
  Polyline line = frame_.line(move.from, move.to);
  if (from_start) {
    std::ranges::reverse(line);
  }
  if (!line.empty()) {
    strokes_.push_back(without_start(line, (1 - share) * length(line)));
  }
}

void EdgeBatch::draw() {
  if (strokes_.empty()) {
    return;
  }
  if (pen_.casing.alpha != 0) {
    const double rim = pen_.width < 5 ? 2 : 3;
    frame_.picture.add(canvas::Lines{strokes_, pen_.casing, pen_.width + rim});
    for (const Polyline& head : heads_) {
      frame_.picture.add(canvas::Polygon{head, pen_.casing, pen_.casing, rim});
    }
  }
  frame_.picture.add(canvas::Lines{std::move(strokes_), pen_.color, pen_.width, pen_.dash});
  for (Polyline& head : heads_) {
    frame_.picture.add(canvas::Polygon{std::move(head), pen_.color});
  }
}

}  // namespace pathreel::paint::graphs
