#include "layouts/paper/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"
#include "layouts/paper/paper_pages.hpp"
#include "layouts/parts/code_card.hpp"
#include "layouts/parts/node_table.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "trace/outcome.hpp"
#include "views/view_kinds.hpp"
#include "views/worksheet_rules.hpp"
#include "words/terms.hpp"

namespace pathreel::paint {
namespace {

/// Rows come in sets, because a blank sheet must not give away the length of its run.
story::StepRange asked_steps(const SceneContext& context, const trace::Run& run) {
  if (!context.scene.steps) {
    // A run that ends a little later is asked for whole.
    constexpr std::int64_t longer = usual_worksheet_steps * 3 / 2;
    const std::int64_t all = run.result.expanded;
    return {1, all > usual_worksheet_steps && all <= longer ? longer : usual_worksheet_steps};
  }
  story::StepRange range{std::max<std::int64_t>(1, context.scene.steps->first),
                         context.scene.steps->last};
  if (range.last < range.first) {
    throw InputError(context.scene.where,
                     "a worksheet's first row is step 1; end 'steps' at 1 or later");
  }
  if (range.last - range.first >= most_worksheet_steps) {
    // Up to "the end", the rows come in whole sets, with one to spare at least.
    const std::int64_t needed = std::min(range.last, run.result.expanded) - range.first + 1;
    if (needed > most_worksheet_steps) {
      throw InputError(context.scene.where,
                       fmt::format("a worksheet holds at most {} steps, not {}; narrow 'steps'",
                                   most_worksheet_steps, with_commas(needed)));
    }
    range.last =
        range.first - 1 +
        (std::max<std::int64_t>(needed, 0) / usual_worksheet_steps + 1) * usual_worksheet_steps;
  }
  return range;
}

class Worksheet {
 public:
  Worksheet(Booklet& booklet, const SceneContext& context, std::size_t panel)
      : booklet_(booklet),
        context_(context),
        panel_(panel),
        world_(panel_world(context, panel)),
        kind_(view_kind(world_)),
        run_(*panel_run(context, panel)),
        is_key_(context.scene.show == story::Show::key),
        steps_(asked_steps(context, run_)),
        table_(tabulate_steps(context, panel, steps_)),
        plain_{context.metrics.body * 10 / 11} {
    for (std::int64_t step = steps_.first + std::ssize(table_.rows); step <= steps_.last; ++step) {
      table_.rows.emplace_back(table_.headings.size()).front() = std::to_string(step);
    }
  }

  void write(const timeline::Timeline& timeline) {
    const std::string label = one_line(panel_label(context_, panel_));
    write_sheet_heading(booklet_, context_, label);
    const int gap = context_.metrics.gap;
    write_rules(task(label) + " " + rules_of(world_, run_) + "\n\n" + result());
    booklet_.skip(gap);
    write_world(moment_after(timeline, is_key_ ? steps_.last : steps_.first - 1));
    booklet_.skip(gap);
    write_table();
  }

 private:
  [[nodiscard]] std::string task(const std::string& label) const {
    const std::string words = phrase(
        "worksheet.steps", {{"first", steps_.first}, {"last", steps_.last}, {"label", label}});
    const std::string ends = kind_.ends_sentence(world_);
    return ends.empty() ? words : words + " " + ends;
  }

  [[nodiscard]] std::string result() const {
    const trace::Result& result = run_.result;
    if (is_key_ && result.expanded > steps_.last) {
      return phrase("worksheet.goes_on");
    }
    const std::string blank(6, '_');
    std::string answer = is_key_ ? words::outcome_phrase(result.outcome, "answer")
                                 : phrase("worksheet.if_it_ends") + "\n" +
                                       phrase("worksheet.is_there_a_path", {{"blank", blank}});
    if (is_key_ && !result.found()) {
      return answer;
    }
    return fmt::format(
        "{}    {}    {}", answer,
        phrase("worksheet.moves", {{"moves", is_key_ ? local_count(result.moves) : blank}}),
        phrase("worksheet.cost",
               {{"cost", is_key_ ? local_digits(short_number(result.cost, 2)) : blank}}));
  }

