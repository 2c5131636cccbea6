#pragma once

#include "layouts/charts/board.hpp"

/// Each of these fills `area` with the charts of one kind of scene. What does not fit is dropped,
/// the least important first.
namespace pathreel::paint::charts {

void lay_out(Board& board, const story::DashboardFigures& dashboard, Rect area);
void lay_out(Board& board, const story::StudyFigures& study, Rect area);
void lay_out(Board& board, const story::GrowthFigures& growth, Rect area);
void lay_out(Board& board, const story::SheetFigures& sheet, Rect area);

}  // namespace pathreel::paint::charts
