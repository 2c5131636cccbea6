#include <fmt/core.h>

#include <algorithm>

#include "analysis/stats/dashboard.hpp"
#include "analysis/stats/figure_text.hpp"
#include "analysis/stats/run_report.hpp"
#include "analysis/stats/text_table.hpp"
#include "base/text.hpp"
#include "trace/names.hpp"

namespace pathreel::stats {
namespace {

using Cells = std::vector<TextTable::Cell>;

std::string origin_heading(const Origin& origin, const trace::World& world) {
  const bool seeded = !world.traits().generator.empty() ||
                      std::any_of(origin.swept.begin(), origin.swept.end(),
                                  [](const auto& pair) { return pair.first == "seed"; });
  return dotted({origin.name, world.summary(),
                 seeded && origin.seed ? fmt::format("seed {}", *origin.seed) : "",
                 swept_text(origin.swept)});
}

TextTable::Cell verdict_cell(const trace::Result& result) {
  if (!result.found()) {
    const bool no_path = result.outcome == trace::Outcome::no_path;
    return {no_path ? "no path" : std::string(name_in(trace::outcome_names, result.outcome)),
            Tone::bad};
  }
  if (result.optimal.value_or(false)) {
    return {"optimal", Tone::good};
  }
  if (!result.optimal || result.best_cost.value_or(0) <= 0) {
    return {"found"};
  }
  return {"+" + percent_text(result.cost / *result.best_cost - 1), Tone::warning};
}

Cells figure_cells(const story::TableRow& row, Tone tone) {
  Cells cells{{row.label, tone}};
  for (const story::TableCell& cell : row.cells) {
    cells.push_back({cell.text, cell.best ? Tone::good : tone});
  }
  return cells;
}

TextTable comparison(const story::Table& figures, std::span<const trace::Run> runs) {
  TextTable table;
  // A heading of two words takes two lines, which keeps its column narrow.
  Cells above{{""}};
  Cells headings{{""}};
  for (const story::TableColumn& column : figures.columns) {
    const std::vector<std::string_view> parts = split_words(column.heading);
    above.push_back({parts.size() > 1 ? std::string(parts.front()) : "", Tone::strong});
    headings.push_back({std::string(parts.back()), Tone::strong});
  }
  above.push_back({""});
  headings.push_back({"Result", Tone::strong});
  table.add(std::move(above));
  table.add(std::move(headings));
  for (std::size_t entry = 0; entry < runs.size(); ++entry) {
    Cells cells = figure_cells(figures.rows[entry], Tone::plain);
    cells.push_back(verdict_cell(runs[entry].result));
    table.add(std::move(cells));
  }
  if (!figures.summary.empty()) {
    table.add_rule();
    for (const story::TableRow& row : figures.summary) {
      table.add(figure_cells(row, Tone::faint));
    }
  }
  return table;
}

std::string badge_lines(const story::DashboardData& figures) {
  constexpr std::size_t title_width = 24;
  std::string lines;
  for (const story::Badge& badge : figures.badges) {
    std::vector<std::string> labels;
    labels.reserve(badge.winners.size());
    for (const std::size_t winner : badge.winners) {
      labels.push_back(figures.table.rows[winner].label);
    }
    lines += wrapped(fmt::format("{:<{}}{}", badge.title, title_width,
                                 labels.empty() ? story::no_figure : listing(labels, "and")),
                     title_width);
  }
  if (!figures.scatter.note.empty()) {
    lines += fmt::format("{:<{}}{}\n", figures.scatter.title, title_width, figures.scatter.note);
  }
  return lines;
}

}  // namespace

std::string swept_text(const Swept& swept) {
  std::string text;
  for (const auto& [key, value] : swept) {
    if (key != "seed") {
      text = dotted({text, fmt::format("{} {}", key, value)});
    }
  }
  return text;
}

std::string run_table(const Origin& origin, const trace::Problem& problem, bool color) {
  std::vector<std::string> labels;
  labels.reserve(problem.runs.size());
  for (const trace::Run& run : problem.runs) {
    labels.push_back(run.label);
  }
  const story::DashboardData figures = dashboard(contenders_of(problem), labels);
  std::string text = wrapped(origin_heading(origin, *problem.world));
  text += "\n" + comparison(figures.table, problem.runs).str(color);
  return figures.badges.empty() ? text : text + "\n" + badge_lines(figures);
}

}  // namespace pathreel::stats