  void write_rules(const std::string& rules) {
    const Size code = code_card_size(context_, run_.method, context_.metrics.small);
    const int beside = std::min(code.width, context_.area.width * 3 / 5);
    const int width = context_.area.width - beside - context_.metrics.gap;
    const Rect strip =
        booklet_.take(std::max(code.height, context_.type.measure(rules, plain_, width).height));
    booklet_.page().add(canvas::Text{
        rules, {strip.x, strip.y}, plain_, context_.theme.text, canvas::Align::left, width});
    paint_code_card(booklet_.page(), context_,
                    {strip.right() - beside, strip.y, beside, code.height}, run_.method,
                    context_.metrics.small, 0);
  }

  /// Every cost must be legible, so a larger world takes the rest of the page, then smaller
  /// numbers, and then a page of its own. One that is too large for that has no fit.
  [[nodiscard]] std::optional<PaperFit> fit_world() const {
    const int legend = 5 * context_.metrics.gap;
    for (const int room : {booklet_.room(), booklet_.page_height()}) {
      if (const auto fit =
              kind_.fit_on_paper(context_, panel_, {context_.area.width, room - legend})) {
        return fit;
      }
    }
    return std::nullopt;
  }

  /// The part of a large world that the steps need. It is an InputError if no page holds that.
  void write_part(timeline::Moment moment) {
    const int around = context_.type.line_height(plain_) + 5 * context_.metrics.gap;
    moment.panels[panel_].traced = 0;  // A path may run out of the part.
    const std::unique_ptr<WorldPart> part = kind_.make_part(
        context_, panel_, {steps_.first, std::min(steps_.last, run_.result.expanded)});
    for (const int room : {booklet_.room(), booklet_.page_height()}) {
      if (part->fit(room - around)) {
        booklet_.skip(room > booklet_.room() ? booklet_.room() : 0);
        booklet_.write(kind_.part_sentence(world_), plain_, context_.theme.text);
        const Rect strip = booklet_.take(room - around);
        booklet_.write_legend(part->paint(booklet_.page(), strip, moment));
        return;
      }
    }
    throw InputError(context_.scene.where, part->why_too_large(booklet_.page_height() - around));
  }

  void write_world(timeline::Moment moment) {
    moment.highlights.clear();
    const std::optional<PaperFit> fit = fit_world();
    if (!fit) {
      write_part(std::move(moment));
      return;
    }
    SceneContext map = context_;
    map.metrics.small = fit->text_size;
    const auto view = make_world_view(map, panel_, booklet_.take(fit->height), {.explain = true});
    view->paint(booklet_.page(), moment);
    booklet_.write_legend(view->legend());
  }

  /// Wide enough for what the key holds, and for handwriting.
  [[nodiscard]] std::vector<int> column_widths() const {
    const int pad = context_.metrics.gap;
    std::vector<int> widths;
    int left = context_.area.width;
    for (std::size_t column = 0; column + 1 < table_.headings.size(); ++column) {
      int width = column == 1 ? 7 * pad : 3 * pad;
      width = std::max(width, text_width(context_, table_.headings[column], heading_font()));
      for (const std::vector<std::string>& row : table_.rows) {
        width = std::max(width, text_width(context_, row[column], plain_));
      }
      widths.push_back(std::min(width + 3 * pad / 2, context_.area.width * 2 / 5));
      left -= widths.back();
    }
    widths.push_back(left);
    return widths;
  }

  [[nodiscard]] canvas::Font heading_font() const { return {plain_.size, canvas::Weight::bold}; }

