#pragma once

#include "layouts/charts/chart_canvas.hpp"

namespace pathreel::paint::charts {

/// Whether a card has room to name each curve at its end.
bool names_curves(const ChartCanvas& chart, Rect card);
void add_curves(ChartCanvas& chart, const story::GrowthData& growth,
                const story::GrowthData::Plot& plot, Rect card);

}  // namespace pathreel::paint::charts
