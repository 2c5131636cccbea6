#include "layouts/paper/exam_question.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"
#include "layouts/paper/paper_pages.hpp"
#include "layouts/paper/worksheet.hpp"
#include "layouts/parts/node_table.hpp"
#include "paint/panels.hpp"
#include "paint/text_fit.hpp"
#include "views/view_kinds.hpp"
#include "views/worksheet_rules.hpp"
#include "words/terms.hpp"

namespace pathreel::paint {
namespace {

constexpr std::int64_t most_exam_steps = 30;

class ExamQuestion {
 public:
  ExamQuestion(Booklet& booklet, const SceneContext& context, std::size_t panel)
      : booklet_(booklet),
        context_(context),
        panel_(panel),
        world_(panel_world(context, panel)),
        run_(*panel_run(context, panel)),
        is_key_(context.scene.show == story::Show::key),
        plain_{context.metrics.body * 10 / 11} {}

  void write(const timeline::Timeline& timeline) {
    if (run_.result.expanded > most_exam_steps) {
      throw InputError(context_.scene.where,
                       fmt::format("a short question has at most {} steps, and {} takes {}; use a "
                                   "smaller world, or leave 'short' out",
                                   most_exam_steps, run_.id, with_commas(run_.result.expanded)));
    }
    const std::string label = one_line(panel_label(context_, panel_));
    write_sheet_heading(booklet_, context_, label);
    write_question(label, moment_after(timeline, is_key_ ? run_.result.expanded : 0));

    const ExamAnswer answer = exam_answer(world_, run_);
    const bool found = run_.result.found();
    write_answer(phrase("exam.order"), answer.order, world_.traits().is_map ? 2 : 4);
    write_answer(phrase(world_.traits().is_map ? "exam.path" : "exam.moves"),
                 found ? answer.path : words::outcome_phrase(run_.result.outcome, "answer"), 1);
    write_answer(phrase("exam.cost"), found ? local_digits(short_number(run_.result.cost, 2)) : "–",
                 1);
  }

 private:
  /// The words stand on the left, and the world on their right.
  void write_question(const std::string& label, timeline::Moment moment) {
    const ViewKind& kind = view_kind(world_);
    const int gap = context_.metrics.gap;
    const Size room{context_.area.width * 3 / 5, context_.area.height * 2 / 7};
    const std::optional<PaperFit> fit = kind.fit_on_paper(context_, panel_, room);
    if (!fit) {
      throw InputError(
          context_.scene.where,
          "this world is too large for a short question; use a smaller one, or leave 'short' out");
    }
    const std::string words = fmt::format("{} {}\n{}", phrase("exam.task", {{"label", label}}),
                                          kind.ends_sentence(world_), rules_of(world_, run_));
    const int width = context_.area.width - room.width - gap;
    const Rect strip =
        booklet_.take(std::max(fit->height, context_.type.measure(words, plain_, width).height));
    booklet_.page().add(canvas::Text{
        words, {strip.x, strip.y}, plain_, context_.theme.text, canvas::Align::left, width});

    SceneContext map = context_;
    map.metrics.small = fit->text_size;
    const auto view =
        make_world_view(map, panel_, {strip.right() - room.width, strip.y, room.width, fit->height},
                        {.explain = true});
    moment.highlights.clear();
    view->paint(booklet_.page(), moment);
    booklet_.write_legend(view->legend());
    booklet_.skip(gap / 2);
  }

  /// A blank has the same number of lines whatever the answer, so it gives nothing away.
  void write_answer(const std::string& heading, const std::string& answer, int lines) {
    const int gap = context_.metrics.gap;
    booklet_.skip(gap / 2);
    booklet_.write(heading, {plain_.size, canvas::Weight::bold}, context_.theme.text);
    if (is_key_) {
      booklet_.write(answer, plain_, context_.theme.text);
      return;
    }
    for (int line = 0; line < lines; ++line) {
      const Rect strip = booklet_.take(plain_.size * 7 / 4);
      booklet_.page().add(
          canvas::Box{{strip.x, strip.bottom() - 1, strip.width, 1}, context_.theme.muted});
    }
  }

  Booklet& booklet_;
  const SceneContext& context_;
  std::size_t panel_;
  const trace::World& world_;
  const trace::Run& run_;
  bool is_key_;
  canvas::Font plain_;
};

}  // namespace

ExamAnswer exam_answer(const trace::World& world, const trace::Run& run) {
  const auto written = [&](trace::Node node) {
    return view_kind(world).written_node(world, run, node, "");
  };
  ExamAnswer answer;
  std::int64_t listed = 0;
  for (const trace::Event& event : run.events) {
    if (event.kind == trace::EventKind::expand && listed < most_worksheet_steps) {
      append_part(answer.order, "; ", written(event.node));
      ++listed;
    }
  }
  if (listed < run.result.expanded) {
    append_part(answer.order, "; ", "…");
  }
  for (const trace::Node node : run.result.found() ? run.result.path : std::vector<trace::Node>{}) {
    append_part(answer.path, "; ", world.traits().is_map ? written(node) : std::to_string(node));
  }
  return answer;
}

void write_exam_questions(Booklet& booklet, const SceneContext& context,
                          const timeline::Timeline& timeline) {
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    ExamQuestion(booklet, context, panel).write(timeline);
  }
}

}  // namespace pathreel::paint
