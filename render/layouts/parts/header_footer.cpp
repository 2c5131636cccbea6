#include "layouts/parts/header_footer.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "canvas/image_file.hpp"
#include "language/phrase.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "storyboard/chart_data.hpp"

namespace pathreel::paint {
namespace {

std::string own_credit(const story::Scene& scene, const trace::Trace& trace) {
  std::string credit = scene.figures ? scene.figures->credit : "";
  for (const story::Panel& panel : scene.panels) {
    if (const auto& world = trace.problems[panel.problem].world; world && credit.empty()) {
      credit = one_line(world->traits().credit);
    }
  }
  return credit;
}

/// That of the scene's charts or worlds, and on a card that of any scene in its film. It is the
/// data's licence that asks for it, so no look can hide it.
std::string credit_of(const SceneContext& context) {
  std::string credit = own_credit(context.scene, context.trace);
  for (const story::Scene& other : context.storyboard.scenes) {
    if (credit.empty() && context.scene.show == story::Show::card) {
      credit = own_credit(other, context.trace);
    }
  }
  return translated(credit, "credit.");
}

}  // namespace

std::string lineup_title(const SceneContext& context) {
  const std::vector<story::Panel>& panels = context.scene.panels;
  if (std::ranges::none_of(panels,
                           [](const story::Panel& panel) { return panel.run.has_value(); })) {
    return {};
  }
  std::string title;
  for (const std::string& label : panel_labels(context)) {
    title = title.empty() ? label : phrase("race.versus", {{"first", title}, {"second", label}});
  }
  const int width = text_width(context, title, {context.metrics.title, canvas::Weight::bold});
  return panels.size() == 1 || 2 * width <= context.area.width
             ? title
             : phrase("race.compared", {{"count", panels.size()}});
}

Header::Header(const SceneContext& context, Rect area, const std::string& subtitle,
               std::optional<StepCounter> clock, std::string title)
    : type_(&context.type) {
  const Metrics& metrics = context.metrics;
  if (!context.texts.title.empty() || !context.storyboard.title.empty()) {
    title = context.texts.title.empty() ? context.storyboard.title : context.texts.title;
  }
  std::string second = context.texts.subtitle.empty() ? subtitle : context.texts.subtitle;
  const story::Look& look = context.scene.look;
  if (context.scene.no_subtitle || look.hides(story::Part::subtitle) ||
      (context.storyboard.for_phone && context.texts.subtitle.empty() && !title.empty())) {
    second.clear();
  }
  if (context.scene.no_title || look.hides(story::Part::title)) {
    title.clear();
  } else if (title.empty()) {
    std::swap(title, second);
  }
  if (look.hides(story::Part::step)) {
    clock.reset();
  }
  if (title.empty() && second.empty() && !clock) {
    below_ = area;
    return;
  }
  const canvas::Font large{title.empty() ? metrics.heading : metrics.title, canvas::Weight::bold};
  const int line = context.type.line_height(large);
  // The leading above the capitals is margin enough.
  const int top = area.y - std::min(large.size / 5, area.y);
  const int baseline = top + context.type.baseline(large);
  const int end =
      clock ? place_clock(context, *clock, {area.right(), baseline}, large.size, area.width / 3)
            : area.right();

  const bool tall = area.height > area.width && text_width(context, title, large) > end - area.x;
  const int lines = tall ? 2 : 1;
  canvas::Text heading =
      fit_text(context, title, {area.x, top, end - area.x, line * lines},
               {.font = large, .color = context.theme.text, .lines = lines, .middle = false});
  heading.at.y = baseline - context.type.baseline(heading.font);
  const Rect taken = context.type.bounds(heading);
  int bottom = std::max(top + line, tall ? taken.bottom() : 0);
  if (!title.empty()) {
    texts_.push_back(heading);
  }

  const canvas::Font plain{metrics.body, canvas::Weight::medium};
  const int beside = title.empty() ? area.x : taken.right() + metrics.title / 2;
  const bool roomy = area.height >= 30 * metrics.small;
  if (!second.empty() && !tall && beside + text_width(context, one_line(second), plain) <= end) {
    texts_.push_back(
        on_baseline(context, one_line(second), {beside, baseline}, plain, context.theme.muted));
  } else if (title.empty() && !second.empty()) {
    texts_.push_back(fit_text(context, second, {area.x, top, end - area.x, line},
                              {.font = plain, .color = context.theme.muted}));
  } else if (!second.empty() && (roomy || !context.texts.subtitle.empty())) {
    const int height = context.type.line_height(plain);
    texts_.push_back(fit_text(context, second, {area.x, bottom, area.width, height},
                              {.font = plain, .color = context.theme.muted}));
    bottom += height;
  }
  bottom += metrics.gap * 3 / 4;
  below_ = {area.x, bottom, area.width, area.bottom() - bottom};
}

int Header::place_clock(const SceneContext& context, const StepCounter& clock, Point end, int size,
                        int room) {
  const canvas::Font plain{context.metrics.body, canvas::Weight::medium};
  canvas::Font digits{size, canvas::Weight::bold};
  const std::string last = local_count(clock.last);
  const std::string unit = phrase("header.step");
  const std::string total = phrase("header.of", {{"total", last}});
  const int space = plain.size / 2;
  const auto needed = [&] {
    return text_width(context, unit, plain) + text_width(context, last, digits) +
           text_width(context, total, plain) + 2 * space;
  };
  while (needed() > room && digits.size > plain.size) {
    --digits.size;
  }
  int x = end.x;
  if (needed() <= room) {
    total_ = on_baseline(context, total, end, plain, context.theme.muted, canvas::Align::right);
    x -= text_width(context, total, plain) + space;
  }
  count_ = on_baseline(context, "", {x, end.y}, digits, context.theme.text, canvas::Align::right);
  unit_ = on_baseline(context, unit, {x - space, end.y}, plain, context.theme.muted,
                      canvas::Align::right);
  x -= text_width(context, last, digits) + space;
  return x - text_width(context, unit, plain) - 2 * space;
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
    text.text = secret ? "?" : local_count(count);
    // Digits are tabular, so noughts measure the same and are already in the typesetter's cache.
    std::string noughts = secret ? "0" : text.text;
    std::ranges::replace_if(noughts, is_digit, '0');
    canvas::Text unit = unit_;
    unit.at.x -= type_->measure(noughts, text.font).width;
    picture.add(std::move(unit));
    picture.add(std::move(text));
  }
}

