#include "layouts/charts/chart_pages.hpp"

#include <algorithm>

#include "language/phrase.hpp"
#include "layouts/charts/box_chart.hpp"
#include "layouts/charts/figure_cards.hpp"
#include "layouts/charts/growth_chart.hpp"
#include "layouts/charts/radar_chart.hpp"
#include "layouts/charts/scatter_chart.hpp"
#include "layouts/charts/table_chart.hpp"
#include "paint/entry_label.hpp"
#include "paint/legend_row.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint::charts {
namespace {

// The two plots in `area`, in whichever direction leaves them nearer to square.
void add_plots(ChartCanvas& chart, const story::DashboardData& dashboard, Rect area, Size least) {
  const int gap = chart.context.metrics.gap;
  const bool fit_across = area.width >= 2 * least.width + gap;
  const bool fit_down = area.height >= 2 * least.height + gap;
  if (dashboard.radar.empty() || (!fit_across && !fit_down)) {
    add_scatter(chart, dashboard.scatter, area);
    return;
  }
  const bool across = !fit_down || (fit_across && is_wide(area));
  add_scatter(chart, dashboard.scatter, part_of(area, across, 0, 2, gap));
  add_radar(chart, dashboard.radar, part_of(area, across, 1, 2, gap));
}

constexpr EntranceSpan findings_window{0.6, 1};
constexpr std::size_t most_findings = 6;

/// As many sentences as fit in `most` pixels, along the bottom of `area`, which loses that room.
void add_findings(ChartCanvas& chart, const std::vector<std::string>& findings, Rect& area,
                  int most) {
  const SceneContext& context = chart.context;
  if (context.scene.look.hides(story::Part::comparison)) {
    return;
  }
  const int gap = context.metrics.gap;
  const canvas::Font font{context.metrics.body, canvas::Weight::medium};
  const std::size_t columns = area.width >= 70 * font.size ? 2 : 1;
  const Rect across = area.inset(gap * 5 / 4, 0);

  std::vector<canvas::Text> texts;
  int height = gap;
  for (std::size_t first = 0; first < std::min(findings.size(), most_findings); first += columns) {
    int tallest = 0;
    for (std::size_t i = first; i < std::min(first + columns, findings.size()); ++i) {
      const Rect column = part_of(across, true, i - first, columns, 2 * gap);
      texts.push_back({one_line(findings[i]),
                       {column.x, height},
                       font,
                       context.theme.text,
                       canvas::Align::left,
                       column.width});
      tallest = std::max(tallest, context.type.bounds(texts.back()).height);
    }
    if (height + tallest + 2 * gap > most) {
      texts.resize(first);
      break;
    }
    height += tallest + gap / 2;
  }
  if (texts.empty()) {
    return;
  }
  const Rect card = cut_bottom(area, height + gap / 2, gap);
  chart.card(card);
  for (std::size_t i = 0; i < texts.size(); ++i) {
    texts[i].at.y += card.y;
    chart.drawing.fade(texts[i], findings_window.turn(i, texts.size()));
  }
}

// Along the bottom of `area`, if that leaves it `needed` pixels.
void add_key(ChartCanvas& chart, std::vector<LegendItem> items, Rect& area, int rows, int needed) {
  const Legend legend(chart.context, std::move(items), area, rows);
  if (legend.above().height >= needed) {
    canvas::Picture drawn;
    legend.paint(drawn);
    for (canvas::Item& item : drawn.items) {
      chart.drawing.add(std::move(item.shape));
    }
    area = legend.above();
  }
}

std::vector<LegendItem> box_key(const ChartCanvas& chart) {
  const style::Theme& theme = chart.context.theme;
  const auto median = [color = theme.muted](canvas::Picture& picture, Rect box) {
    picture.add(canvas::Box{box.inset(box.width * 5 / 12, 0), color});
  };
  return {dot_item(phrase("chart.mean_and_margin"), theme.text),
          swatch_item(phrase("chart.middle_half"), style::mix(theme.background, theme.muted, 0.3),
                      theme.muted),
          {phrase("chart.median"), median},
          line_item(phrase("chart.range"), theme.muted)};
}

/// A single run at each stop is no mean, and has no interval.
bool has_intervals(const story::GrowthData& growth) {
  const auto is_wide_estimate = [](const std::optional<story::Estimate>& estimate) {
    return estimate && estimate->high > estimate->low;
  };
  return std::ranges::any_of(growth.plots, [&](const story::GrowthData::Plot& plot) {
    return std::ranges::any_of(plot.curves, [&](const auto& curve) {
      return std::ranges::any_of(curve, is_wide_estimate);
    });
  });
}

/// A small frame shows only the first of the usual measures, but never drops one that is asked for.
void refuse_to_drop_measures(const ChartCanvas& chart) {
  if (chart.context.scene.look.measures.size() > 1) {
    chart.too_small();
  }
}

/// A card for each plot. The rates are shared out among them, so that the plots are about as wide.
void add_stacked_boxes(ChartCanvas& chart, const story::StudyData& study, Rect area) {
  const std::span<const story::BoxPlot> spreads = study.spreads;
  for (std::size_t i = 0; i < spreads.size(); ++i) {
    story::Table rates;
    if (i < study.rates.columns.size()) {
      rates.columns = {study.rates.columns[i]};
      for (const story::TableRow& row : study.rates.rows) {
        rates.rows.push_back({row.label, {row.cells[i]}});
      }
    }
    add_boxes(chart, spreads.subspan(i, 1), rates,
              part_of(area, false, i, spreads.size(), chart.context.metrics.gap));
  }
}

/// Names the entries below the plots, where there is no room at the ends of their curves.
void add_entry_key(ChartCanvas& chart, Rect& area, int needed) {
  if (chart.context.scene.look.hides(story::Part::legend)) {
    return;
  }
  const int widest = chart.is_figure() ? area.width * 3 / 4 : area.width / 4;
  std::vector<LegendItem> names;
  for (std::size_t entry = 0; entry < chart.entries.size(); ++entry) {
    const auto mark = [&chart, entry](canvas::Picture& picture, Rect box) {
      picture.add(entry_mark(chart.context.theme, chart.colors[entry],
                             {box.x + box.width / 2.0, box.y + box.height / 2.0},
                             box.height * 0.36));
    };
    names.push_back(
        {Label(chart.context, chart.entries, entry).cut_to(widest, chart.small()), mark});
  }
  const int before = area.height;
  add_key(chart, std::move(names), area, static_cast<int>(chart.entries.size()), needed);
  if (area.height == before) {
    chart.too_small();
  }
}

}  // namespace

