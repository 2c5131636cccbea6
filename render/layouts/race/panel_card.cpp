#include "layouts/race/panel_card.hpp"

#include <algorithm>
#include <numeric>

#include "language/phrase.hpp"
#include "layouts/race/card_plan.hpp"
#include "layouts/race/verdict.hpp"
#include "paint/card.hpp"
#include "paint/entry_label.hpp"
#include "paint/numbers.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint::race {
namespace {

using canvas::Weight;

/// Puts the verdict at the right of `line` in the longest form that leaves the label its room, or
/// else a part of it that is no less than `least`, and returns the width that it took.
int add_verdict(canvas::Picture& picture, const SceneContext& context, const Verdict& verdict,
                Rect line, int label, int least) {
  const int small = context.metrics.small;
  const int middle = line.y + line.height / 2;
  const canvas::Font font{small, Weight::bold};
  const auto plainly = [&](const std::string& words) {
    picture.add(on_middle(context, words, {line.right(), middle}, font, verdict.tone,
                          canvas::Align::right));
    return text_width(context, words, font);
  };
  for (const int room : {label, std::min(label, std::max({line.width / 2, 4 * small, least}))}) {
    for (const std::string& words :
         {room == label ? verdict.words : verdict.brief, verdict.brief}) {
      const Size pill = pill_size(context, words, small);
      if (pill.width + room <= line.width) {
        add_pill(picture, context, words, {line.right() - pill.width, middle - pill.height / 2},
                 small, verdict.tone, context.theme.panel);
        return pill.width;
      }
    }
    if (text_width(context, verdict.brief, font) + room <= line.width) {
      return plainly(verdict.brief);
    }
  }
  return plainly(verdict.sign);
}

/// The algorithm's rule, after its name or below it, if there is room before `end`.
void add_rule(canvas::Picture& picture, const SceneContext& context, const std::string& rule,
              const CardPlan& plan, const canvas::Text& name, int end) {
  const Metrics& metrics = context.metrics;
  const int size =
      plan.style == CardStyle::stacked ? (metrics.small + metrics.body) / 2 : metrics.small;
  const canvas::Font font{size, Weight::medium};
  const Point at = plan.style == CardStyle::beside
                       ? Point{plan.head.x, plan.head.bottom() - metrics.small / 3}
                       : Point{context.type.bounds(name).right() + size / 2,
                               name.at.y + context.type.baseline(name.font)};
  if (!rule.empty() && at.x + text_width(context, rule, font) <= end) {
    picture.add(on_baseline(context, rule, at, font, context.theme.muted));
  }
}

/// A panel's dot, label and rule, and once it has `finished` its verdict. `plan` is in the frame's
/// own pixels.
void add_card_head(canvas::Picture& picture, const SceneContext& context, std::size_t panel,
                   const CardPlanner& planner, const CardPlan& plan, bool finished) {
  const Metrics& metrics = context.metrics;
  const trace::Run* run = panel_run(context, panel);
  const Label label(context, panel_labels(context), panel);
  const bool beside = plan.style == CardStyle::beside;
  Rect line = plan.head;
  line.height = beside ? metrics.heading * 5 / 4 : line.height;
  const int middle = line.y + line.height / 2;

  const canvas::Font smallest{metrics.small, Weight::bold};
  const int whole = text_width(context, one_line(panel_label(context, panel)), smallest);
  if (plan.named || line.width >= 9 * metrics.small) {
    const double radius = plan.label_size * 0.25;
    picture.add(entry_mark(context.theme, entry_color(context, panel),
                           {line.x + radius, static_cast<double>(middle)}, radius));
    line.x += planner.dot_room(plan.label_size);
    line.width -= planner.dot_room(plan.label_size);
  }
  const int space = metrics.small / 3;
  int end = line.right();
  if (finished && run != nullptr && beside) {
    const Verdict verdict = verdict_among(context, run->result);
    const int top = plan.bar.y - metrics.gap * 3 / 4 - pill_size(context, "", metrics.small).height;
    add_pill(picture, context, verdict.words, {plan.bar.x, top}, metrics.small, verdict.tone,
             context.theme.panel);
  } else if (finished && run != nullptr) {
    end -= add_verdict(picture, context, verdict_among(context, run->result), line, whole + space,
                       label.least_width(smallest) + space) +
           space;
  }
  if (plan.style == CardStyle::line && plan.counters > 0 &&
      (plan.named || !finished || run == nullptr)) {
    end = plan.foot.x - space;
  }
  const canvas::Text fitted = label.fitted(end - line.x, {plan.label_size, Weight::bold});
  const canvas::Text name =
      on_middle(context, fitted.text, {line.x, middle}, fitted.font, context.theme.text);
  picture.add(name);

  if (run != nullptr) {
    add_rule(picture, context, one_line(translated(run->method.rule)), plan, name, end);
  }
}

}  // namespace

