#include "paint/header.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "paint/text.hpp"

namespace pathreel::paint {

Header::Header(const Stage& stage, Rect area, const std::string& subtitle,
               std::optional<Clock> clock, std::string title)
    : type_(&stage.type) {
  const Metrics& metrics = stage.metrics;
  if (!stage.texts.title.empty() || !stage.storyboard.title.empty()) {
    title = stage.texts.title.empty() ? stage.storyboard.title : stage.texts.title;
  }
  std::string second = stage.texts.subtitle.empty() ? subtitle : stage.texts.subtitle;
  if (title.empty()) {
    std::swap(title, second);
  }
  const canvas::Font large{metrics.title, canvas::Weight::bold};
  const int line = stage.type.line_height(large);
  // The leading above the capitals is margin enough.
  const int top = area.y - std::min(metrics.title / 5, area.y);
  const int baseline = top + stage.type.baseline(large);
  const int end =
      clock ? place_clock(stage, *clock, {area.right(), baseline}, large.size, area.width / 3)
            : area.right();

  const bool tall = area.height > area.width && text_width(stage, title, large) > end - area.x;
  const int lines = tall ? 2 : 1;
  canvas::Text heading =
      fit_text(stage, title, {area.x, top, end - area.x, line * lines},
               {.font = large, .color = stage.theme.text, .lines = lines, .middle = false});
  heading.at.y = baseline - stage.type.baseline(heading.font);
  const Rect taken = stage.type.bounds(heading);
  int bottom = std::max(top + line, tall ? taken.bottom() : 0);
  texts_.push_back(heading);

  const canvas::Font plain{metrics.body, canvas::Weight::medium};
  const int beside = taken.right() + metrics.title / 2;
  const bool roomy = area.height >= 30 * metrics.small;
  if (!second.empty() && !tall && beside + text_width(stage, one_line(second), plain) <= end) {
    texts_.push_back(
        on_baseline(stage, one_line(second), {beside, baseline}, plain, stage.theme.muted));
  } else if (!second.empty() && (roomy || !stage.texts.subtitle.empty())) {
    const int height = stage.type.line_height(plain);
    texts_.push_back(fit_text(stage, second, {area.x, bottom, area.width, height},
                              {.font = plain, .color = stage.theme.muted}));
    bottom += height;
  }
  bottom += metrics.gap * 3 / 4;
  below_ = {area.x, bottom, area.width, area.bottom() - bottom};
}

int Header::place_clock(const Stage& stage, const Clock& clock, Point end, int size, int room) {
  const canvas::Font plain{stage.metrics.body, canvas::Weight::medium};
  canvas::Font digits{size, canvas::Weight::bold};
  const std::string last = with_commas(clock.last);
  const std::string total = "of " + last;
  const int space = plain.size / 2;
  const auto needed = [&] {
    return text_width(stage, clock.unit, plain) + text_width(stage, last, digits) +
           text_width(stage, total, plain) + 2 * space;
  };
  while (needed() > room && digits.size > plain.size) {
    --digits.size;
  }
  int x = end.x;
  if (needed() <= room) {
    total_ = on_baseline(stage, total, end, plain, stage.theme.muted, canvas::Align::right);
    x -= text_width(stage, total, plain) + space;
  }
  count_ = on_baseline(stage, "", {x, end.y}, digits, stage.theme.text, canvas::Align::right);
  unit_ = on_baseline(stage, clock.unit, {x - space, end.y}, plain, stage.theme.muted,
                      canvas::Align::right);
  x -= text_width(stage, last, digits) + space;
  return x - text_width(stage, clock.unit, plain) - 2 * space;
}

void Header::paint(canvas::Picture& picture, std::int64_t count, bool secret) const {
  for (const canvas::Text& text : texts_) {
    picture.add(text);
  }
  if (total_ && !secret) {
    picture.add(*total_);
  }
  if (count_) {
    canvas::Text text = *count_;
    text.text = secret ? "?" : with_commas(count);
    // Digits are tabular, so noughts measure the same and are already in the typesetter's cache.
    std::string noughts = text.text;
    std::replace_if(
        noughts.begin(), noughts.end(), [](char c) { return c != ','; }, '0');
    canvas::Text unit = unit_;
    unit.at.x -= type_->measure(noughts, text.font).width;
    picture.add(std::move(unit));
    picture.add(std::move(text));
  }
}

}  // namespace pathreel::paint