void lay_out(ChartCanvas& chart, const story::DashboardData& dashboard, Rect area) {
  const Metrics& metrics = chart.context.metrics;
  const story::Table& table = dashboard.table;
  const bool wide = is_wide(area);
  const Size least_plot{21 * metrics.small, 12 * metrics.small};
  const int least_table = table_height(chart, table, chart.line());

  if (!dashboard.badges.empty()) {
    const int badges = badges_height(chart, dashboard.badges, area.width);
    if (area.height - badges - metrics.gap >= least_table) {
      add_badges(chart, dashboard.badges, cut_top(area, badges, metrics.gap));
    }
  }
  if (dashboard.scatter.title.empty()) {
    if (!add_figure_cards(chart, table, area)) {
      add_table(chart, table, area);
    }
    return;
  }
  if (wide) {
    const int width = area.width * 36 / 100;
    if (width >= least_plot.width && area.height >= least_plot.height) {
      add_plots(chart, dashboard, cut_right(area, width, metrics.gap), least_plot);
    }
  } else if (const int spare = area.height - least_table - metrics.gap;
             spare >= least_plot.height && area.width >= least_plot.width) {
    const int beside_roomy_table = area.height - table_height(chart, table, 2 * chart.line());
    const int height =
        std::min(spare, std::max({beside_roomy_table, area.height * 2 / 5, least_plot.height}));
    add_plots(chart, dashboard, cut_bottom(area, height, metrics.gap), least_plot);
  }
  add_table(chart, table, area);
}

void lay_out(ChartCanvas& chart, const story::StudyData& study, Rect area) {
  const Metrics& metrics = chart.context.metrics;
  const int least = boxes_height(chart);
  const std::span<const story::BoxPlot> spreads = study.spreads;
  const int count = static_cast<int>(spreads.size());
  const int stack = count * (least + metrics.gap) - metrics.gap;
  const bool wants_all = chart.is_figure() || !chart.context.scene.look.measures.empty();
  const bool fit_across = wants_all ? spread_width(chart, count, area.width) >= 8 * metrics.small
                                    : area.width >= 24 * count * metrics.small;

  add_key(chart, box_key(chart), area, chart.is_figure() ? 2 : 1,
          wants_all && !fit_across && area.height >= stack ? stack : least + 3 * chart.line());
  const bool stacked = count > 1 && area.width < 32 * count * metrics.small &&
                       area.height >= stack + (wants_all ? 0 : 3 * chart.line());
  // Plots side by side may need a second line for their titles.
  const int plots = stacked ? stack : least + (wants_all ? 2 * chart.line() : 0);
  add_findings(chart, study.findings, area, std::min(area.height * 3 / 10, area.height - plots));
  if (stacked) {
    add_stacked_boxes(chart, study, area);
  } else if (fit_across) {
    add_boxes(chart, spreads, study.rates, area);
  } else {
    refuse_to_drop_measures(chart);
    add_boxes(chart, spreads.first(1), study.rates, area);
  }
}

void lay_out(ChartCanvas& chart, const story::GrowthData& growth, Rect area) {
  const Metrics& metrics = chart.context.metrics;
  const int plots = static_cast<int>(growth.plots.size());
  const bool asked = !chart.context.scene.look.measures.empty();
  const bool fit_across = area.width >= 24 * plots * metrics.small;
  const bool across = is_wide(area) && (fit_across || !asked);
  // Measures that are asked for are stacked more tightly than the usual ones would be.
  const int least = (asked && !across ? std::max(10, 7 * plots) : 10) * metrics.small;
  add_findings(chart, growth.findings, area, std::min(area.height / 5, area.height - 2 * least));
  const bool all = across ? fit_across : area.height >= (asked ? 1 : 3) * least;
  if (!all) {
    refuse_to_drop_measures(chart);
  }
  const std::size_t count = all ? growth.plots.size() : 1;

  const style::Theme& theme = chart.context.theme;
  std::vector<LegendItem> key{
      line_item(phrase("chart.mean"), theme.muted),
      swatch_item(phrase("chart.interval"), style::mix(theme.background, theme.muted, 0.3))};
  if (!growth.joined) {
    key = {dot_item(phrase("chart.mean"), theme.muted),
           line_item(phrase("chart.interval"), theme.muted)};
  }
  if (!has_intervals(growth)) {
    key.clear();
  }
  Rect above_key = area;
  cut_bottom(above_key, 2 * chart.line(), metrics.gap);
  if (names_curves(chart, part_of(above_key, across, 0, count, metrics.gap))) {
    if (!key.empty()) {
      add_key(chart, std::move(key), area, 1, least);
    }
  } else {
    add_entry_key(chart, area, least);
  }
  for (std::size_t i = 0; i < count; ++i) {
    add_curves(chart, growth, growth.plots[i], part_of(area, across, i, count, metrics.gap));
  }
}

}  // namespace pathreel::paint::charts
