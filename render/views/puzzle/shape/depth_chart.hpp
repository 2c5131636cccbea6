#pragma once

#include "views/puzzle/shape/depth_histogram.hpp"

namespace pathreel::paint::puzzles {

/// A large search as a row of bars for each f, with a bar for each depth. Height and colour both
/// show the logarithm of the count. Without a heuristic there is one row. Its arguments must
/// outlive it.
class DepthChart {
 public:
  DepthChart(const SceneContext& context, const trace::Run& run, Rect box);

  /// Whether the trace gives the depths that it needs.
  [[nodiscard]] bool has_counts() const { return histogram_.fullest() > 0; }
  [[nodiscard]] const DepthScale& scale() const { return scale_; }
  [[nodiscard]] std::string title() const;
  void paint(canvas::Picture& picture, const timeline::Position& position,
             const trace::Sample* sample);

 private:
  void lay_out_axes(Rect box);
  [[nodiscard]] int x_of(double depth) const;
  [[nodiscard]] int y_of(double estimate) const;
  [[nodiscard]] Rect bar(int depth_bin, int estimate_bin) const;
  void paint_bound(canvas::Picture& picture) const;

  const SceneContext* context_;
  const trace::Run* run_;
  bool informed_;
  DepthHistogram histogram_;
  DepthScale scale_;
  std::vector<Color> colors_;
  Rect plot_;
  std::vector<canvas::Shape> axes_;
};

}  // namespace pathreel::paint::puzzles
