#pragma once

#include "layouts/charts/chart_canvas.hpp"

/// Each of these fills `area` with the charts of one kind of scene. What does not fit is dropped,
/// the least important first.
namespace pathreel::paint::charts {

void lay_out(ChartCanvas& chart, const story::DashboardData& dashboard, Rect area);
void lay_out(ChartCanvas& chart, const story::StudyData& study, Rect area);
void lay_out(ChartCanvas& chart, const story::GrowthData& growth, Rect area);
}  // namespace pathreel::paint::charts