PanelCard::PanelCard(const SceneContext& context, std::size_t panel, const CardPlanner& planner,
                     const CardPlan& plan, Point corner)
    : context_(context),
      panel_(panel),
      run_(panel_run(context, panel)),
      plan_(plan),
      color_(entry_color(context, panel)),
      longest_(run_ != nullptr ? longest_run(context) : longest_carving(context)) {
  for (Rect* rect : {&plan_.head, &plan_.foot, &plan_.bar}) {
    rect->x += corner.x;
    rect->y += corner.y;
  }
  add_card_head(running_head_, context, panel, planner, plan_, false);
  add_card_head(finished_head_, context, panel, planner, plan_, true);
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
    names_.add(on_baseline(context_, counter.name, name_at,
                           {context_.metrics.small, canvas::Weight::medium}, context_.theme.muted));
  }
  slots_.push_back(
      {counter.kind, on_baseline(context_, "", value_at, {plan_.value_size, canvas::Weight::bold},
                                 context_.theme.text, align)});
}

void PanelCard::lay_out_columns(const CardPlanner& planner) {
  const std::vector<Counter> counters = most_important(planner.counters(), plan_.counters);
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
  Point at{plan_.foot.x, plan_.foot.y + lead + context_.metrics.small + 2};
  for (std::size_t i = 0; i < counters.size(); ++i) {
    const int below = context_.metrics.small / 3 + plan_.value_size * 15 / 16;
    add_slot(counters[i], at, {at.x, at.y + below}, canvas::Align::left);
    at.x += widths[i % widths.size()] + space;
    if ((i + 1) % widths.size() == 0) {
      at = {plan_.foot.x, at.y + row + lead};
    }
  }
}

void PanelCard::lay_out_rows(const CardPlanner& planner) {
  const std::vector<Counter> counters = most_important(planner.counters(), plan_.counters);
  const int pitch =
      std::min(plan_.foot.height / static_cast<int>(counters.size()), plan_.value_size * 7 / 4);
  int y = plan_.foot.y + (pitch + plan_.value_size * 3 / 4) / 2;
  for (const Counter& counter : counters) {
    add_slot(counter, {plan_.foot.x, y}, {plan_.foot.right(), y}, canvas::Align::right);
    y += pitch;
  }
}

void PanelCard::lay_out_line(const CardPlanner& planner) {
  const std::vector<Counter> counters = most_important(planner.counters(), plan_.counters);
  const int small = context_.metrics.small;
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
  const trace::World& world = panel_world(context_, panel_);
  const bool secret = hides_results(moment);
  const bool judged = position.finished && run_ != nullptr && !secret &&
                      !context_.scene.look.hides(story::Part::verdicts);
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
    text.text = counter_value(slots_[i].kind, context_, panel_, replay, position);
    if (secret || text.text == no_figure) {
      text.text = secret ? "?" : text.text;
      text.color = context_.theme.muted;
    }
    picture.add(std::move(text));
  }
  if (!plan_.bar.empty() && !context_.scene.look.hides(story::Part::counters)) {
    picture.add(canvas::Box{plan_.bar, context_.theme.raised, plan_.bar.height / 2.0});
    if (!secret) {
      paint_bar(picture, position);
    }
  }
}

void PanelCard::paint_bar(canvas::Picture& picture, const timeline::Position& position) const {
  std::int64_t done = position.step;
  if (run_ == nullptr) {
    const std::size_t all = panel_world(context_, panel_).traits().carving_steps;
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
