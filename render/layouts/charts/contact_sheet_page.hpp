#pragma once

#include "layouts/charts/chart_canvas.hpp"

namespace pathreel::paint::charts {

/// A contact sheet: a card for each example, with every entry's finished search.
void lay_out(ChartCanvas& chart, const story::SheetData& sheet, Rect area);

}  // namespace pathreel::paint::charts
