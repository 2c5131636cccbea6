#pragma once

#include <vector>

#include "layouts/charts/chart_canvas.hpp"

namespace pathreel::paint::charts {

/// A card with one closed shape for each entry.
void add_radar(ChartCanvas& chart, const std::vector<story::RadarAxis>& axes, Rect card);

}  // namespace pathreel::paint::charts
