#include <algorithm>
#include <cmath>

#include "language/phrase.hpp"
#include "layouts/parts/header_footer.hpp"
#include "layouts/race/arrangement.hpp"
#include "layouts/race/frontier_chart.hpp"
#include "layouts/race/panel_card.hpp"
#include "layouts/race/race_comparison.hpp"
#include "layouts/scene_painters.hpp"
#include "paint/card.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint::race {
namespace {

std::size_t count_runs(const SceneContext& context) {
  const std::vector<story::Panel>& panels = context.scene.panels;
  return std::count_if(panels.begin(), panels.end(),
                       [](const story::Panel& panel) { return panel.run; });
}

std::optional<StepCounter> clock_of(const SceneContext& context) {
  const std::int64_t steps =
      count_runs(context) > 0 ? longest_run(context) : longest_carving(context);
  return steps > 0 ? std::optional(StepCounter{steps}) : std::nullopt;
}

/// The same scene with the type of its cards large enough for the back row.
SceneContext with_large_type(SceneContext context) {
  Metrics& metrics = context.metrics;
  metrics.small = reading_size(context);
  metrics.body = std::max(metrics.body, metrics.small * 13 / 12);
  return context;
}

class RacePainter final : public ScenePainter {
 public:
  explicit RacePainter(const SceneContext& context)
      : context_(context),
        header_(context, context.area, describe_world(context), clock_of(context),
                lineup_title(context)),
        large_(with_large_type(context)) {
    // The legend depends on the maps' detail, and their size on the legend's height.
    const Rect area = header_.below();
    const int most_rows =
        area.height >= 40 * context.metrics.small ? (area.height > area.width ? 3 : 2) : 1;
    lay_out(Legend(context, {swatch_item("-", {})}, area).above());
    legend_.emplace(context, legend_items(), area, most_rows);
    if (legend_->above() != room_) {
      lay_out(legend_->above());
      const Legend fitted(context, legend_items(), area, most_rows);
      legend_ =
          fitted.above().height >= room_.height ? fitted : Legend(context, legend_items(), area);
    }
    for (std::size_t panel = 0; panel < arrangement_.cards.size(); ++panel) {
      cards_.emplace_back(*card_type_, panel, *planner_, arrangement_.plan,
                          arrangement_.cards[panel]);
    }
  }

  void paint(canvas::Picture& picture, const timeline::Moment& moment) override {
    header_.paint(picture, count_runs(context_) > 0 ? moment.step : carved(moment),
                  hides_results(moment));
    const Size size = arrangement_.plan.size;
    for (const Point corner : arrangement_.cards) {
      picture.add(card_box(context_, {corner.x, corner.y, size.width, size.height}));
    }
    for (const Rect card : {arrangement_.map_card, arrangement_.chart}) {
      if (!card.empty()) {
        picture.add(card_box(context_, card));
      }
    }
    for (std::size_t panel = 0; panel < views_.size(); ++panel) {
      if (!is_handed_over(context_, moment, panel)) {
        views_[panel]->paint(picture, moment);
      }
    }
    for (std::size_t panel = 0; panel < cards_.size(); ++panel) {
      const bool painted = panel < views_.size() && !is_handed_over(context_, moment, panel);
      cards_[panel].paint(picture, moment, painted ? views_[panel]->replay() : nullptr);
    }
    paint_close(picture, moment);
  }

  [[nodiscard]] std::vector<Rect> world_areas() const override { return areas_; }

  [[nodiscard]] std::vector<Color> key_colors() const override {
    const style::Theme& theme = context_.theme;
    std::vector<Color> colors;
    for (const Color tone : {theme.good, theme.warning, theme.bad}) {
      colors.push_back(pill_tint(tone, theme.panel));
    }
    for (const std::unique_ptr<WorldView>& view : views_) {
      std::ranges::copy(view->key_colors(), std::back_inserter(colors));
    }
    return colors;
  }

 private:
  [[nodiscard]] bool compares() const {
    return count_runs(context_) > 1 && !context_.scene.look.hides(story::Part::comparison);
  }

  [[nodiscard]] Arrangement best_arrangement(Rect area, bool chart) const {
    if (shares_one_map(context_)) {
      return arrange_round_map(*chart_type_, *planner_, area, chart);
    }
    Arrangement cards = arrange_cards(*chart_type_, *planner_, area, chart);
    if (count_runs(context_) == 1 && context_.scene.panels.size() == 1 &&
        panel_world(context_, 0).traits().is_map) {
      Arrangement round = arrange_round_map(*chart_type_, *planner_, area, chart);
      return round.score >= cards.score ? round : cards;
    }
    return cards;
  }

  void arrange_with(const SceneContext& card_type, const SceneContext& chart_type, Rect area) {
    card_type_ = &card_type;
    chart_type_ = &chart_type;
    planner_.emplace(card_type);
    arrangement_ = best_arrangement(area, has_frontier_chart(context_));
  }

  /// Type is large, unless that would cost the maps much, or drop a counter or the chart. The
  /// chart's type shrinks before that of the cards.
  void arrange(Rect area) {
    constexpr double least_kept = 0.92;
    arrange_with(context_, context_, area);
    if (large_.metrics.small <= context_.metrics.small) {
      return;
    }
    const Arrangement small = arrangement_;
    for (const SceneContext* chart_type : {&large_, &context_}) {
      arrange_with(large_, *chart_type, area);
      if (arrangement_.score >= least_kept * small.score &&
          arrangement_.plan.counters >= small.plan.counters &&
          (small.chart.empty() || !arrangement_.chart.empty())) {
        return;
      }
    }
    arrange_with(context_, context_, area);
  }

