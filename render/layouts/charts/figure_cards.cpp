#include "layouts/charts/figure_cards.hpp"

#include <algorithm>
#include <cmath>

#include "paint/text_fit.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::charts {
namespace {

constexpr EntranceSpan figures_window{0, 0.7};

struct FigurePlan {
  std::size_t rows = 1;
  int size = 0;  ///< Of the figures; 0 if they do not fit.
};

canvas::Font figure_font(int size) { return {size, canvas::Weight::bold}; }

canvas::Font measure_font(const ChartCanvas& chart, int size) {
  return {std::clamp(size * 2 / 3, chart.context.metrics.body, chart.context.metrics.title),
          canvas::Weight::bold};
}

canvas::Font owner_font(const ChartCanvas& chart, int size) {
  return {std::clamp(size / 2, chart.context.metrics.small, chart.context.metrics.heading),
          canvas::Weight::medium};
}

/// An entry's name, and under it its bar and its figure.
int entry_height(const ChartCanvas& chart, int size) {
  return chart.context.type.line_height(owner_font(chart, size)) +
         chart.context.type.line_height(figure_font(size));
}

int widest_figure(const ChartCanvas& chart, const story::Table& table, std::size_t column,
                  int size) {
  int width = 0;
  for (const story::TableRow& row : table.rows) {
    width =
        std::max(width, text_width(chart.context, words::with_true_minus(row.cells[column].text),
                                   figure_font(size)));
  }
  return width;
}

bool card_holds(const ChartCanvas& chart, const story::Table& table, Rect card, int size) {
  const SceneContext& context = chart.context;
  const int gap = context.metrics.gap;
  const canvas::Font caption = measure_font(chart, size);
  const int width = card.width - 3 * gap;
  const int height = card.height - 2 * gap - context.type.line_height(caption);
  // Bars get at least two fifths of the width.
  const int figures = table.rows.size() > 1 ? width * 3 / 5 - gap : width;
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    if (widest_figure(chart, table, column, size) > figures ||
        text_width(context, table.columns[column].heading, caption) > width) {
      return false;
    }
  }
  return std::ssize(table.rows) * (entry_height(chart, size) + gap / 2) <= height;
}

// The number of rows in which the figures come out largest.
FigurePlan plan_figures(const ChartCanvas& chart, const story::Table& table, Rect area) {
  const Metrics& metrics = chart.context.metrics;
  const std::size_t count = table.columns.size();
  const int largest = metrics.title * (table.rows.size() > 1 ? 5 : 8) / 4;
  FigurePlan best;
  for (std::size_t rows = 2; rows <= count; ++rows) {
    const Rect card = part_of(part_of(area, false, 0, rows, metrics.gap), true, 0,
                              (count + rows - 1) / rows, metrics.gap);
    for (int size = largest; size > std::max(best.size, metrics.small - 1); --size) {
      if (card_holds(chart, table, card, size)) {
        best = {rows, size};
      }
    }
  }
  return best;
}

void add_figure_card(ChartCanvas& chart, const story::Table& table, std::size_t column, Rect card,
                     int size, EntranceSpan window) {
  const SceneContext& context = chart.context;
  Rect area = chart.card(card);
  const canvas::Font caption = measure_font(chart, size);
  chart.drawing.add(fit_text(context, table.columns[column].heading,
                             cut_top(area, context.type.line_height(caption)),
                             {caption, context.theme.text}));
  const int count = static_cast<int>(table.rows.size());
  const int height = entry_height(chart, size);
  const int lead = (area.height - count * height) / (count + 1);
  const int room = area.width - widest_figure(chart, table, column, size) - context.metrics.gap;
  double most = 0;
  for (const story::TableRow& row : table.rows) {
    most = std::max(most, row.cells[column].value.value_or(0));
  }
  for (int entry = 0; entry < count; ++entry) {
    const story::TableCell& cell = table.rows[entry].cells[column];
    Rect box{area.x, area.y + lead + entry * (height + lead), area.width, height};
    const canvas::Font font = owner_font(chart, size);
    chart.name(entry, cut_top(box, context.type.line_height(font)), font, window);
    const int middle = box.y + box.height / 2;
    int x = box.x;
    if (const double value = cell.value.value_or(0); count > 1 && value > 0) {
      const int length = std::max(2, static_cast<int>(std::lround(room * value / most)));
      const int thickness = size * 3 / 8 * 2;
      chart.drawing.wipe(canvas::Box{{x, middle - thickness / 2, length, thickness},
                                     chart.colors[entry],
                                     std::min(thickness / 5.0, length / 2.0)},
                         box, window);
      x += length + context.metrics.gap;
    }
    const Color color =
        cell.best ? style::legible(context.theme.good, context.theme.panel) : context.theme.text;
    chart.drawing.fade(on_middle(context, words::with_true_minus(cell.text), {x, middle},
                                 figure_font(size), cell.value ? color : context.theme.muted),
                       window);
  }
}

}  // namespace

bool add_figure_cards(ChartCanvas& chart, const story::Table& table, Rect area) {
  const FigurePlan plan = plan_figures(chart, table, area);
  if (plan.size == 0) {
    return false;
  }
  const int gap = chart.context.metrics.gap;
  const std::size_t count = table.columns.size();
  for (std::size_t row = 0; row < plan.rows; ++row) {
    const std::size_t first = count * row / plan.rows;
    const std::size_t across = count * (row + 1) / plan.rows - first;
    for (std::size_t i = 0; i < across; ++i) {
      add_figure_card(chart, table, first + i,
                      part_of(part_of(area, false, row, plan.rows, gap), true, i, across, gap),
                      plan.size, figures_window.turn(first + i, count));
    }
  }
  return true;
}

}  // namespace pathreel::paint::charts
