#include <algorithm>

#include "layouts/race/arrangement.hpp"

namespace pathreel::paint::race {
namespace {

/// Cards without maps, in columns.
struct Roster {
  CardStyle style = CardStyle::line;
  int columns = 1;
  int rows = 1;
  int gap = 0;

  /// For a roster of this width: a card that is just high enough.
  [[nodiscard]] CardPlan plan(const CardPlanner& planner, int width) const {
    const Size size{(width + gap) / columns - gap, 1000};
    const CardPlan tall = planner.plan(style, size);
    const int unused = tall.map.height + (style == CardStyle::line ? planner.inset() : 0);
    return planner.plan(style, {size.width, size.height - unused});
  }
  [[nodiscard]] int height(const CardPlan& card) const {
    return (card.size.height + gap) * rows - gap;
  }
};

/// Fills `side` with the roster, and with the chart where that has room.
void fill_side(Arrangement& result, const Stage& stage, const CardPlanner& planner,
               const Roster& roster, Rect side, bool chart) {
  const int count = static_cast<int>(stage.scene.panels.size());
  const int gap = stage.metrics.gap;
  const Size least = least_chart(stage);
  result.plan = roster.plan(planner, side.width);
  int left = side.height - roster.height(result.plan) - gap;
  chart = chart && left >= least.height && side.width >= least.width;
  if (roster.style == CardStyle::stacked) {
    const int spare = chart ? (left - std::max(least.height, side.width * 55 / 100)) : left + gap;
    const int extra =
        std::clamp(spare / roster.rows, 0,
                   result.plan.size.height * (count == 1 ? 3 : 2) / 4 * (chart ? 1 : 3));
    const double quality = result.plan.quality;
    result.plan = planner.scoreboard({result.plan.size.width, result.plan.size.height + extra});
    result.plan.quality = quality;
    left -= extra * roster.rows;
  }
  const Size card = result.plan.size;
  for (int i = 0; i < count; ++i) {
    result.cards.push_back({side.x + i % roster.columns * (card.width + roster.gap),
                            side.y + i / roster.columns * (card.height + roster.gap)});
  }
  if (chart) {
    result.chart = {side.x, side.bottom() - left, side.width, left};
  }
  result.score *= left + gap < 0 ? 0 : result.plan.quality * (chart ? chart_worth : 1);
}

MapFit fit_map_card(const Stage& stage, const CardPlanner& planner, Size room) {
  const int rim = 2 * planner.inset();
  MapFit fit = fit_maps(stage, {room.width - rim, room.height - rim});
  fit.size = {fit.size.width + rim, fit.size.height + rim};
  return fit;
}

Arrangement map_on_the_left(const Stage& stage, const CardPlanner& planner, Rect area,
                            const Roster& roster, int least_side, bool chart) {
  const int gap = stage.metrics.gap;
  const MapFit map = fit_map_card(stage, planner, {area.width - least_side - gap, area.height});
  Arrangement result{.score = map.score};
  const int side = area.width - map.size.width - gap;
  const int height =
      std::min(area.height, std::max(map.size.height, roster.height(roster.plan(planner, side))));
  result.map_card = {area.x, (area.y + (area.height - height) / 2) / 2 * 2, map.size.width, height};
  fill_side(result, stage, planner, roster, {area.right() - side, result.map_card.y, side, height},
            chart);
  return result;
}

Arrangement map_on_top(const Stage& stage, const CardPlanner& planner, Rect area,
                       const Roster& roster, bool chart) {
  const int gap = stage.metrics.gap;
  const int cards = roster.height(roster.plan(planner, area.width)) + gap;
  const int least = cards + (chart ? least_chart(stage).height + gap : 0);
  const MapFit map = fit_map_card(stage, planner, {area.width, area.height - least});
  Arrangement result{.score = map.score};
  const int below =
      std::min(area.height - map.size.height, cards + (chart ? area.width * 55 / 100 : 0));
  const int top = (area.y + (area.height - map.size.height - below) / 2) / 2 * 2;
  result.map_card = {area.x, top, area.width, map.size.height};
  fill_side(result, stage, planner, roster,
            {area.x, result.map_card.bottom() + gap, area.width, below - gap}, chart);
  return result;
}

}  // namespace

Arrangement arrange_round_map(const Stage& stage, const CardPlanner& planner, Rect area,
                              bool chart) {
  const int count = static_cast<int>(stage.scene.panels.size());
  Arrangement best;
  const auto consider = [&best](Arrangement tried) {
    if (tried.score > best.score) {
      best = std::move(tried);
    }
  };
  for (const CardStyle style : {CardStyle::stacked, CardStyle::slim, CardStyle::line}) {
    for (int columns = 1; columns <= std::min(count, 8); ++columns) {
      const int gap = style == CardStyle::stacked ? stage.metrics.gap : stage.metrics.gap / 2;
      const Roster roster{style, columns, (count + columns - 1) / columns, gap};
      for (const int ems : {30, 22, 15, 9}) {
        consider(map_on_the_left(stage, planner, area, roster, columns * ems * stage.metrics.small,
                                 chart));
      }
      consider(map_on_top(stage, planner, area, roster, chart));
      consider(map_on_top(stage, planner, area, roster, false));
    }
  }
  return best;
}

}  // namespace pathreel::paint::race
