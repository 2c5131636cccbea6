#pragma once

#include "layouts/charts/board.hpp"

/// Each of these fills `area` with the charts of one kind of scene. What does not fit is dropped,
/// the least important first.
namespace pathreel::paint::charts {

void lay_out(Board& board, const story::DashboardData& dashboard, Rect area);
void lay_out(Board& board, const story::StudyData& study, Rect area);
void lay_out(Board& board, const story::GrowthData& growth, Rect area);
void lay_out(Board& board, const story::SheetData& sheet, Rect area);

}  // namespace pathreel::paint::charts
