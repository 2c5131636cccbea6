#include <algorithm>

#include "layouts/charts/figure_cards.hpp"
#include "layouts/charts/pages.hpp"
#include "layouts/charts/plots.hpp"
#include "layouts/charts/table_chart.hpp"

namespace pathreel::paint::charts {
namespace {

// The two plots in `area`, in whichever direction leaves them nearer to square.
void add_plots(Board& board, const story::DashboardData& dashboard, Rect area, Size least) {
  const int gap = board.stage.metrics.gap;
  const bool fit_across = area.width >= 2 * least.width + gap;
  const bool fit_down = area.height >= 2 * least.height + gap;
  if (!fit_across && !fit_down) {
    add_scatter(board, dashboard.scatter, area);
    return;
  }
  const bool across = !fit_down || (fit_across && is_wide(area));
  add_scatter(board, dashboard.scatter, part_of(area, across, 0, 2, gap));
  add_radar(board, dashboard.radar, part_of(area, across, 1, 2, gap));
}

}  // namespace

void lay_out(Board& board, const story::DashboardData& dashboard, Rect area) {
  const Metrics& metrics = board.stage.metrics;
  const story::Table& table = dashboard.table;
  const bool wide = is_wide(area);
  const Size least_plot{21 * metrics.small, 12 * metrics.small};
  const int least_table = table_height(board, table, board.line());

  if (!dashboard.badges.empty()) {
    const int badges = badges_height(board, dashboard.badges, area.width);
    if (area.height - badges - metrics.gap >= least_table) {
      add_badges(board, dashboard.badges, cut_top(area, badges, metrics.gap));
    }
  }
  if (dashboard.radar.empty()) {
    if (!add_figure_cards(board, table, area)) {
      add_table(board, table, area);
    }
    return;
  }
  if (wide) {
    const int width = area.width * 36 / 100;
    if (width >= least_plot.width && area.height >= least_plot.height) {
      add_plots(board, dashboard, cut_right(area, width, metrics.gap), least_plot);
    }
  } else if (const int spare = area.height - least_table - metrics.gap;
             spare >= least_plot.height && area.width >= least_plot.width) {
    const int beside_roomy_table = area.height - table_height(board, table, 2 * board.line());
    const int height =
        std::min(spare, std::max({beside_roomy_table, area.height * 2 / 5, least_plot.height}));
    add_plots(board, dashboard, cut_bottom(area, height, metrics.gap), least_plot);
  }
  add_table(board, table, area);
}

}  // namespace pathreel::paint::charts
