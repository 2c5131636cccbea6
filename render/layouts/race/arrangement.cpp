#include "layouts/race/arrangement.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"
#include "paint/panels.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint::race {
namespace {

enum class ChartPlace : std::uint8_t { none, spare_slots, below, right };

/// A map under this many pixels on its longer side shows nothing.
constexpr int least_map = 20;

struct CardTable {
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

/// The most that the chart may have of one side, where its other side is this long.
int most_chart(const SceneContext& context, int other_side) {
  const Size frame = context.storyboard.size;
  return static_cast<int>(0.28 * frame.width * frame.height / std::max(1, other_side));
}

/// Shrinks the card to fit its map, as far as its text still has room. Beside a chart it keeps
/// `width_beside_chart`.
CardPlan shrunk_to_map(const SceneContext& context, const CardPlanner& planner,
                       const CardPlan& plan, Size map, std::optional<int> width_beside_chart) {
  const bool narrow = width_beside_chart.has_value();
  Size size{plan.size.width, plan.size.height - plan.map.height + map.height};
  const bool beside = plan.style == CardStyle::beside;
  const int slack =
      plan.map.width - map.width - (beside ? 0 : 2 * (planner.inset() - planner.least_inset()));
  const int allowed =
      beside ? (narrow ? 2 : 6) * context.metrics.small : (narrow ? 0 : map.width * 3 / 5);
  if (slack > allowed) {
    size.width -= slack - (beside ? allowed : 0);
  }
  size.width = std::max(size.width, std::min(plan.size.width, width_beside_chart.value_or(0)));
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
      side = std::min(most, side + context.metrics.small);
    }
  }
}

