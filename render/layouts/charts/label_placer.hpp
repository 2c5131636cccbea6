#pragma once

#include <optional>
#include <vector>

#include "canvas/picture.hpp"

namespace pathreel::paint::charts {

struct LineSegment {
  canvas::Vec from;
  canvas::Vec to;
};

/// The part of a segment that lies in `rect`.
std::optional<LineSegment> clipped(LineSegment segment, Rect rect);

/// Finds room for labels beside the marks of a plot, clear of the marks and of each other.
class LabelPlacer {
 public:
  struct LabelPlace {
    Rect box;
    std::optional<LineSegment> leader;  ///< Wherever it could be taken for another mark's label.
    double cost = 0;  ///< How bad a place it is, in pixels of distance from the mark.
  };

  /// Every mark has this radius. Labels keep off `line` where they can.
  LabelPlacer(Rect area, std::vector<canvas::Vec> marks, double radius,
              std::optional<LineSegment> line);

  /// The nearest free place within `reach` of the mark, which is then taken. Marks go in order.
  std::optional<LabelPlace> place(std::size_t mark, Size size, double reach);

 private:
  [[nodiscard]] std::optional<LabelPlace> candidate(std::size_t mark, Size size, double distance,
                                                    double angle) const;
  [[nodiscard]] double penalty(std::size_t mark, const LabelPlace& place) const;

  Rect area_;
  std::vector<canvas::Vec> marks_;
  double radius_;
  std::optional<LineSegment> line_;
  std::vector<LabelPlace> taken_;
};

}  // namespace pathreel::paint::charts
