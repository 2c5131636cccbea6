#pragma once

#include <cstdint>
#include <vector>

#include "paint/scene_context.hpp"

namespace pathreel::paint::race {

/// Whether any of the scene's runs has a frontier to chart.
bool has_frontier_chart(const SceneContext& context);

/// The size of each run's frontier against the steps so far.
class FrontierChart {
 public:
  /// It plays every run through, so make it only when it is to be seen.
  FrontierChart(const SceneContext& context, Rect card);

  void paint(canvas::Picture& picture, const timeline::Moment& moment) const;

 private:
  struct Curve {
    std::size_t panel = 0;
    canvas::Lines line;
  };

  void lay_out_axes(Rect card);
  void add_curve(std::size_t panel);
  [[nodiscard]] double x_of(std::int64_t step) const;
  [[nodiscard]] double y_of(double size) const;

  const SceneContext& context_;
  std::int64_t steps_ = 1;
  double top_ = 1;
  bool logarithmic_ = false;
  Rect plot_;
  canvas::Picture axes_;
  std::vector<Curve> curves_;
};

}  // namespace pathreel::paint::race