std::vector<canvas::Shape> lay_out_bare_credit(const SceneContext& context, Rect area) {
  const std::string credit = credit_of(context);
  if (credit.empty()) {
    return {};
  }
  const canvas::Font font{context.metrics.small, canvas::Weight::medium};
  const int pad = font.size / 3;
  const int width = std::min(text_width(context, credit, font) + 2 * pad, area.width);
  const Rect plate{area.right() - width, area.y, width, context.type.line_height(font) + pad};
  return {
      canvas::Box{plate, context.theme.background},
      fit_text(context, credit, plate.inset(pad, 0), {.font = font, .color = context.theme.muted})};
}

std::vector<canvas::Shape> lay_out_footer(const SceneContext& context, Rect& area) {
  const story::Look& look = context.scene.look;
  std::vector<canvas::Shape> shapes;
  const std::string credit = credit_of(context);
  if (look.footer.empty() && look.logo.empty() && credit.empty()) {
    return shapes;
  }
  const canvas::Font font{reading_size(context), canvas::Weight::medium};
  const int line = context.type.line_height(font);
  const int height = look.logo.empty() ? line : std::max(line, context.metrics.title);
  // It reaches half way into the margin, to cost the scene less.
  Rect strip{area.x, area.bottom() + context.metrics.margin / 2 - height, area.width, height};
  area.height = strip.y - context.metrics.gap - area.y;
  if (!look.logo.empty()) {
    const Size logo = canvas::image_size(look.logo, context.scene.where);
    const int width =
        std::min((height * logo.width + logo.height - 1) / logo.height, strip.width / 3);
    shapes.emplace_back(canvas::Image{look.logo, {strip.right() - width, strip.y, width, height}});
    strip.width -= width + context.metrics.gap;
  }
  if (!credit.empty()) {
    // The credit is never cut short. Where it leaves the footer too little room, it has its own
    // line.
    const int width = text_width(context, credit, font);
    Rect box = strip;
    if (width + (look.footer.empty()
                     ? 0
                     : text_width(context, look.footer, font) + context.metrics.gap) >
        strip.width) {
      box = {area.x, strip.y - line, area.width, line};
      area.height -= line;
    }
    shapes.emplace_back(
        fit_text(context, credit, box,
                 {.font = font, .color = context.theme.muted, .align = canvas::Align::right}));
  }
  if (!look.footer.empty()) {
    shapes.emplace_back(
        fit_text(context, look.footer, strip, {.font = font, .color = context.theme.muted}));
  }
  return shapes;
}

Rect room_beside_footer(const SceneContext& context, const std::vector<canvas::Shape>& footer) {
  // In a low frame a race's closing words take the legend's place, and need all of its line.
  if (footer.empty() || !context.scene.look.logo.empty() ||
      context.area.height < 34 * context.metrics.small) {
    return {};
  }
  const auto& lowest = std::get<canvas::Text>(footer.back());
  int left = context.area.x;
  int right = context.area.right();
  for (const canvas::Shape& shape : footer) {
    const auto& text = std::get<canvas::Text>(shape);
    const Rect taken = context.type.bounds(text).inset(-2 * text.font.size, 0);
    right = text.align == canvas::Align::right ? taken.x : right;
    left = text.align == canvas::Align::right ? left : taken.right();
  }
  return {left, lowest.at.y, right - left, context.type.line_height(lowest.font)};
}

}  // namespace pathreel::paint
