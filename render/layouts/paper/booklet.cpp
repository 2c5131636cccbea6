#include "layouts/paper/booklet.hpp"

#include <algorithm>
#include <array>

#include "base/interrupt.hpp"
#include "language/phrase.hpp"
#include "layouts/parts/header_footer.hpp"
#include "paint/text_fit.hpp"

namespace pathreel::paint {
namespace {

/// Whether the item explains a mark that only a step of the search leaves.
bool tells_of_steps(const LegendItem& item) {
  return std::ranges::any_of(
      std::array{"legend.current", "legend.expanded", "legend.just_joined", "legend.to_parent",
                 "legend.path", "legend.solution", "legend.over_bound", "legend.meeting",
                 "graph.legend.followed"},
      [&](const char* key) { return item.label == phrase(key); });
}

}  // namespace

Booklet::Booklet(const SceneContext& context)
    : context_(context), body_(context.area), footer_(lay_out_footer(context, body_)) {}

void Booklet::turn_page() {
  check_interrupt();
  pages_.push_back({context_.storyboard.size, context_.theme.background});
  for (const canvas::Shape& shape : footer_) {
    page().add(shape);
  }
  left_ = body_;
}

void Booklet::begin(const std::string& subtitle) {
  turn_page();
  const Header header(context_, left_, subtitle);
  header.paint(page());
  left_ = header.below();
  skip(context_.metrics.gap / 2);
}

void Booklet::skip(int height) {
  left_.y += height;
  left_.height -= height;
}

Rect Booklet::take(int height) {
  if (height > left_.height && left_ != body_) {
    turn_page();
  }
  const Rect strip{left_.x, left_.y, left_.width, std::min(height, left_.height)};
  skip(strip.height);
  return strip;
}

void Booklet::write(const std::string& words, const canvas::Font& font, Color color) {
  const Rect strip = take(context_.type.measure(words, font, body_.width).height);
  page().add(fit_text(context_, words, strip, {.font = font, .color = color, .lines = 0}));
}

void Booklet::write_legend(std::vector<LegendItem> items) {
  if (context_.scene.show == story::Show::worksheet) {
    // A gradient's legend ends on the number of steps, which a blank sheet must not tell.
    std::erase_if(items, [](const LegendItem& item) { return item.telling; });
    if (!context_.scene.steps || context_.scene.steps->first <= 1) {
      std::erase_if(items, tells_of_steps);
    }
  }
  constexpr int most_rows = 2;
  const int above = Legend(context_, items, body_, most_rows).above().height;
  const Rect strip = take(body_.height - above);
  Legend(context_, std::move(items), strip, most_rows).paint(page());
}

std::vector<canvas::Picture> Booklet::finish() && {
  for (std::size_t index = 0; index < pages_.size() && pages_.size() > 1; ++index) {
    const Rect area = context_.area;
    pages_[index].add(
        canvas::Text{phrase("paper.page", {{"page", index + 1}, {"pages", pages_.size()}}),
                     {area.x + area.width / 2, area.bottom() + context_.metrics.gap},
                     {context_.metrics.small},
                     context_.theme.muted,
                     canvas::Align::centre});
  }
  return std::move(pages_);
}

timeline::Moment moment_after(const timeline::Timeline& timeline, std::int64_t step) {
  const timeline::Moment end = timeline.still({story::At::Kind::step, INT64_MAX});
  return step >= end.step ? end : timeline.still({story::At::Kind::step, step});
}

}  // namespace pathreel::paint
