#include "layouts/charts/box_chart.hpp"

#include <algorithm>
#include <cmath>

#include "language/phrase.hpp"
#include "layouts/charts/axis.hpp"
#include "paint/text_fit.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::charts {
namespace {

constexpr EntranceSpan boxes_window{0, 0.8};

// The card from top to bottom: headings, a row for each entry, and the axes.
struct Bands {
  int heading = 0;
  int heading_lines = 1;
  int top = 0;
  int row = 0;
  int bottom = 0;
  canvas::Font font;

  [[nodiscard]] int middle(std::size_t entry) const {
    return top + row * static_cast<int>(entry) + row / 2;
  }
};

canvas::Font heading_font(const ChartCanvas& chart) {
  return {chart.context.metrics.body, canvas::Weight::bold};
}

void add_heading(ChartCanvas& chart, const std::string& text, Rect column, const Bands& bands,
                 canvas::Align align) {
  chart.drawing.add(
      fit_text(chart.context, text, cut_top(column, bands.heading),
               {heading_font(chart), chart.context.theme.text, align, bands.heading_lines}));
}

int title_width(const ChartCanvas& chart, const story::BoxPlot& spread) {
  return text_width(chart.context, spread.title, {chart.small().size, canvas::Weight::bold});
}

int mean_label_width(const ChartCanvas& chart) {
  return text_width(chart.context, phrase("chart.mean_column"), chart.small());
}

void add_figure(ChartCanvas& chart, const std::string& text, int right, std::size_t entry,
                const Bands& bands) {
  chart.drawing.fade(
      on_middle(chart.context, words::with_true_minus(text), {right, bands.middle(entry)},
                bands.font, chart.context.theme.text, canvas::Align::right),
      boxes_window.turn(entry, chart.entries.size()));
}

void add_box(ChartCanvas& chart, const story::BoxPlot::Box& box, std::size_t entry,
             const AxisScale& scale, const Bands& bands) {
  const Color color = chart.colors[entry];
  const style::Theme& theme = chart.context.theme;
  const double y = bands.middle(entry);
  const int half = std::min(bands.row * 3 / 10, chart.context.metrics.small * 7 / 4);
  const auto upright = [&](double value, double reach) {
    return std::vector<canvas::Vec>{{scale.at(value), y - reach}, {scale.at(value), y + reach}};
  };
  const auto level = [&](double from, double to) {
    return std::vector<canvas::Vec>{{scale.at(from), y}, {scale.at(to), y}};
  };
  const Rect swept{static_cast<int>(scale.from) - half, bands.middle(entry) - bands.row / 2,
                   static_cast<int>(scale.to - scale.from) + 2 * half, bands.row};
  const auto show = [&](canvas::Shape shape) {
    chart.drawing.wipe(std::move(shape), swept, boxes_window.turn(entry, chart.entries.size()));
  };
  const double thin = chart.stroke() * 2 / 3;
  show(canvas::Lines{
      {level(box.least, box.most), upright(box.least, half / 2.0), upright(box.most, half / 2.0)},
      color,
      thin});
  const int left = static_cast<int>(std::lround(scale.at(box.lower_quartile) - thin / 2));
  const int right = static_cast<int>(std::lround(scale.at(box.upper_quartile) + thin / 2));
  show(canvas::Box{{left, bands.middle(entry) - half, right - left, 2 * half},
                   style::mix(theme.panel, color, 0.3),
                   thin,
                   color,
                   std::round(thin)});
  show(canvas::Lines{{upright(box.median, half - chart.stroke() / 2)}, color, chart.stroke()});
  show(canvas::Lines{{level(std::max(box.estimate.low, scale.extent.low),
                            std::min(box.estimate.high, scale.extent.high))},
                     theme.text,
                     thin});
  show(canvas::Circle{{scale.at(box.estimate.mean), y}, chart.stroke() * 1.3, theme.text});
}

void add_spread(ChartCanvas& chart, const story::BoxPlot& spread, Rect column, const Bands& bands) {
  const SceneContext& context = chart.context;
  AxisRange extent;
  int width = mean_label_width(chart);
  for (const std::optional<story::BoxPlot::Box>& box : spread.boxes) {
    if (box) {
      extent.include(box->least);
      extent.include(box->most);
      width = std::max(width, text_width(context, words::with_true_minus(box->text), bands.font));
    }
  }
  // It ties the means to their own plot, and not to the next, whose heading is nearer.
  chart.drawing.add(canvas::Box{{column.x, bands.top - 1, column.width, 1}, context.theme.muted});
  Rect heading = column;
  const int label = mean_label_width(chart) + context.metrics.gap;
  if (width * 2 <= column.width && title_width(chart, spread) + label <= column.width) {
    heading.width -= label;
    const int right = cut_right(column, width, context.metrics.gap).right();
    chart.drawing.add(on_middle(context, phrase("chart.mean_column"),
                                {right, column.y + bands.heading / 2}, chart.small(),
                                context.theme.muted, canvas::Align::right));
    for (std::size_t entry = 0; entry < spread.boxes.size(); ++entry) {
      add_figure(chart, spread.boxes[entry] ? spread.boxes[entry]->text : story::no_figure, right,
                 entry, bands);
    }
  }
  add_heading(chart, spread.title, heading, bands, canvas::Align::left);
  const Rect plot{column.x, bands.top, column.width, bands.bottom - bands.top};
  if (extent.empty()) {
    chart.say(plot, spread.if_empty);
    return;
  }
  const double least = extent.low;
  extent.include(0);
  extent = extent.padded(0.03);
  extent.low = least >= 0 ? 0 : extent.low;
  const AxisScale scale{extent, static_cast<double>(plot.x), static_cast<double>(plot.right())};
  add_x_axis(chart, plot, column.inset(-context.metrics.gap / 2, 0), scale);
  for (std::size_t entry = 0; entry < spread.boxes.size(); ++entry) {
    if (spread.boxes[entry]) {
      add_box(chart, *spread.boxes[entry], entry, scale, bands);
    }
  }
}

// From the right, so the last column is the last to be dropped.
void add_rates(ChartCanvas& chart, const story::Table& rates, Rect& area, int kept_free,
               const Bands& bands) {
  const SceneContext& context = chart.context;
  for (std::size_t index = rates.columns.size(); index-- > 0;) {
    int width = text_width(context, rates.columns[index].heading, heading_font(chart));
    for (const story::TableRow& row : rates.rows) {
      width = std::max(width, text_width(context, row.cells[index].text, bands.font));
    }
    if (area.width - width - 2 * context.metrics.gap < kept_free) {
      return;
    }
    const Rect column = cut_right(area, width, 2 * context.metrics.gap);
    add_heading(chart, rates.columns[index].heading, column, bands, canvas::Align::right);
    for (std::size_t entry = 0; entry < rates.rows.size(); ++entry) {
      add_figure(chart, rates.rows[entry].cells[index].text, column.right(), entry, bands);
    }
  }
}

int gap_after_names(const ChartCanvas& chart) {
  return std::max(chart.context.metrics.gap * 3 / 2, chart.context.metrics.small * 3 / 4);
}

/// The card's inside without the entries' names.
int width_for_plots(const ChartCanvas& chart, int inside, const canvas::Font& names) {
  const int most = chart.is_figure() ? inside / 2 : inside / 4;
  return inside - std::min(chart.name_width(names), most) - gap_after_names(chart);
}

int widest_title(const ChartCanvas& chart, std::span<const story::BoxPlot> spreads) {
  int width = 0;
  for (const story::BoxPlot& spread : spreads) {
    width = std::max(width, title_width(chart, spread));
  }
  return width;
}

}  // namespace

