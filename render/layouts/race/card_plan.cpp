#include "layouts/race/card_plan.hpp"

#include <algorithm>
#include <numeric>

#include "language/phrase.hpp"
#include "layouts/race/verdict.hpp"
#include "paint/card.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint::race {

using canvas::Weight;

CardPlanner::CardPlanner(const SceneContext& context)
    : context_(context), counters_(counters_for(context)) {
  const int small = context.metrics.small;
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    const std::string label = one_line(panel_label(context, panel));
    label_widths_.push_back(text_width(context, label, {small, Weight::bold}));
    if (label_widths_.back() > label_width(small)) {
      longest_label_ = label;
    }
    if (const trace::Run* run = panel_run(context, panel)) {
      const int rule = text_width(context, translated(run->method.rule), {small, Weight::medium});
      rule_width_ = std::max(rule_width_, rule <= 8 * small ? rule : 0);
      if (context.scene.look.hides(story::Part::verdicts)) {
        continue;
      }
      const Verdict verdict = verdict_among(context, run->result);
      verdict_width_ = std::max(verdict_width_, pill_size(context, verdict.words, small).width);
      brief_width_ = std::max(brief_width_, pill_size(context, verdict.brief, small).width);
    }
  }
}

int CardPlanner::padding() const { return card_padding(context_); }

int CardPlanner::inset() const {
  const bool has_text =
      !context_.scene.panels.empty() && view_kind(panel_world(context_, 0)).has_text_lines;
  return has_text ? padding() : std::max(2, context_.metrics.gap / 4 * 2);
}

int CardPlanner::least_inset() const {
  return inset() == padding() ? inset() : std::max(2, inset() / 4 * 2);
}

int CardPlanner::dot_room(int label_size) const { return label_size * 4 / 5; }
int CardPlanner::row_height(int value_size) const {
  return (context_.metrics.small + value_size) * 6 / 5 + 2;
}

int CardPlanner::column_space(int value_size) const {
  return std::max(context_.metrics.small * 2 / 3, value_size * 2 / 3);
}

int CardPlanner::label_width(int size) const {
  return text_width(context_, longest_label_, {size, Weight::bold});
}

int CardPlanner::name_width(const Counter& counter) const {
  return text_width(context_, counter.name, {context_.metrics.small, Weight::medium});
}

int CardPlanner::value_width(const Counter& counter, int size) const {
  return text_width(context_, counter.widest, {size, Weight::bold});
}

std::vector<int> CardPlanner::column_widths(const std::vector<Counter>& counters, std::size_t rows,
                                            int size) const {
  std::vector<int> widths((counters.size() + rows - 1) / rows);
  for (std::size_t i = 0; i < counters.size(); ++i) {
    int& width = widths[i % widths.size()];
    width = std::max({width, name_width(counters[i]), value_width(counters[i], size)});
  }
  return widths;
}

int CardPlanner::line_width(const std::vector<Counter>& counters) const {
  const int small = context_.metrics.small;
  int width = -small * 2 / 3;
  for (const Counter& counter : counters) {
    width += name_width(counter) + value_width(counter, small) + small;
  }
  return std::max(0, width);
}

double CardPlanner::label_fit(int room) const {
  const int small = context_.metrics.small;
  if (room < small * 3 / 2) {
    return 0;
  }
  double loss = 0;
  for (const int width : label_widths_) {
    const int wanted = std::clamp(width, 1, 12 * small);
    loss += room >= wanted ? 0 : 0.5 - 0.35 * room / wanted;
  }
  // One cut label among many matters less than all of them, but more than its share.
  return 1 - std::min(0.5, 2 * loss / static_cast<double>(label_widths_.size() + 1));
}

double CardPlanner::share_shown(std::size_t count) const {
  return counters_.empty() ? 1 : static_cast<double>(count) / static_cast<double>(counters_.size());
}

bool CardPlanner::columns_fit(const CardPlan& plan, int width) const {
  const std::vector<int> widths =
      column_widths(most_important(counters_, plan.counters), plan.rows, plan.value_size);
  const int space = column_space(plan.value_size);
  return std::accumulate(widths.begin(), widths.end(), -space) + space * std::ssize(widths) <=
         width;
}

