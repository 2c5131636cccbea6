#include "paint/race/card_head.hpp"

#include <algorithm>

#include "paint/parts/card.hpp"
#include "paint/parts/entries.hpp"
#include "paint/parts/text.hpp"
#include "paint/race/verdict.hpp"

namespace pathreel::paint::race {
namespace {

using canvas::Weight;

/// Puts the verdict at the right of `line` in the longest form that leaves the label its room, and
/// returns the width that it took.
int add_verdict(canvas::Picture& picture, const Stage& stage, const Verdict& verdict, Rect line,
                int label_room) {
  const int small = stage.metrics.small;
  const int middle = line.y + line.height / 2;
  for (const std::string& words : {verdict.words, verdict.brief}) {
    const Size pill = pill_size(stage, words, small);
    if (pill.width + label_room <= line.width) {
      add_pill(picture, stage, words, {line.right() - pill.width, middle - pill.height / 2}, small,
               verdict.tone, stage.theme.panel);
      return pill.width;
    }
  }
  const canvas::Font font{small, Weight::bold};
  const std::string words = text_width(stage, verdict.brief, font) + label_room <= line.width
                                ? verdict.brief
                                : verdict.sign;
  picture.add(
      on_middle(stage, words, {line.right(), middle}, font, verdict.tone, canvas::Align::right));
  return text_width(stage, words, font);
}

}  // namespace

void add_card_head(canvas::Picture& picture, const Stage& stage, std::size_t panel,
                   const CardPlanner& planner, const CardPlan& plan, bool finished) {
  const Metrics& metrics = stage.metrics;
  const trace::Run* run = panel_run(stage, panel);
  const std::string label = one_line(panel_label(stage, panel));
  const bool beside = plan.style == CardStyle::beside;
  Rect line = plan.head;
  line.height = beside ? metrics.heading * 5 / 4 : line.height;
  const int middle = line.y + line.height / 2;

  const int least_label = text_width(stage, label, {metrics.small, Weight::bold});
  if (plan.named || line.width >= 9 * metrics.small) {
    const double radius = plan.label_size * 0.25;
    picture.add(canvas::Circle{
        {line.x + radius, static_cast<double>(middle)}, radius, entry_color(stage, panel)});
    line.x += planner.dot_room(plan.label_size);
    line.width -= planner.dot_room(plan.label_size);
  }
  const int space = metrics.small / 3;
  int end = line.right();
  if (finished && run != nullptr && beside) {
    const Verdict verdict = verdict_of(stage.theme, run->result);
    const int top = plan.bar.y - metrics.gap * 3 / 4 - pill_size(stage, "", metrics.small).height;
    add_pill(picture, stage, verdict.words, {plan.bar.x, top}, metrics.small, verdict.tone,
             stage.theme.panel);
  } else if (finished && run != nullptr) {
    const int wanted = std::min(least_label, std::max(line.width / 2, 4 * metrics.small)) + space;
    end -= add_verdict(picture, stage, verdict_of(stage.theme, run->result), line, wanted) + space;
  }
  if (plan.style == CardStyle::line && plan.counters > 0 &&
      (plan.named || !finished || run == nullptr)) {
    end = plan.foot.x - space;
  }
  const canvas::Font bold{plan.label_size, Weight::bold};
  const canvas::Text fitted =
      fit_text(stage, label, {line.x, 0, end - line.x, 2 * bold.size}, {.font = bold});
  const canvas::Text name =
      on_middle(stage, fitted.text, {line.x, middle}, fitted.font, stage.theme.text);
  picture.add(name);

  const std::string rule = run != nullptr ? one_line(run->method.rule) : "";
  const canvas::Font plain{beside || plan.style != CardStyle::stacked
                               ? metrics.small
                               : (metrics.small + metrics.body) / 2,
                           Weight::medium};
  const Point at = beside ? Point{plan.head.x, plan.head.bottom() - metrics.small / 3}
                          : Point{stage.type.bounds(name).right() + plain.size / 2,
                                  name.at.y + stage.type.baseline(name.font)};
  if (!rule.empty() && at.x + text_width(stage, rule, plain) <= end) {
    picture.add(on_baseline(stage, rule, at, plain, stage.theme.muted));
  }
}

}  // namespace pathreel::paint::race
