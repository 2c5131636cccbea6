#pragma once

#include "layouts/charts/chart_canvas.hpp"

namespace pathreel::paint::charts {

/// The height of a table's card whose rows are `row` pixels high.
int table_height(const ChartCanvas& chart, const story::Table& table, int row);

/// A row for each entry. Where room is short it drops the summary, and columns by their rank.
void add_table(ChartCanvas& chart, const story::Table& table, Rect card);

/// The height of the cards of `badges` in an area so wide.
int badges_height(const ChartCanvas& chart, const std::vector<story::Badge>& badges, int width);
void add_badges(ChartCanvas& chart, const std::vector<story::Badge>& badges, Rect area);

}  // namespace pathreel::paint::charts
