#pragma once

#include "layouts/charts/chart_canvas.hpp"

namespace pathreel::paint::charts {

/// A card for each of the table's columns, with each entry's figure and, for several, a bar.
/// It suits one or two entries. False, with nothing drawn, if `area` cannot hold the cards.
bool add_figure_cards(ChartCanvas& chart, const story::Table& table, Rect area);

}  // namespace pathreel::paint::charts