void place_cards(Arrangement& result, const CardTable& table, Rect block, bool centre_last_row) {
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

Arrangement arrangement_of(const SceneContext& context, const CardPlanner& planner, Rect area,
                           const CardTable& table, const CardPlan& plan, ChartPlace place) {
  Arrangement result;
  std::optional<int> width;
  if (place == ChartPlace::right) {
    width = (area.width - most_chart(context, area.height)) / table.columns - table.gap + 1;
  }
  result.plan = shrunk_to_map(context, planner, plan,
                              fit_maps(context, {plan.map.width, plan.map.height}).size, width);
  const Size span = table.span_of(result.plan.size);
  int below = 0;
  if (place == ChartPlace::below) {
    const int most = std::max(least_chart(context).height,
                              std::min(most_chart(context, area.width), area.width * 55 / 100));
    below = std::min(area.height - span.height, most + table.gap);
  }
  const Rect block{place == ChartPlace::right ? area.x : area.x + (area.width - span.width) / 4 * 2,
                   area.y + (area.height - span.height - below) / 2, span.width, span.height};
  place_cards(result, table, block, place != ChartPlace::spare_slots);
  if (place == ChartPlace::below) {
    const bool flush = span.width >= least_chart(context).width;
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

/// A factor that slightly favours a table of cards which leaves no empty bands.
double fullness(const CardTable& table, const CardPlan& plan, Rect area) {
  const Size span = table.span_of(plan.size);
  const double share = 1.0 * span.width * span.height / std::max(1, area.width * area.height);
  return std::min(1.0, 0.73 + 0.3 * share);
}

/// Cards without maps, in columns.
struct CardList {
  CardStyle style = CardStyle::line;
  int columns = 1;
  int rows = 1;
  int gap = 0;

  /// For a list of this width: a card that is just high enough.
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

/// Fills `side` with the list, and with the chart where that has room.
void fill_side(Arrangement& result, const SceneContext& context, const CardPlanner& planner,
               const CardList& list, Rect side, bool chart) {
  const int count = static_cast<int>(context.scene.panels.size());
  const int gap = context.metrics.gap;
  const Size least = least_chart(context);
  result.plan = list.plan(planner, side.width);
  int left = side.height - list.height(result.plan) - gap;
  const int most = most_chart(context, side.width);
  chart = chart && std::min(left, most) >= least.height && side.width >= least.width;
  if (list.style == CardStyle::stacked) {
    const int spare =
        chart ? (left - std::clamp(side.width * 55 / 100, least.height, most)) : left + gap;
    const int extra = std::clamp(
        spare / list.rows, 0, result.plan.size.height * (count == 1 ? 3 : 2) / 4 * (chart ? 1 : 3));
    const double quality = result.plan.quality;
    result.plan = planner.scoreboard({result.plan.size.width, result.plan.size.height + extra});
    result.plan.quality = quality;
    left -= extra * list.rows;
  }
  const Size card = result.plan.size;
  for (int i = 0; i < count; ++i) {
    result.cards.push_back({side.x + i % list.columns * (card.width + list.gap),
                            side.y + i / list.columns * (card.height + list.gap)});
  }
  if (chart) {
    result.chart = {side.x, side.bottom() - left, side.width, std::min(left, most)};
  }
  result.score *= left + gap < 0 ? 0 : result.plan.quality * (chart ? chart_worth : 1);
}

ViewFit fit_map_card(const SceneContext& context, const CardPlanner& planner, Size room) {
  const int rim = 2 * planner.inset();
  ViewFit fit = fit_maps(context, {room.width - rim, room.height - rim});
  fit.size = {fit.size.width + rim, fit.size.height + rim};
  return fit;
}

Arrangement map_on_the_left(const SceneContext& context, const CardPlanner& planner, Rect area,
                            const CardList& list, int least_side, bool chart) {
  const int gap = context.metrics.gap;
  const ViewFit map = fit_map_card(context, planner, {area.width - least_side - gap, area.height});
  Arrangement result{.score = map.score};
  const int side = area.width - map.size.width - gap;
  const int height =
      std::min(area.height, std::max(map.size.height, list.height(list.plan(planner, side))));
  result.map_card = {area.x, (area.y + (area.height - height) / 2) / 2 * 2, map.size.width, height};
  fill_side(result, context, planner, list, {area.right() - side, result.map_card.y, side, height},
            chart);
  return result;
}

Arrangement map_on_top(const SceneContext& context, const CardPlanner& planner, Rect area,
                       const CardList& list, bool chart) {
  const int gap = context.metrics.gap;
  const int cards = list.height(list.plan(planner, area.width)) + gap;
  const int least = cards + (chart ? least_chart(context).height + gap : 0);
  const ViewFit map = fit_map_card(context, planner, {area.width, area.height - least});
  Arrangement result{.score = map.score};
  const int below =
      std::min(area.height - map.size.height, cards + (chart ? area.width * 55 / 100 : 0));
  const int top = (area.y + (area.height - map.size.height - below) / 2) / 2 * 2;
  result.map_card = {area.x, top, area.width, map.size.height};
  fill_side(result, context, planner, list,
            {area.x, result.map_card.bottom() + gap, area.width, below - gap}, chart);
  return result;
}

}  // namespace

Size least_chart(const SceneContext& context) {
  return {15 * context.metrics.small, 17 * context.metrics.small / 2};
}

ViewFit fit_maps(const SceneContext& context, Size area) {
  ViewFit fit{{}, HUGE_VAL};
  const std::vector<story::Panel>& panels = context.scene.panels;
  for (std::size_t panel = 0; panel < panels.size(); ++panel) {
    if (panel > 0 && panels[panel].problem == panels[panel - 1].problem) {
      continue;
    }
    const auto [size, useful] =
        view_kind(panel_world(context, panel)).size_in(context, panel, area);
    if (useful.width <= 0 || useful.height <= 0 ||
        std::max(useful.width, useful.height) < least_map) {
      return {};
    }
    fit.size = {std::max(fit.size.width, size.width), std::max(fit.size.height, size.height)};
    fit.score = std::min(fit.score, std::sqrt(static_cast<double>(useful.width) * useful.height));
  }
  return fit;
}

Arrangement arrange_cards(const SceneContext& context, const CardPlanner& planner, Rect area,
                          bool chart) {
  const int count = static_cast<int>(context.scene.panels.size());
  const Size least = least_chart(context);
  Arrangement best;
  for (int columns = count; columns >= 1; --columns) {
    const CardTable table{count, columns, (count + columns - 1) / columns,
                          std::max(4, context.metrics.gap * 5 / 16 * 2)};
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
        const double score = fit_maps(context, {plan.map.width, plan.map.height}).score *
                             plan.quality * (place == ChartPlace::none ? 1 : chart_worth) *
                             (place == ChartPlace::right ? 0.95 : 1) * (holes ? 0.93 : 1);
        if (score <= best.score) {
          continue;
        }
        Arrangement tried = arrangement_of(context, planner, area, table, plan, place);
        const bool charted =
            tried.chart.width >= least.width && tried.chart.height >= least.height &&
            tried.chart.height <= most_chart(context, tried.chart.width) + table.gap;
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

void refuse_small_frame(const SceneContext& context) {
  const std::int64_t panels = std::ssize(context.scene.panels);
  throw InputError(
      context.scene.where,
      fmt::format("a frame of {} is too small for {}; raise video.size{}{}",
                  frame_in_words(context.storyboard), counted(panels, "panel"),
                  panels > 1 ? " or show fewer" : "",
                  context.scene.look.text_scale > 1 ? ", or lower look.text_scale" : ""));
}

Arrangement arrange_round_map(const SceneContext& context, const CardPlanner& planner, Rect area,
                              bool chart) {
  const int count = static_cast<int>(context.scene.panels.size());
  Arrangement best;
  const auto consider = [&best](Arrangement tried) {
    if (tried.score > best.score) {
      best = std::move(tried);
    }
  };
  for (const CardStyle style : {CardStyle::stacked, CardStyle::slim, CardStyle::line}) {
    for (int columns = 1; columns <= std::min(count, 8); ++columns) {
      const int gap = style == CardStyle::stacked ? context.metrics.gap : context.metrics.gap / 2;
      const CardList list{style, columns, (count + columns - 1) / columns, gap};
      for (const int ems : {30, 22, 15, 9}) {
        consider(map_on_the_left(context, planner, area, list,
                                 columns * ems * context.metrics.small, chart));
      }
      consider(map_on_top(context, planner, area, list, chart));
      consider(map_on_top(context, planner, area, list, false));
    }
  }
  return best;
}

}  // namespace pathreel::paint::race
