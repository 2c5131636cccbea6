#include "layouts/race/arrangement.hpp"

#include <algorithm>
#include <cmath>

#include "paint/entries.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint::race {
namespace {

enum class ChartPlace : std::uint8_t { none, spare_slots, below, right };

/// A map under this many pixels on its longer side shows nothing.
constexpr int least_map = 20;

struct Table {
  int count = 0;
  int columns = 0;
  int rows = 0;
  int gap = 0;

  [[nodiscard]] int spare() const { return columns * rows - count; }
  [[nodiscard]] Size cell_in(Size all) const {
    return {(all.width + gap) / columns - gap, (all.height + gap) / rows - gap};
  }
  [[nodiscard]] Size span_of(Size cell) const {
    return {(cell.width + gap) * columns - gap, (cell.height + gap) * rows - gap};
  }
};

/// The card drawn in round its map, as far as that leaves its words their room.
CardPlan hugging(const Stage& stage, const CardPlanner& planner, const CardPlan& plan, Size map,
                 bool narrow) {
  Size size{plan.size.width, plan.size.height - plan.map.height + map.height};
  const bool beside = plan.style == CardStyle::beside;
  const int slack = plan.map.width - map.width;
  const int allowed =
      beside ? (narrow ? 2 : 6) * stage.metrics.small : (narrow ? 0 : map.width * 3 / 5);
  if (slack > allowed) {
    size.width -= slack - (beside ? allowed : 0);
  }
  for (;;) {
    const CardPlan tried = planner.plan(plan.style, size, map.width);
    const bool roomy = tried.quality >= plan.quality && tried.map.height >= map.height;
    if (roomy || size == plan.size) {
      return tried;
    }
    int& side = beside || size.width == plan.size.width ? size.height : size.width;
    const int most = &side == &size.height ? plan.size.height : plan.size.width;
    if (side == most) {
      size = plan.size;
    } else {
      side = std::min(most, side + stage.metrics.small);
    }
  }
}

void place_cards(Arrangement& result, const Table& table, Rect block, bool centre_last_row) {
  const Size card = result.plan.size;
  for (int i = 0; i < table.count; ++i) {
    const bool last_row = i / table.columns == table.rows - 1;
    const int shift =
        centre_last_row && last_row ? table.spare() * (card.width + table.gap) / 2 : 0;
    const Point corner{block.x + shift + i % table.columns * (card.width + table.gap),
                       block.y + i / table.columns * (card.height + table.gap)};
    // A map that fills its room exactly must still start on even pixels.
    result.cards.push_back({corner.x - (corner.x + result.plan.map.x) % 2,
                            corner.y - (corner.y + result.plan.map.y) % 2});
  }
}

Arrangement settle(const Stage& stage, const CardPlanner& planner, Rect area, const Table& table,
                   const CardPlan& plan, ChartPlace place) {
  Arrangement result;
  result.plan =
      hugging(stage, planner, plan, fit_maps(stage, {plan.map.width, plan.map.height}).size,
              place == ChartPlace::right);
  const Size span = table.span_of(result.plan.size);
  int below = 0;
  if (place == ChartPlace::below) {
    const int most = std::max(least_chart(stage).height,
                              std::min(area.height * 42 / 100, area.width * 55 / 100));
    below = std::min(area.height - span.height, most + table.gap);
  }
  const Rect block{place == ChartPlace::right ? area.x : area.x + (area.width - span.width) / 4 * 2,
                   area.y + (area.height - span.height - below) / 2, span.width, span.height};
  place_cards(result, table, block, place != ChartPlace::spare_slots);
  if (place == ChartPlace::below) {
    const bool flush = span.width >= least_chart(stage).width;
    result.chart = {flush ? block.x : area.x, block.bottom() + table.gap,
                    flush ? span.width : area.width, below - table.gap};
  } else if (place == ChartPlace::right) {
    result.chart = {block.right() + table.gap, block.y, area.width - span.width - table.gap,
                    span.height};
  } else if (place == ChartPlace::spare_slots) {
    const Point last = result.cards.back();
    const int x = last.x + result.plan.size.width + table.gap;
    result.chart = {x, last.y, block.right() - x, result.plan.size.height};
  }
  return result;
}

/// Of two tables with maps as large, the one that leaves no empty bands is a little better.
double fullness(const Table& table, const CardPlan& plan, Rect area) {
  const Size span = table.span_of(plan.size);
  const double share = 1.0 * span.width * span.height / std::max(1, area.width * area.height);
  return std::min(1.0, 0.73 + 0.3 * share);
}

}  // namespace

Size least_chart(const Stage& stage) {
  return {15 * stage.metrics.small, 17 * stage.metrics.small / 2};
}

MapFit fit_maps(const Stage& stage, Size area) {
  MapFit fit{{}, HUGE_VAL};
  const std::vector<story::Panel>& panels = stage.scene.panels;
  for (std::size_t panel = 0; panel < panels.size(); ++panel) {
    if (panel > 0 && panels[panel].problem == panels[panel - 1].problem) {
      continue;
    }
    const auto [size, useful] = view_kind(panel_world(stage, panel)).size_in(stage, panel, area);
if (useful.width <= 0 || useful.height <= 0 ||
        std::max(useful.width, useful.height) < least_map) {
      return {};
    }
    fit.size = {std::max(fit.size.width, size.width), std::max(fit.size.height, size.height)};
    fit.score = std::min(fit.score, std::sqrt(static_cast<double>(useful.width) * useful.height));
  }
  return fit;
}

Arrangement arrange_cards(const Stage& stage, const CardPlanner& planner, Rect area, bool chart) {
  const int count = static_cast<int>(stage.scene.panels.size());
  const Size least = least_chart(stage);
  Arrangement best;
  for (int columns = count; columns >= 1; --columns) {
    const Table table{count, columns, (count + columns - 1) / columns,
                      std::max(4, stage.metrics.gap * 5 / 16 * 2)};
    for (const ChartPlace place :
         {ChartPlace::none, ChartPlace::spare_slots, ChartPlace::below, ChartPlace::right}) {
      if ((place != ChartPlace::none && !chart) ||
          (place == ChartPlace::spare_slots && table.spare() == 0)) {
        continue;
      }
      Size room{area.width, area.height};
      room.height -= place == ChartPlace::below ? least.height + table.gap : 0;
      room.width -= place == ChartPlace::right ? least.width * 3 / 2 + table.gap : 0;
      for (const CardStyle style : card_styles) {
        const CardPlan plan = planner.plan(style, table.cell_in(room));
        const bool holes = table.spare() > 0 && place != ChartPlace::spare_slots;
        const double score = fit_maps(stage, {plan.map.width, plan.map.height}).score *
                             plan.quality * (place == ChartPlace::none ? 1 : chart_worth) *
                             (place == ChartPlace::right ? 0.95 : 1) * (holes ? 0.93 : 1);
        if (score <= best.score) {
          continue;
        }
        Arrangement tried = settle(stage, planner, area, table, plan, place);
        const bool charted = tried.chart.width >= least.width && tried.chart.height >= least.height;
        tried.score = place == ChartPlace::none ? score * fullness(table, tried.plan, area)
                                                : (charted ? score : 0);
        if (tried.score > best.score) {
          best = std::move(tried);
        }
      }
    }
  }
  return best;
}

}  // namespace pathreel::paint::race