CardPlan CardPlanner::plan(CardStyle style, Size size, int map_width) const {
  CardPlan plan{.style = style, .size = size, .counters = counters_.size()};
  switch (style) {
    case CardStyle::stacked:
      plan_stacked(plan, padding());
      if (map_width > 0) {
        line_up(plan, map_width);
      }
      break;
    case CardStyle::beside:
      plan_beside(plan, map_width);
      break;
    case CardStyle::slim:
      plan_slim(plan);
      break;
    case CardStyle::line:
      plan_line(plan);
      break;
  }
  if (style != CardStyle::beside) {
    const int bottom = style == CardStyle::line ? size.height - inset() : plan.foot.y;
    plan.map = {least_inset(), plan.head.bottom(), size.width - 2 * least_inset(),
                bottom - plan.head.bottom()};
  }
  return plan;
}

void CardPlanner::line_up(CardPlan& plan, int map_width) const {
  CardPlan tried{.style = plan.style, .size = plan.size, .counters = plan.counters};
  plan_stacked(tried, std::max(padding(), (plan.size.width - map_width) / 2));
  if (tried.quality >= plan.quality && tried.rows == plan.rows &&
      tried.value_size * 5 >= plan.value_size * 4 && tried.foot.y >= plan.foot.y) {
    plan = tried;
  }
}

void CardPlanner::plan_stacked(CardPlan& plan, int side) const {
  const Metrics& metrics = context_.metrics;
  const int width = plan.size.width - 2 * side;
  plan.label_size = metrics.heading;
  plan.head = {side, 0, width, metrics.heading * 3 / 2 + metrics.gap * 3 / 4};
  for (plan.rows = 1; plan.rows <= 2 && plan.quality == 0; ++plan.rows) {
    const int largest = plan.rows == 1 ? metrics.heading * 5 / 4 : metrics.heading;
    for (plan.value_size = largest; plan.value_size >= metrics.body; --plan.value_size) {
      if (columns_fit(plan, width)) {
        plan.quality =
            label_fit(width - dot_room(plan.label_size) - brief_width_ - metrics.gap / 2);
        break;
      }
    }
  }
  --plan.rows;
  if (context_.scene.look.hides(story::Part::counters)) {
    plan.foot = {side, plan.size.height - inset(), width, 0};
    return;
  }
  const int bar = std::max(2, metrics.gap * 3 / 8);
  plan.bar = {side, plan.size.height - padding() - bar, width, bar};
  const int rows = counters_.empty() ? 0 : static_cast<int>(plan.rows);
  const int height = rows * row_height(plan.value_size) + std::max(4, metrics.gap * (rows + 4) / 4);
  plan.foot = {side, plan.bar.y - height, width, height};
}

CardPlan CardPlanner::scoreboard(Size size) const {
  CardPlan best = plan(CardStyle::stacked, size);
  if (best.bar.empty()) {
    return best;
  }
  CardPlan tried = best;
  tried.foot = {best.foot.x, best.head.bottom(), best.foot.width, best.bar.y - best.head.bottom()};
  best.foot = tried.foot;
  for (tried.rows = 1; tried.rows <= 3; ++tried.rows) {
    for (tried.value_size = best.value_size * 5 / 4;
         tried.value_size <= context_.metrics.title * 3 / 2; ++tried.value_size) {
      const int height =
          static_cast<int>(tried.rows) * (row_height(tried.value_size) + context_.metrics.gap);
      if (height > tried.foot.height || !columns_fit(tried, tried.foot.width)) {
        break;
      }
      best = tried;
    }
  }
  return best;
}

int CardPlanner::side_width(const CardPlan& plan) const {
  const Metrics& metrics = context_.metrics;
  const int label = std::min(label_width(metrics.body), 9 * metrics.small);
  int width = std::max({verdict_width_, dot_room(metrics.heading) + label, rule_width_});
  for (const Counter& counter : most_important(counters_, plan.counters)) {
    const int name = name_width(counter);
    const int value = value_width(counter, plan.value_size);
    width = std::max(width,
                     plan.rows > 0 ? std::max(name, value) : name + metrics.small * 2 / 3 + value);
  }
  return width;
}

