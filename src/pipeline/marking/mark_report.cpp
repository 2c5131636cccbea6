#include "pipeline/marking/mark_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/json.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"
#include "trace/names.hpp"

namespace pathreel::pipeline {
namespace {

constexpr std::array<std::string_view, 4> grade_names{"legal", "wrong", "failed", "unreadable"};

bool is_legal(const Mark& mark) { return mark.grade == Grade::legal; }

/// The fields `step`, `expanded`, `moves` and `cost`, with `none` for each that is not known.
std::array<std::string, 4> mark_figures(const Mark& mark, const std::string& none) {
  std::array<std::string, 4> figures{none, none, none, none};
  if (mark.step) {
    figures[0] = std::to_string(*mark.step);
  }
  if (mark.result) {
    figures[1] = std::to_string(mark.result->expanded);
    if (mark.result->found()) {
      figures[2] = std::to_string(mark.result->moves);
      figures[3] = short_number(mark.result->cost, 6);
    }
  }
  return figures;
}

/// A file's name may hold a line break, which must not pass for the start of another's line.
std::string report_line(const std::string& text) {
  return replaced(printable(text), "\n", "\\n") + '\n';
}

}  // namespace

std::string MarkReport::reason(const Mark& mark) const {
  return names_mistakes_ && !mark.likely.empty()
             ? phrase("mistake.with_cause", {{"reason", mark.reason}, {"cause", mark.likely}})
             : mark.reason;
}

std::string MarkReport::passing_words() const {
  const search::Entry* entry = assignment_.entry();
  return entry != nullptr ? "legal " + entry->label : "legal and optimal";
}

std::string MarkReport::verdict(const Mark& mark) const {
  if (is_legal(mark)) {
    const trace::Result& result = mark.result.value();
    return fmt::format("{}: {}, {}{}", passing_words(), counted(result.expanded, "step"),
                       compare::result_text(result), mark.reason.empty() ? "" : "; " + mark.reason);
  }
  const bool at_step = mark.step && assignment_.entry() != nullptr;
  return fmt::format("{}{}: {}", trace::name_in(grade_names, mark.grade),
                     at_step ? " at step " + with_commas(*mark.step) : "", reason(mark));
}

std::string MarkReport::seed_words(std::size_t world) const {
  const SetWorld& set = assignment_.worlds()[world];
  const std::vector<trace::Node> goals = set.world->goal_nodes();
  std::string words = fmt::format("seed {}", set.seed);
  if (assignment_.varies_ends() && goals.size() == 1) {
    words += fmt::format(" ({} to {})", set.world->node_text({}, set.world->start_node()),
                         set.world->node_text({}, goals.front()));
  }
  return words;
}

std::string MarkReport::line(const MarkedFile& marked) const {
  const std::vector<Mark>& marks = marked.marks;
  if (marks.size() == 1) {
    return report_line(fmt::format("{}: {}", marked.file, verdict(marks.front())));
  }
  const auto passed = std::ranges::count_if(marks, is_legal);
  if (passed < std::ssize(marks)) {
    const auto shown =
        static_cast<std::size_t>(std::ranges::find_if_not(marks, is_legal) - marks.begin());
    return report_line(fmt::format("{}: passes {} of {}; {}: {}", marked.file, passed,
                                   counted(std::ssize(marks), "seed"), seed_words(shown),
                                   verdict(marks[shown])));
  }
  const std::string& variants = std::ranges::max_element(marks, {}, [](const Mark& mark) {
                                  return mark.reason.size();
                                })->reason;
  return report_line(fmt::format("{}: {} on all {}{}", marked.file, passing_words(),
                                 counted(passed, "seed"), variants.empty() ? "" : "; " + variants));
}

std::string MarkReport::csv_heading() const {
  return fmt::format("file,verdict,step,reason,expanded,moves,cost{}\n",
                     names_seeds_ ? ",seed" : "");
}

std::string MarkReport::csv_rows(const MarkedFile& marked) const {
  std::string rows;
  for (std::size_t world = 0; world < marked.marks.size(); ++world) {
    const Mark& mark = marked.marks[world];
    const auto [step, expanded, moves, cost] = mark_figures(mark, "");
    rows += fmt::format("{},{},{},{},{},{},{}{}\n", csv_text(marked.file),
                        trace::name_in(grade_names, mark.grade), step, csv_text(reason(mark)),
                        expanded, moves, cost,
                        names_seeds_ ? fmt::format(",{}", assignment_.worlds()[world].seed) : "");
  }
  return printable(rows);
}

std::string MarkReport::json_lines(const MarkedFile& marked) const {
  std::string lines;
  for (std::size_t world = 0; world < marked.marks.size(); ++world) {
    const Mark& mark = marked.marks[world];
    const auto [step, expanded, moves, cost] = mark_figures(mark, "null");
    JsonObject json;
    json.text("file", marked.file)
        .text("verdict", trace::name_in(grade_names, mark.grade))
        .raw("step", step)
        .raw("reason", mark.reason.empty() ? "null" : json_string(reason(mark)))
        .raw("expanded", expanded)
        .raw("moves", moves)
        .raw("cost", cost)
        .raw("seed", std::to_string(assignment_.worlds()[world].seed));
    lines += json.str() + '\n';
  }
  return lines;
}

// The format: https://gradescope-autograders.readthedocs.io/en/latest/specs/
std::string MarkReport::gradescope(std::span<const MarkedFile> files) const {
  JsonList tests;
  std::int64_t score = 0;
  for (const MarkedFile& marked : files) {
    for (std::size_t world = 0; world < marked.marks.size(); ++world) {
      const bool passed = is_legal(marked.marks[world]);
      const std::string name = std::filesystem::path(marked.file).filename().string();
      JsonObject test;
      test.text("name",
                fmt::format("{}, {}", files.size() > 1 ? marked.file : name, seed_words(world)))
          .integer("score", passed ? 1 : 0)
          .integer("max_score", 1)
          .text("status", passed ? "passed" : "failed")
          .text("output", verdict(marked.marks[world]))
          .text("output_format", "text");
      tests.raw(test.str());
      score += passed ? 1 : 0;
    }
  }
  return JsonObject().integer("score", score).raw("tests", tests.str()).str() + '\n';
}

}  // namespace pathreel::pipeline