  /// Only the first `filled` cells are written.
  void write_row(const std::vector<std::string>& cells, const std::vector<int>& widths, int height,
                 std::size_t filled, bool heading) {
    const canvas::Font font = heading ? heading_font() : plain_;
    const int pad = context_.metrics.gap / 2;
    Rect cell = booklet_.take(height);
    const Color rule = style::mix(context_.theme.background, context_.theme.text, 0.4);
    for (std::size_t column = 0; column < cells.size(); ++column) {
      cell.width = widths[column];
      booklet_.page().add(canvas::Box{{cell.x, cell.y, cell.width + 1, cell.height + 1},
                                      heading ? context_.theme.panel : Color{},
                                      0,
                                      rule,
                                      1});
      if (column < filled && !cells[column].empty()) {
        const bool last = column + 1 == cells.size();
        booklet_.page().add(fit_text(
            context_, cells[column], cell.inset(pad, pad / 2),
            {font, context_.theme.text, last ? canvas::Align::left : canvas::Align::centre, 0}));
      }
      cell.x += cell.width;
    }
  }

  [[nodiscard]] int least_row_height() const { return plain_.size * 2; }

  [[nodiscard]] int row_height(const std::vector<std::string>& cells,
                               const std::vector<int>& widths) const {
    const int gap = context_.metrics.gap;
    int height = least_row_height();
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const Size text = context_.type.measure(cells[column], plain_, widths[column] - gap);
      height = std::max(height, text.height + gap / 2);
    }
    return height;
  }

  void write_table() {
    const std::vector<int> widths = column_widths();
    const int heading = row_height(table_.headings, widths);
    int tallest = 0;
    for (const std::vector<std::string>& row : table_.rows) {
      tallest = std::max(tallest, row_height(row, widths));
    }
    // The first row is a worked example.
    const int examples = table_.rows.size() > 2 ? 1 : 0;
    // A blank row's height must not tell how much goes into it. It gives way to save a page.
    const int share =
        (booklet_.room() - heading - examples * row_height(table_.rows.front(), widths)) /
        (static_cast<int>(table_.rows.size()) - examples);
    const int blank = share >= least_row_height() ? std::min(tallest, share) : tallest;
    for (const std::vector<std::string>& row : table_.rows) {
      const bool first = &row == &table_.rows.front();
      const bool filled = is_key_ || (first && examples > 0);
      const int height = filled ? row_height(row, widths) : blank;
      const bool turns = height + (first ? heading : 0) > booklet_.room();
      booklet_.skip(turns ? booklet_.room() : 0);
      if (first || turns) {
        write_row(table_.headings, widths, heading, row.size(), true);
      }
      write_row(row, widths, height, filled ? row.size() : 1, false);
    }
  }

  Booklet& booklet_;
  const SceneContext& context_;
  std::size_t panel_;
  const trace::World& world_;
  const ViewKind& kind_;
  const trace::Run& run_;
  bool is_key_;
  story::StepRange steps_;
  StepTable table_;
  canvas::Font plain_;
};

}  // namespace

void write_sheet_heading(Booklet& booklet, const SceneContext& context, const std::string& label) {
  booklet.begin(phrase("worksheet.title", {{"label", label}}));
  const std::string& student = context.storyboard.student;
  const canvas::Font bold{context.metrics.body, canvas::Weight::bold};
  if (context.scene.show == story::Show::key) {
    booklet.write(
        phrase(student.empty() ? "worksheet.key" : "worksheet.key_of", {{"student", student}}),
        bold, style::legible(context.theme.bad, context.theme.background));
  } else {
    booklet.write(
        phrase("worksheet.name", {{"blank", student.empty() ? std::string(40, '_') : student}}),
        bold, context.theme.text);
  }
  booklet.skip(context.metrics.gap);
}

void write_worksheets(Booklet& booklet, const SceneContext& context,
                      const timeline::Timeline& timeline) {
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    Worksheet(booklet, context, panel).write(timeline);
  }
}

}  // namespace pathreel::paint
