#pragma once

#include "layouts/charts/chart_canvas.hpp"

namespace pathreel::paint::charts {

/// Points that coincide share one mark and one label. A label without room is left out.
void add_scatter(ChartCanvas& chart, const story::Scatter& scatter, Rect card);

}  // namespace pathreel::paint::charts
