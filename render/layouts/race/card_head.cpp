#include "layouts/race/card_head.hpp"

#include <algorithm>

#include "layouts/race/verdict.hpp"
#include "paint/card.hpp"
#include "paint/entries.hpp"
#include "paint/labels.hpp"
#include "paint/mark.hpp"
#include "paint/text.hpp"

namespace pathreel::paint::race {
namespace {

using canvas::Weight;

/// Puts the verdict at the right of `line` in the longest form that leaves the label its room, or
/// else a part of it that is no less than `least`, and returns the width that it took.
int add_verdict(canvas::Picture& picture, const Stage& stage, const Verdict& verdict, Rect line,
                int label, int least) {
  const int small = stage.metrics.small;
  const int middle = line.y + line.height / 2;
  const canvas::Font font{small, Weight::bold};
  const auto plainly = [&](const std::string& words) {
    picture.add(
        on_middle(stage, words, {line.right(), middle}, font, verdict.tone, canvas::Align::right));
    return text_width(stage, words, font);
  };
  for (const int room : {label, std::min(label, std::max({line.width / 2, 4 * small, least}))}) {
    for (const std::string& words :
         {room == label ? verdict.words : verdict.brief, verdict.brief}) {
      const Size pill = pill_size(stage, words, small);
      if (pill.width + room <= line.width) {
        add_pill(picture, stage, words, {line.right() - pill.width, middle - pill.height / 2},
                 small, verdict.tone, stage.theme.panel);
        return pill.width;
      }
    }
    if (text_width(stage, verdict.brief, font) + room <= line.width) {
      return plainly(verdict.brief);
    }
  }
  return plainly(verdict.sign);
}

/// The algorithm's rule, after its name or below it, if there is room before `end`.
void add_rule(canvas::Picture& picture, const Stage& stage, const std::string& rule,
              const CardPlan& plan, const canvas::Text& name, int end) {
  const Metrics& metrics = stage.metrics;
  const int size =
      plan.style == CardStyle::stacked ? (metrics.small + metrics.body) / 2 : metrics.small;
  const canvas::Font font{size, Weight::medium};
  const Point at = plan.style == CardStyle::beside
                       ? Point{plan.head.x, plan.head.bottom() - metrics.small / 3}
                       : Point{stage.type.bounds(name).right() + size / 2,
                               name.at.y + stage.type.baseline(name.font)};
  if (!rule.empty() && at.x + text_width(stage, rule, font) <= end) {
    picture.add(on_baseline(stage, rule, at, font, stage.theme.muted));
  }
}

}  // namespace

void add_card_head(canvas::Picture& picture, const Stage& stage, std::size_t panel,
                   const CardPlanner& planner, const CardPlan& plan, bool finished) {
  const Metrics& metrics = stage.metrics;
  const trace::Run* run = panel_run(stage, panel);
  const Label label(stage, panel_labels(stage), panel);
  const bool beside = plan.style == CardStyle::beside;
  Rect line = plan.head;
  line.height = beside ? metrics.heading * 5 / 4 : line.height;
  const int middle = line.y + line.height / 2;

  const canvas::Font smallest{metrics.small, Weight::bold};
  const int whole = text_width(stage, one_line(panel_label(stage, panel)), smallest);
  if (plan.named || line.width >= 9 * metrics.small) {
    const double radius = plan.label_size * 0.25;
    picture.add(entry_mark(stage.theme, entry_color(stage, panel),
                           {line.x + radius, static_cast<double>(middle)}, radius));
    line.x += planner.dot_room(plan.label_size);
    line.width -= planner.dot_room(plan.label_size);
  }
  const int space = metrics.small / 3;
  int end = line.right();
  if (finished && run != nullptr && beside) {
    const Verdict verdict = verdict_among(stage, run->result);
    const int top = plan.bar.y - metrics.gap * 3 / 4 - pill_size(stage, "", metrics.small).height;
    add_pill(picture, stage, verdict.words, {plan.bar.x, top}, metrics.small, verdict.tone,
             stage.theme.panel);
  } else if (finished && run != nullptr) {
    end -= add_verdict(picture, stage, verdict_among(stage, run->result), line, whole + space,
                       label.least_width(smallest) + space) +
           space;
  }
  if (plan.style == CardStyle::line && plan.counters > 0 &&
      (plan.named || !finished || run == nullptr)) {
    end = plan.foot.x - space;
  }
  const canvas::Text fitted = label.fitted(end - line.x, {plan.label_size, Weight::bold});
  const canvas::Text name =
      on_middle(stage, fitted.text, {line.x, middle}, fitted.font, stage.theme.text);
  picture.add(name);

  if (run != nullptr) {
    add_rule(picture, stage, one_line(run->method.rule), plan, name, end);
  }
}

}  // namespace pathreel::paint::race