void CardPlanner::plan_beside(CardPlan& plan, int map_width) const {
  const Metrics& metrics = context_.metrics;
  const int height = plan.size.height - 2 * padding();
  const int bar = std::max(2, metrics.gap * 3 / 8);
  const int head = metrics.heading * 5 / 4 + metrics.small * 4 / 3;
  const int rows = height - head - bar - metrics.small * 5 / 3 - metrics.gap;
  plan.counters = std::min<std::size_t>(plan.counters, std::max(0, rows / (metrics.body * 5 / 4)));
  plan.label_size = metrics.heading;
  const int count = static_cast<int>(plan.counters);
  // A tall card has each name above its number, and so needs less width.
  const auto stacks = [&](int size) {
    return count * (row_height(size) + metrics.gap / 2) <= rows;
  };
  plan.rows = stacks(metrics.heading) ? plan.counters : 0;
  plan.value_size = plan.rows > 0 ? metrics.heading : metrics.body;
  int rest = plan.size.width - inset() - 2 * padding();
  if (map_width > 0) {
    // In a small frame the padding alone sets the words against the map, so they stand further off
    // where that costs the map nothing.
    const int wanted = metrics.small * 2 / 3 - padding();
    rest -= std::max(0, std::min(wanted, rest - map_width - side_width(plan)));
  }
  const int width = map_width > 0 ? rest - map_width : side_width(plan);
  for (CardPlan larger = plan;
       ++larger.value_size <= (plan.rows > 0 ? metrics.title : metrics.heading);) {
    const bool high_enough =
        plan.rows > 0 ? stacks(larger.value_size) : larger.value_size * 3 / 2 * count <= rows;
    plan.value_size =
        high_enough && side_width(larger) <= width ? larger.value_size : plan.value_size;
  }
  const int x = plan.size.width - padding() - width;
  plan.map = {inset(), inset(), rest - width, plan.size.height - 2 * inset()};
  plan.head = {x, padding(), width, head};
  plan.foot = {x, plan.head.bottom() + metrics.gap / 4, width, rows};
  plan.bar = {x, padding() + height - bar, width, bar};
  if (rows >= 0 && plan.counters >= std::min<std::size_t>(2, counters_.size())) {
    plan.quality =
        (0.74 + 0.23 * share_shown(plan.counters)) * label_fit(width - dot_room(metrics.heading));
  }
}

void CardPlanner::plan_small_head(CardPlan& plan) const {
  const Metrics& metrics = context_.metrics;
  const int pad = std::max(metrics.small / 2, padding() * 3 / 4);
  plan.label_size = metrics.body;
  plan.value_size = metrics.small;
  plan.head = {pad, 0, plan.size.width - 2 * pad,
               pill_size(context_, "", metrics.small).height + std::max(4, metrics.gap / 2)};
}

void CardPlanner::plan_slim(CardPlan& plan) const {
  const Metrics& metrics = context_.metrics;
  plan_small_head(plan);
  const int pad = plan.head.x;
  const int width = plan.head.width;
  const int height =
      counters_.empty() ? inset() : metrics.small * 4 / 3 + std::max(4, metrics.gap / 2);
  plan.foot = {pad, plan.size.height - height, width, height};
  while (plan.counters > 0 && line_width(most_important(counters_, plan.counters)) > width) {
    --plan.counters;
  }
  const int room = width - dot_room(plan.label_size) - brief_width_ - metrics.gap / 2;
  if (plan.counters > 0 || counters_.empty()) {
    plan.quality = (0.66 + 0.22 * share_shown(plan.counters)) * label_fit(room);
  }
}

void CardPlanner::plan_line(CardPlan& plan) const {
  const Metrics& metrics = context_.metrics;
  plan_small_head(plan);
  const int pad = plan.head.x;
  const int width = plan.head.width;
  const int label = dot_room(plan.label_size) +
                    std::min(label_width(plan.label_size), 12 * metrics.small) + metrics.small;
  const int room = width - label - verdict_width_ - metrics.small / 2;
  while (plan.counters > 0 && line_width(most_important(counters_, plan.counters)) > room) {
    --plan.counters;
  }
  if (plan.counters > 0) {
    const int taken = line_width(most_important(counters_, plan.counters));
    plan.foot = {pad + label + room - taken, 0, taken, plan.head.height};
    plan.quality = 0.64 + 0.22 * share_shown(plan.counters);
    return;
  }
  // The first counter alone, without its name, until the verdict takes its place.
  plan.named = false;
  const int value = counters_.empty() ? 0 : value_width(counters_.front(), metrics.small);
  plan.counters = !counters_.empty() && label_fit(width - value - metrics.small / 2) == 1 ? 1 : 0;
  plan.foot = {pad + width - value, 0, plan.counters > 0 ? value : 0, plan.head.height};
  const bool verdict_fits = label_fit(width - brief_width_) == 1;
  plan.quality = (0.46 + 0.06 * static_cast<double>(plan.counters) + (verdict_fits ? 0.08 : 0)) *
                 label_fit(width);
}

}  // namespace pathreel::paint::race
