#include "views/puzzle/shape/search_shape.hpp"

#include <cmath>

#include "language/phrase.hpp"
#include "paint/numbers.hpp"
#include "paint/text_fit.hpp"
#include "trace/samples.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::paint::puzzles {
namespace {

Rect below_title(const SceneContext& context, Rect box) {
  const int title = context.type.line_height({context.metrics.small}) + context.metrics.small / 6;
  return {box.x, box.y + title, box.width, box.height - title};
}

LegendItem ring_item(std::string label, Color outline) {
  return {std::move(label), [outline](canvas::Picture& picture, Rect box) {
            picture.add(canvas::Circle{{box.x + box.width / 2.0, box.y + box.height / 2.0},
                                       box.height * 0.32,
                                       {},
                                       outline,
                                       box.height / 9.0});
          }};
}

}  // namespace

canvas::Text sampling_notice(const SceneContext& context, Rect box, std::int64_t recorded_steps) {
  const canvas::Font font{context.metrics.small};
  std::string words = phrase("puzzle.sampled");
  for (const char* key : {"puzzle.sampled_short", "puzzle.sampled_medium", "puzzle.sampled_long"}) {
    const std::string longer = phrase(key, {{"step", recorded_steps}});
    words = text_width(context, longer, font) <= box.width ? longer : words;
  }
  return {
      words, {box.x, box.bottom() - context.type.line_height(font)}, font, context.theme.warning};
}

SearchShape::SearchShape(const SceneContext& context, const worlds::Puzzle& puzzle,
                         const trace::Run& run, Rect box, std::int64_t recorded_steps, bool explain)
    : context_(&context),
      run_(&run),
      box_(box),
      tree_(context, puzzle, run, below_title(context, box), explain),
      sampling_notice_(sampling_notice(context, box, recorded_steps)) {
  if (!tree_.lasts()) {
    Rect chart = below_title(context, box);
    chart.height -= run.samples.empty() ? 0 : box.bottom() - sampling_notice_.at.y;
    chart_.emplace(context, run, chart);
  }
}

void SearchShape::paint_title(canvas::Picture& picture, std::string title) const {
  const canvas::Font font{context_->metrics.small, canvas::Weight::medium};
  while (text_width(*context_, title, font) > box_.width && title.find(',') != std::string::npos) {
    title.resize(title.rfind(','));
  }
  picture.add(canvas::Text{std::move(title), {box_.x, box_.y}, font, context_->theme.muted});
}

void SearchShape::paint(canvas::Picture& picture, const timeline::Position& position) {
  const trace::Sample* sample = trace::latest_sample(*run_, position.step);
  if (const TreePhase* phase = sample == nullptr ? tree_.phase_at(position.events) : nullptr) {
    paint_title(picture, tree_.title(*phase));
    tree_.paint(picture, *phase, position);
  } else if (chart_ && chart_->has_counts()) {
    paint_title(picture, chart_->title());
    chart_->paint(picture, position, sample);
  }
  if (sample != nullptr) {
    picture.add(sampling_notice_);
  }
}

std::vector<LegendItem> SearchShape::legend() const {
  const style::Theme& theme = context_->theme;
  const bool deepening = run_->method.frontier == trace::FrontierKind::path;
  std::vector<LegendItem> items;
  if (chart_) {
    items.push_back(scale_item(phrase("legend.boards_expanded"), "1",
                               compact_text(std::pow(10, chart_->scale().decades)),
                               count_colors(theme)));
  }
  if (chart_ && deepening) {
    items.push_back(line_item(phrase("legend.bound"), theme.warning, {}, true));
  }
  const int rank = chart_ ? 2 : 1;
  items.push_back(ranked(dot_item(phrase("legend.expanded"), expanded_color(theme)), rank));
  items.push_back(ranked(deepening ? dot_item(phrase("legend.over_bound"), discarded_color(theme))
                                   : ring_item(phrase("legend.frontier"), theme.frontier),
                         rank));
  if (run_->method.two_sided) {
    items.push_back(ranked(ring_item(phrase("legend.frontier_from_goal"), theme.backward), rank));
  }
  items.push_back(ranked(dot_item(phrase("legend.current"), theme.current), rank));
  if (!chart_ && run_->result.found()) {
    items.push_back(ranked(line_item(phrase("legend.solution"), theme.path, theme.casing), rank));
  }
  return items;
}

}  // namespace pathreel::paint::puzzles
