#include <algorithm>

#include "layouts/charts/pages.hpp"
#include "layouts/charts/plots.hpp"
#include "paint/labels.hpp"
#include "paint/legend.hpp"

namespace pathreel::paint::charts {
namespace {

// Along the bottom of `area`, if that leaves it `needed` pixels.
void add_key(Board& board, std::vector<LegendItem> items, Rect& area, int rows, int needed) {
  const Legend legend(board.stage, std::move(items), area, rows);
  if (legend.above().height >= needed) {
    canvas::Picture drawn;
    legend.paint(drawn);
    for (canvas::Item& item : drawn.items) {
      board.drawing.add(std::move(item.shape));
    }
    area = legend.above();
  }
}

std::vector<LegendItem> box_key(const Board& board) {
  const style::Theme& theme = board.stage.theme;
  const auto median = [color = theme.muted](canvas::Picture& picture, Rect box) {
    picture.add(canvas::Box{box.inset(box.width * 5 / 12, 0), color});
  };
  return {dot_item("Mean ± 95% margin", theme.text),
          swatch_item("Middle half", style::mix(theme.background, theme.muted, 0.3), theme.muted),
          {"Median", median},
          line_item("Range", theme.muted)};
}

}  // namespace

void lay_out(Board& board, const story::StudyData& study, Rect area) {
  const Metrics& metrics = board.stage.metrics;
  const int least = boxes_height(board);
  const bool beside = area.width >= 64 * metrics.small;
  const std::span<const story::BoxPlot> spreads = study.spreads;
  const int stack = static_cast<int>(spreads.size()) * (least + metrics.gap);

  add_key(board, box_key(board), area, 1, least + 3 * board.line());
  const bool stacked = !beside && area.height >= stack + 3 * board.line();
  add_findings(board, study.findings, area,
               std::min(area.height * 3 / 10, area.height - (stacked ? stack : least)));
  if (!stacked) {
    const bool both = area.width >= 48 * metrics.small;
    add_boxes(board, both ? spreads : spreads.first(1), study.rates, area);
    return;
  }
  // The rates are shared out among the cards, so that their plots are about as wide.
  for (std::size_t i = 0; i < spreads.size(); ++i) {
    story::Table rates;
    if (i < study.rates.columns.size()) {
      rates.columns = {study.rates.columns[i]};
      for (const story::TableRow& row : study.rates.rows) {
        rates.rows.push_back({row.label, {row.cells[i]}});
      }
    }
    add_boxes(board, spreads.subspan(i, 1), rates,
              part_of(area, false, i, spreads.size(), metrics.gap));
  }
}

void lay_out(Board& board, const story::GrowthData& growth, Rect area) {
  const Metrics& metrics = board.stage.metrics;
  const int least = 10 * metrics.small;
  const bool across = is_wide(area);
  add_findings(board, growth.findings, area, std::min(area.height / 5, area.height - 2 * least));
  const bool all = across ? area.width >= 48 * metrics.small : area.height >= 3 * least;
  const std::size_t count = all ? growth.plots.size() : 1;

  const style::Theme& theme = board.stage.theme;
  std::vector<LegendItem> key{
      line_item("Mean", theme.muted),
      swatch_item("95% interval", style::mix(theme.background, theme.muted, 0.3))};
  Rect above_key = area;
  cut_bottom(above_key, 2 * board.line(), metrics.gap);
  if (names_curves(board, part_of(above_key, across, 0, count, metrics.gap))) {
    add_key(board, std::move(key), area, 1, least);
  } else {
    std::vector<LegendItem> names;
    for (std::size_t entry = 0; entry < board.entries.size(); ++entry) {
      names.push_back(
          dot_item(Label(board.stage, board.entries, entry).cut_to(area.width / 4, board.small()),
                   board.colors[entry]));
    }
    const int before = area.height;
    add_key(board, std::move(names), area, static_cast<int>(board.entries.size()), least);
    if (area.height == before) {
      board.too_small();
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    add_curves(board, growth, growth.plots[i], part_of(area, across, i, count, metrics.gap));
  }
}

}  // namespace pathreel::paint::charts
