#include "layouts/race/panel_card.hpp"

#include <algorithm>
#include <numeric>

#include "layouts/race/card_head.hpp"
#include "paint/entries.hpp"
#include "paint/numbers.hpp"
#include "paint/text.hpp"

namespace pathreel::paint::race {

PanelCard::PanelCard(const Stage& stage, std::size_t panel, const CardPlanner& planner,
                     const CardPlan& plan, Point corner)
    : stage_(stage),
      panel_(panel),
      run_(panel_run(stage, panel)),
      plan_(plan),
      color_(entry_color(stage, panel)),
      longest_(run_ != nullptr ? longest_run(stage) : longest_carving(stage)) {
  for (Rect* rect : {&plan_.head, &plan_.foot, &plan_.bar}) {
    rect->x += corner.x;
    rect->y += corner.y;
  }
  add_card_head(running_head_, stage, panel, planner, plan_, false);
  add_card_head(finished_head_, stage, panel, planner, plan_, true);
  if (plan.counters == 0) {
    return;
  }
  if (plan.style == CardStyle::stacked || (plan.style == CardStyle::beside && plan.rows > 0)) {
    lay_out_columns(planner);
  } else if (plan.style == CardStyle::beside) {
    lay_out_rows(planner);
  } else {
    lay_out_line(planner);
  }
}

void PanelCard::add_slot(const Counter& counter, Point name_at, Point value_at,
                         canvas::Align align) {
  if (plan_.named) {
    names_.add(on_baseline(stage_, counter.name, name_at,
                           {stage_.metrics.small, canvas::Weight::medium}, stage_.theme.muted));
  }
  slots_.push_back(
      {counter.kind, on_baseline(stage_, "", value_at, {plan_.value_size, canvas::Weight::bold},
                                 stage_.theme.text, align)});
}

void PanelCard::lay_out_columns(const CardPlanner& planner) {
  const std::vector<Counter> counters = foremost(planner.counters(), plan_.counters);
  const std::vector<int> widths = planner.column_widths(counters, plan_.rows, plan_.value_size);
  const int columns = static_cast<int>(widths.size());
  const int spare = plan_.foot.width - std::accumulate(widths.begin(), widths.end(), 0);
  const int least = planner.column_space(plan_.value_size);
  const int space =
      std::max(spare / columns, std::min(spare / std::max(1, columns - 1), 2 * least));
  const int rows = static_cast<int>(plan_.rows);
  const int row = planner.row_height(plan_.value_size);
  const int lead = std::min((plan_.foot.height - rows * row) / (rows + 1),
                            plan_.style == CardStyle::beside ? row / 2 : row);
  Point at{plan_.foot.x, plan_.foot.y + lead + stage_.metrics.small + 2};
  for (std::size_t i = 0; i < counters.size(); ++i) {
    const int below = stage_.metrics.small / 3 + plan_.value_size * 15 / 16;
    add_slot(counters[i], at, {at.x, at.y + below}, canvas::Align::left);
    at.x += widths[i % widths.size()] + space;
    if ((i + 1) % widths.size() == 0) {
      at = {plan_.foot.x, at.y + row + lead};
    }
  }
}

void PanelCard::lay_out_rows(const CardPlanner& planner) {
  const std::vector<Counter> counters = foremost(planner.counters(), plan_.counters);
  const int pitch =
      std::min(plan_.foot.height / static_cast<int>(counters.size()), plan_.value_size * 7 / 4);
  int y = plan_.foot.y + (pitch + plan_.value_size * 3 / 4) / 2;
  for (const Counter& counter : counters) {
    add_slot(counter, {plan_.foot.x, y}, {plan_.foot.right(), y}, canvas::Align::right);
    y += pitch;
  }
}

void PanelCard::lay_out_line(const CardPlanner& planner) {
  const std::vector<Counter> counters = foremost(planner.counters(), plan_.counters);
  const int small = stage_.metrics.small;
  const int y = plan_.foot.y + (plan_.foot.height + small * 3 / 4) / 2;
  if (!plan_.named) {
    return add_slot(counters.front(), {}, {plan_.foot.right(), y}, canvas::Align::right);
  }
  const int spare =
      (plan_.foot.width - planner.line_width(counters)) / static_cast<int>(counters.size());
  int x = plan_.foot.x;
  for (const Counter& counter : counters) {
    const int value = x + planner.name_width(counter) + small / 3;
    add_slot(counter, {x, y}, {value, y}, canvas::Align::left);
    x = value + planner.value_width(counter, small) + small * 2 / 3 + std::min(spare, 2 * small);
  }
}

void PanelCard::paint(canvas::Picture& picture, const timeline::Moment& moment,
                      const trace::Replay* replay) {
  const timeline::Position& position = moment.panels.at(panel_);
  const trace::World& world = panel_world(stage_, panel_);
  const bool secret = keeps_secret(moment);
  const bool judged = position.finished && run_ != nullptr && !secret;
  add_all(picture, judged ? finished_head_ : running_head_);
  add_all(picture, names_);
  if (run_ != nullptr && replay == nullptr && !slots_.empty()) {
    if (!own_replay_) {
      own_replay_.emplace(world, *run_);
    }
    own_replay_->seek(position.events);
    replay = &*own_replay_;
  }
  for (std::size_t i = 0; i < slots_.size() && (plan_.named || !judged); ++i) {
    canvas::Text text = slots_[i].value;
    text.text = counter_value(slots_[i].kind, world, run_, replay, position);
    if (secret || text.text == no_figure) {
      text.text = secret ? "?" : text.text;
      text.color = stage_.theme.muted;
    }
    picture.add(std::move(text));
  }
  if (!plan_.bar.empty()) {
    picture.add(canvas::Box{plan_.bar, stage_.theme.raised, plan_.bar.height / 2.0});
    if (!secret) {
      paint_bar(picture, position);
    }
  }
}

void PanelCard::paint_bar(canvas::Picture& picture, const timeline::Position& position) const {
  std::int64_t done = position.step;
  if (run_ == nullptr) {
    const std::size_t all = panel_world(stage_, panel_).traits().carving_steps;
    done = static_cast<std::int64_t>(position.carved.value_or(all));
  }
  if (done > 0 && longest_ > 0) {
    Rect filled = plan_.bar;
    filled.width =
        std::clamp(static_cast<int>(filled.width * done / longest_), filled.height, filled.width);
    // The whole bar stays the same shape, so that only its new end is drawn.
    picture.add(canvas::Box{plan_.bar, color_, filled.height / 2.0}, filled);
  }
}

}  // namespace pathreel::paint::race
