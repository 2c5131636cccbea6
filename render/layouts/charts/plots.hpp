#pragma once

#include <span>

#include "layouts/charts/board.hpp"

/// Each of these draws one card.
namespace pathreel::paint::charts {

/// Points that coincide share one mark and one label. A label without room is left out.
void add_scatter(Board& board, const story::Scatter& scatter, Rect card);

void add_radar(Board& board, const std::vector<story::RadarAxis>& axes, Rect card);

/// The least height of a card of box plots.
int boxes_height(const Board& board);
/// A row for each entry: its name, a box for each spread, and then its `rates` as room allows.
void add_boxes(Board& board, std::span<const story::BoxPlot> spreads, const story::Table& rates,
               Rect card);

/// Whether a card has room to name each curve at its end.
bool names_curves(const Board& board, Rect card);
void add_curves(Board& board, const story::GrowthData& growth, const story::GrowthData::Plot& plot,
                Rect card);

/// As many sentences as fit in `most` pixels, along the bottom of `area`, which loses that room.
void add_findings(Board& board, const std::vector<std::string>& findings, Rect& area, int most);

}  // namespace pathreel::paint::charts
