#pragma once

#include <span>

#include "layouts/charts/chart_canvas.hpp"

namespace pathreel::paint::charts {

/// The least height of a card of box plots.
int boxes_height(const ChartCanvas& chart);
/// A row for each entry: its name, a box for each spread, and then its `rates` as room allows.
void add_boxes(ChartCanvas& chart, std::span<const story::BoxPlot> spreads,
               const story::Table& rates, Rect card);

/// The most width that each of `count` plots gets, side by side on one card.
int spread_width(const ChartCanvas& chart, std::size_t count, int card_width);

}  // namespace pathreel::paint::charts
