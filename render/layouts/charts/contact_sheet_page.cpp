#include "layouts/charts/contact_sheet_page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"
#include "paint/entry_label.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/view_kinds.hpp"
#include "words/terms.hpp"

namespace pathreel::paint::charts {
namespace {

constexpr EntranceSpan sheet_window{0, 1};

struct SheetPlan {
  std::size_t columns = 1;
  std::size_t rows = 1;
  double map_width = 0;
  int column_width = 0;
};

double world_shape(const trace::World& world) {
  const Size size = world.size().value_or(Size{1, 1});
  return static_cast<double>(size.width) / size.height;
}

// The grid of cards in which the maps come out largest.
SheetPlan plan_sheet(const ChartCanvas& chart, std::size_t count, Rect area) {
  const int gap = chart.context.metrics.gap;
  const double shape = world_shape(panel_world(chart.context, 0));
  SheetPlan best;
  for (std::size_t columns = 1; columns <= count; ++columns) {
    const std::size_t rows = (count + columns - 1) / columns;
    const Rect card = part_of(part_of(area, false, 0, rows, gap), true, 0, columns, gap);
    const Rect map = part_of(card.inset(gap, gap), true, 0, chart.entries.size(), gap / 2);
    const double width = std::min<double>(map.width, (map.height - 3 * chart.line()) * shape);
    if (map.width >= 4 * chart.context.metrics.small && width > best.map_width) {
      best = {columns, rows, width, map.width};
    }
  }
  if (best.map_width < 2 * chart.context.metrics.small * std::min(shape, 1.0)) {
    throw InputError(
        fmt::format("a frame of {} is too small for {} examples; use a larger "
                    "video.size or a smaller --top",
                    frame_in_words(chart.context.storyboard), count));
  }
  return best;
}

bool captions_fit(const ChartCanvas& chart, const story::SheetData& sheet, int width) {
  return std::ranges::all_of(sheet.examples, [&](const story::SheetData::Example& example) {
    return std::ranges::all_of(example.captions, [&](const std::string& caption) {
      return text_width(chart.context, words::with_true_minus(caption), chart.small()) <= width;
    });
  });
}

// Every caption has the same figures, each as a name and a value. Only a name has spaces.
std::string key_to(const std::string& caption) {
  std::string key;
  for (const std::string_view line : split(caption, '\n')) {
    const std::string name(line.substr(0, line.rfind(' ')));
    key = key.empty() ? name : phrase("chart.then", {{"first", key}, {"second", name}});
  }
  return phrase("chart.under_each_map", {{"figures", key}});
}

timeline::Moment final_moment(const SceneContext& context) {
  timeline::Moment moment;
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    const trace::Run& run = *panel_run(context, panel);
    moment.panels.push_back(
        {.events = run.events.size(), .step = run.result.expanded, .finished = true, .traced = 1});
  }
  moment.step = longest_run(context);
  return moment;
}

void add_example(ChartCanvas& chart, const story::SheetData::Example& example,
                 std::size_t first_panel, const timeline::Moment& end, Rect card, bool named,
                 EntranceSpan window) {
  const SceneContext& context = chart.context;
  const Rect area =
      chart.caption(chart.card(card), example.title, words::with_true_minus(example.note));
  for (std::size_t entry = 0; entry < chart.entries.size(); ++entry) {
    Rect column = part_of(area, true, entry, chart.entries.size(), context.metrics.gap / 2);
    const int lines = 1 + static_cast<int>(std::ranges::count(example.captions[entry], '\n'));
    cut_bottom(column, (1 + lines) * chart.line(), context.metrics.gap / 4);
    const std::unique_ptr<WorldView> view = make_world_view(context, first_panel + entry, column);
    canvas::Picture map{context.storyboard.size};
    view->paint(map, end);
    for (canvas::Item& item : map.items) {
      chart.drawing.wipe(std::move(item.shape), column, window);
    }
    Rect words{column.x, view->bounds().bottom() + context.metrics.gap / 4, column.width, 0};
    const canvas::Font bold{context.metrics.small, canvas::Weight::bold};
    chart.drawing.add(
        fit_text(context, Label(context, chart.entries, entry).cut_to(column.width, bold),
                 cut_top(words, chart.line()), {bold, context.theme.text, canvas::Align::centre}));
    for (const std::string_view line : split(example.captions[entry], '\n')) {
      const std::string figure(named ? line : line.substr(line.rfind(' ') + 1));
      chart.drawing.add(fit_text(context, words::with_true_minus(figure),
                                 cut_top(words, chart.line()),
                                 {chart.small(), context.theme.muted, canvas::Align::centre}));
    }
  }
}

}  // namespace

void lay_out(ChartCanvas& chart, const story::SheetData& sheet, Rect area) {
  const int gap = chart.context.metrics.gap;
  const std::size_t count = sheet.examples.size();
  if (!sheet.ranked_by.empty()) {
    chart.drawing.add(fit_text(
        chart.context, phrase("chart.ranked_by", {{"measure", sheet.ranked_by}}),
        cut_bottom(area, chart.line(), gap / 2), {chart.small(), chart.context.theme.muted}));
  }
  SheetPlan plan = plan_sheet(chart, count, area);
  // Narrow columns hold the values alone, and the figures are named once.
  const bool named = captions_fit(chart, sheet, plan.column_width);
  if (!named) {
    chart.drawing.add(fit_text(chart.context, key_to(sheet.examples.front().captions.front()),
                               cut_bottom(area, chart.line(), gap / 2),
                               {chart.small(), chart.context.theme.muted}));
    plan = plan_sheet(chart, count, area);
  }
  const timeline::Moment end = final_moment(chart.context);
  for (std::size_t i = 0; i < count; ++i) {
    const Rect row = part_of(area, false, i / plan.columns, plan.rows, gap);
    add_example(chart, sheet.examples[i], i * chart.entries.size(), end,
                part_of(row, true, i % plan.columns, plan.columns, gap), named,
                sheet_window.turn(i, count));
  }
}

}  // namespace pathreel::paint::charts
