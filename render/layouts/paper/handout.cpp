#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>

#include "base/text.hpp"
#include "layouts/explain/code_card.hpp"
#include "layouts/paper/booklet.hpp"
#include "layouts/paper/step_picture.hpp"
#include "paint/entries.hpp"
#include "paint/text.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint {
namespace {

/// The first and last steps, those that the lecturer remarks on, and enough between for two pages.
std::set<std::int64_t> telling_steps(const Stage& stage) {
  const story::StepRange range = stage.scene.steps.value_or(story::StepRange{1, INT64_MAX});
  const std::int64_t last = std::min(range.last, longest_run(stage));
  const std::int64_t first = std::min(range.first, last);
  std::set<std::int64_t> steps{first, last};
  steps.insert(stage.texts.remarked_steps.begin(), stage.texts.remarked_steps.end());
  const std::size_t wanted = stage.scene.panels.size() == 1 ? 5 : 3;
  while (steps.size() < wanted) {
    std::int64_t widest = 1;
    std::int64_t middle = first;
    for (auto step = steps.begin(); std::next(step) != steps.end(); ++step) {
      if (const std::int64_t span = *std::next(step) - *step; span > widest) {
        widest = span;
        middle = *step + span / 2;
      }
    }
    if (!steps.insert(middle).second) {
      break;
    }
  }
  return steps;
}

std::vector<timeline::Moment> handout_moments(const Stage& stage, const story::Output& output,
                                              const timeline::Timeline& timeline) {
  std::vector<timeline::Moment> moments;
  if (output.at.size() == 1 && output.at.front().kind == story::At::Kind::end) {
    for (const std::int64_t step : telling_steps(stage)) {
      moments.push_back(moment_after(timeline, step));
    }
    return moments;
  }
  for (const story::At& at : output.at) {
    moments.push_back(moment_after(timeline, timeline.still(at).step));
  }
  return moments;
}

void write_explained_step(Booklet& booklet, const Stage& stage, std::size_t panel,
                          const StepPicture& picture, const timeline::Moment& moment) {
  const timeline::Position& position = moment.panels[panel];
  const bool last = panel + 1 == moment.panels.size();
  const canvas::Font bold{stage.metrics.heading, canvas::Weight::bold};
  const canvas::Font plain{stage.metrics.body * 10 / 11};
  const canvas::Font remark{plain.size, canvas::Weight::bold};
  const int gap = stage.metrics.gap;
  const auto height_of = [&](const std::string& words, const canvas::Font& font) {
    return words.empty() ? 0 : stage.type.measure(words, font, stage.area.width).height + gap / 4;
  };
  const std::string say = last ? moment.say : "";
  const std::string& caption = position.caption;
  const trace::World& world = panel_world(stage, panel);
 const std::string part = picture.shows_part(moment) ? view_kind(world).part_sentence(world) : "";
  const int above = stage.type.line_height(bold) + height_of(caption, plain) +
                    height_of(say, remark) + height_of(part, plain) + gap / 2;
  if (above + picture.height() > booklet.room()) {
    booklet.skip(booklet.room());
  }
  const std::string label = moment.panels.size() > 1 ? " · " + panel_label(stage, panel) : "";
  booklet.write(fmt::format("Step {}{}", with_commas(position.step), one_line(label)), bold,
                stage.theme.text);
  for (const auto& [words, font] :
       {std::pair(caption, plain), std::pair(say, remark), std::pair(part, plain)}) {
    if (!words.empty()) {
      booklet.skip(gap / 4);
      booklet.write(words, font, stage.theme.text);
    }
  }
  booklet.skip(gap / 2);
  const Rect strip = booklet.take(picture.height());
  picture.paint(booklet.page(), strip, moment);
  booklet.skip(gap);
}

std::size_t lineup_columns(const Stage& stage) {
  const std::size_t count = stage.scene.panels.size();
  return count == 3 || count == 5 || count == 6 ? 3 : 4;
}

int lineup_width(const Stage& stage) {
  const int gap = stage.metrics.gap;
  return (stage.area.width + gap) / static_cast<int>(lineup_columns(stage)) - gap;
}

/// A longer lineup has its worlds side by side, without lists and captions.
void write_lineup_step(Booklet& booklet, const Stage& stage, const timeline::Moment& moment) {
  const std::size_t count = moment.panels.size();
  const std::size_t columns = lineup_columns(stage);
  const int gap = stage.metrics.gap;
  const int width = lineup_width(stage);
  const canvas::Font bold{stage.metrics.heading, canvas::Weight::bold};
  const canvas::Font font{stage.metrics.body, canvas::Weight::medium};
  const int label = stage.type.line_height(font) + gap / 4;
  const int height = label + make_world_view(stage, 0, {0, 0, width, width})->bounds().height;
  if (stage.type.line_height(bold) + height > booklet.room()) {
    booklet.skip(booklet.room());
  }
  booklet.write("Step " + with_commas(moment.step), bold, stage.theme.text);
  Rect cell;
  for (std::size_t panel = 0; panel < count; ++panel) {
    cell = panel % columns == 0 ? booklet.take(height + gap) : cell;
    booklet.page().add(fit_text(stage, panel_label(stage, panel), {cell.x, cell.y, width, label},
                                {font, stage.theme.text, canvas::Align::centre}));
    make_world_view(stage, panel, {cell.x, cell.y + label, width, height - label})
        ->paint(booklet.page(), moment);
    cell.x += width + gap;
  }
  if (!moment.say.empty()) {
    booklet.write(moment.say, font, stage.theme.text);
  }
  booklet.skip(gap);
}

void write_pseudocodes(Booklet& booklet, const Stage& stage) {
  const int count = static_cast<int>(stage.scene.panels.size());
  const int gap = stage.metrics.gap;
  const int width = (stage.area.width + gap) / count - gap;
  int height = 0;
  for (int panel = 0; panel < count; ++panel) {
    const Size size = code_card_size(stage, panel_run(stage, panel)->method, stage.metrics.small);
    height = std::max(height, size.height);
  }
  const Rect strip = booklet.take(height);
  for (int panel = 0; panel < count; ++panel) {
    paint_code_card(booklet.page(), stage,
                    {strip.x + panel * (width + gap), strip.y, width, height},
                    panel_run(stage, panel)->method, stage.metrics.small, 0,
                    one_line(panel_label(stage, panel)));
  }
}

}  // namespace

void write_handout(Booklet& booklet, const Stage& stage, const story::Output& output,
                   const timeline::Timeline& timeline) {
  const std::size_t count = stage.scene.panels.size();
  const bool explained = count <= 2;
  booklet.begin(describe_world(stage));
  std::vector<LegendItem> legend;
  std::deque<StepPicture> pictures;
  const Rect square{0, 0, lineup_width(stage), lineup_width(stage)};
  for (std::size_t panel = 0; panel < count; ++panel) {
    merge_legend(legend, explained
                             ? pictures.emplace_back(stage, panel, booklet.page_height()).legend()
                             : make_world_view(stage, panel, square)->legend());
  }
  if (explained) {
    write_pseudocodes(booklet, stage);
  }
  booklet.write_legend(std::move(legend));
  booklet.skip(stage.metrics.gap * 3 / 2);
  for (const timeline::Moment& moment : handout_moments(stage, output, timeline)) {
    for (std::size_t panel = 0; panel < count && explained; ++panel) {
      write_explained_step(booklet, stage, panel, pictures[panel], moment);
    }
    if (!explained) {
      write_lineup_step(booklet, stage, moment);
    }
  }
}

}  // namespace pathreel::paint
