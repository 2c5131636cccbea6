#pragma once

#include <optional>
#include <vector>

#include "canvas/picture.hpp"

namespace pathreel::paint::charts {

struct Segment {
  canvas::Vec from;
  canvas::Vec to;
};

/// The part of a segment that lies in `rect`.
std::optional<Segment> clipped(Segment segment, Rect rect);

/// Finds room for labels beside the marks of a plot, clear of the marks and of each other.
class LabelPlacer {
 public:
  struct Place {
    Rect box;
    std::optional<Segment> leader;  ///< Wherever it could be taken for another mark's label.
    double cost = 0;                ///< How bad a place it is, in pixels of distance from the mark.
  };

  /// Every mark has this radius. Labels keep off `line` where they can.
  LabelPlacer(Rect area, std::vector<canvas::Vec> marks, double radius,
              std::optional<Segment> line);

  /// The nearest free place within `reach` of the mark, which is then taken. Marks go in order.
  std::optional<Place> place(std::size_t mark, Size size, double reach);

 private:
  [[nodiscard]] std::optional<Place> candidate(std::size_t mark, Size size, double distance,
                                               double angle) const;
  [[nodiscard]] double blemish(std::size_t mark, const Place& place) const;

  Rect area_;
  std::vector<canvas::Vec> marks_;
  double radius_;
  std::optional<Segment> line_;
  std::vector<Place> taken_;
};

}  // namespace pathreel::paint::charts