  void lay_out(Rect area) {
    room_ = area;
    arrange(area);
    const Metrics& metrics = card_type_->metrics;
    const int line = context_.type.line_height({metrics.body, canvas::Weight::bold});
    // Without a chart's card to take over, the summary has a line of its own, or the legend's.
    const bool has_legend = area != header_.below();
    own_line_ = arrangement_.chart.empty() && compares() &&
                (area.height >= 30 * context_.metrics.small || !has_legend);
    // An upright frame is too narrow for the summary on one line.
    summary_lines_ = area.height > area.width ? 2 : 1;
    summary_ = {
        area.x,
        std::min(context_.area.bottom() - line * 5 / 6, context_.storyboard.size.height - line),
        area.width, line};
    if (own_line_) {
      summary_.height *= summary_lines_;
      summary_.y = area.bottom() - summary_.height + (has_legend ? line / 4 : 0);
      area.height = summary_.y - metrics.gap / 2 - area.y;
      arrangement_ = best_arrangement(area, false);
    }
    if (arrangement_.score <= 0) {
      refuse_small_frame(context_);
    }
    areas_.clear();
    if (arrangement_.map_card.empty()) {
      const Rect map = arrangement_.plan.map;
      for (const Point corner : arrangement_.cards) {
        areas_.push_back({corner.x + map.x, corner.y + map.y, map.width, map.height});
      }
    } else {
      areas_.push_back(arrangement_.map_card.inset(planner_->inset(), planner_->inset()));
    }
    views_.clear();
    for (const Rect map : areas_) {
      views_.push_back(make_world_view(context_, views_.size(), map));
    }
  }

  [[nodiscard]] std::vector<LegendItem> legend_items() const {
    std::vector<LegendItem> items;
    for (const std::unique_ptr<WorldView>& view : views_) {
      merge_legend(items, view->legend());
    }
    return items;
  }

  [[nodiscard]] std::int64_t carved(const timeline::Moment& moment) const {
    std::optional<std::size_t> most;
    for (const timeline::Position& position : moment.panels) {
      most = std::max(most, position.carved);
    }
    return most ? static_cast<std::int64_t>(*most) : longest_carving(context_);
  }

  void paint_summary(canvas::Picture& picture) const {
    const int lines = own_line_ ? summary_lines_ : 1;
    const canvas::Font least{context_.metrics.small, canvas::Weight::bold};
    std::string summary = summary_of(context_, least, summary_.width * (2 * lines + 1) / 3);
    const std::size_t at = summary.find(summary_break);
    if (lines > 1 && at != std::string::npos && summary.rfind(summary_break) == at) {
      summary.replace(at, summary_break.size(), "\n");
    }
    picture.add(fit_text(context_, summary, summary_,
                         {.font = {card_type_->metrics.body, canvas::Weight::bold},
                          .color = context_.theme.text,
                          .lines = lines}));
  }

  /// Paints the chart and the legend. At the end, the comparison replaces one of them.
  void paint_close(canvas::Picture& picture, const timeline::Moment& moment) {
    const bool secret = hides_results(moment);
    double closing = compares() && !secret ? moment.closing : 0;
    closing = context_.storyboard.effects ? closing : std::ceil(closing);
    const bool closed = closing >= 0.5;
    const Rect chart = arrangement_.chart;
    if (!closed || own_line_ || !chart.empty()) {
      legend_->paint(picture, secret);
    }
    if (!chart.empty() && secret) {
      picture.add(
          fit_text(context_, phrase("race.chart_hidden"), chart.inset(context_.metrics.gap, 0),
                   {{context_.metrics.body}, context_.theme.muted, canvas::Align::centre, 0}));
    } else if (!chart.empty() && closed) {
      (comparison_ ? *comparison_ : comparison_.emplace(*chart_type_, chart))
          .paint(picture, 2 * closing - 1);
    } else if (!chart.empty()) {
      (chart_ ? *chart_ : chart_.emplace(*chart_type_, chart)).paint(picture, moment);
    } else if (closed) {
      paint_summary(picture);
    }
    // The one fades out and the other in, so that their words never mix.
    const double cover = 1 - std::abs(2 * closing - 1);
    if (cover > 0 && chart.empty()) {
      picture.add(canvas::Box{summary_, style::with_alpha(context_.theme.background, cover)});
    } else if (cover > 0) {
      canvas::Box veil = card_box(context_, chart);
      veil.fill = style::with_alpha(veil.fill, cover);
      picture.add(veil);
    }
  }

  const SceneContext& context_;
  Header header_;
  const SceneContext large_;
  // Each of these is `context_` or `large_`.
  const SceneContext* card_type_ = nullptr;
  const SceneContext* chart_type_ = nullptr;
  std::optional<CardPlanner> planner_;
  Rect room_;
  Arrangement arrangement_;
  std::optional<Legend> legend_;
  Rect summary_;
  bool own_line_ = false;
  int summary_lines_ = 1;
  std::vector<Rect> areas_;
  std::vector<std::unique_ptr<WorldView>> views_;
  std::vector<PanelCard> cards_;
  std::optional<FrontierChart> chart_;
  std::optional<RaceComparison> comparison_;
};

}  // namespace

}  // namespace pathreel::paint::race

namespace pathreel::paint {

std::unique_ptr<ScenePainter> make_race_painter(const SceneContext& context) {
  return std::make_unique<race::RacePainter>(context);
}

}  // namespace pathreel::paint