int spread_width(const ChartCanvas& chart, std::size_t count, int card_width) {
  const Metrics& metrics = chart.context.metrics;
  const int plots = width_for_plots(chart, card_width - metrics.gap * 5 / 2,
                                    {metrics.small, canvas::Weight::bold});
  return part_of({0, 0, plots, 0}, true, 0, count, 3 * metrics.gap).width;
}

int boxes_height(const ChartCanvas& chart) {
  return static_cast<int>(chart.entries.size() + 1) * chart.line() +
         chart.context.type.line_height(heading_font(chart)) + chart.context.metrics.gap * 5 / 2;
}

void add_boxes(ChartCanvas& chart, std::span<const story::BoxPlot> spreads,
               const story::Table& rates, Rect card) {
  if (card.height < boxes_height(chart)) {
    chart.too_small();
  }
  const Metrics& metrics = chart.context.metrics;
  Rect area = chart.card(card);
  const int count = static_cast<int>(chart.entries.size());
  const int title = widest_title(chart, spreads);
  const int line = chart.context.type.line_height(heading_font(chart));
  const bool wraps = title > spread_width(chart, spreads.size(), card.width) &&
                     card.height >= boxes_height(chart) + line;
  Bands bands{wraps ? 2 * line : line, wraps ? 2 : 1};
  bands.top = area.y + bands.heading + metrics.gap / 2;
  bands.bottom = area.bottom() - chart.line() - metrics.gap / 4;
  bands.row = (bands.bottom - bands.top) / count;
  bands.font = {std::clamp(bands.row * 3 / 5, metrics.small, metrics.body), canvas::Weight::medium};

  const canvas::Font bold{chart.is_figure()
                              ? metrics.small
                              : std::clamp(bands.row / 2, bands.font.size, metrics.heading),
                          canvas::Weight::bold};
  const int between = gap_after_names(chart);
  const Rect names =
      cut_left(area, area.width - width_for_plots(chart, area.width, bold) - between, between);
  for (std::size_t entry = 0; entry < chart.entries.size(); ++entry) {
    chart.name(entry, {names.x, bands.middle(entry) - bands.row / 2, names.width, bands.row}, bold,
               {});
  }
  const int plot = std::max((chart.is_figure() ? 16 : 12) * metrics.small,
                            title + mean_label_width(chart) + 3 * metrics.gap);
  add_rates(chart, rates, area, static_cast<int>(spreads.size()) * plot, bands);
  for (std::size_t i = 0; i < spreads.size(); ++i) {
    add_spread(chart, spreads[i], part_of(area, true, i, spreads.size(), 3 * metrics.gap), bands);
  }
}

}  // namespace pathreel::paint::charts
