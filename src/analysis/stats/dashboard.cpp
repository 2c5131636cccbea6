#include "analysis/stats/dashboard.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/stats/figure_text.hpp"
#include "language/phrase.hpp"
#include "language/units.hpp"

namespace pathreel::stats {
namespace {

constexpr std::size_t least_for_statistics = 3;
// With fewer values, any one of them decides a skewness, a correlation or a fitted line.
constexpr std::size_t least_for_shape = 7;

// A column has one number of decimals, so that its decimal points line up.
int column_decimals(Measure measure, std::span<const RatedRun> lineup) {
  const bool whole = std::all_of(lineup.begin(), lineup.end(), [&](const RatedRun& rated) {
    const double value = rated.value(measure).value_or(0);
    return same(value, std::round(value));
  });
  return whole ? 0 : 2;
}

/// Empty unless the measure is the cost on a map of streets.
std::string_view unit_of(Measure measure, std::span<const RatedRun> lineup) {
  return measure == Measure::cost && !lineup.empty() ? lineup.front().world->traits().cost_unit
                                                     : "";
}

bool has_won(const Standings& standings, Measure measure, std::size_t entry) {
  return std::any_of(standings.awards.begin(), standings.awards.end(), [&](const Award& award) {
    return award.measure == measure &&
           std::find(award.winners.begin(), award.winners.end(), entry) != award.winners.end();
  });
}

void add_column(story::Table& table, const MeasureInfo& column, std::span<const RatedRun> lineup,
                const Standings& standings) {
  const Measure measure = column.measure;
  const int decimals = column_decimals(measure, lineup);
  const std::string_view unit = unit_of(measure, lineup);
  const auto text = [&](std::optional<double> value, int digits) {
    return value && !unit.empty() ? in_unit(unit, *value, Precision::step)
                                  : measure_text(measure, value, digits);
  };
  table.columns.push_back(
      {unit.empty() ? translated(column.heading, "measure.") : quantity_name(unit), column.rank});
  for (std::size_t entry = 0; entry < lineup.size(); ++entry) {
    table.rows[entry].cells.push_back({text(lineup[entry].value(measure), decimals),
                                       lineup.size() > 1 && has_won(standings, measure, entry),
                                       lineup[entry].value(measure)});
  }
  if (table.summary.empty()) {
    return;
  }
  const Summary& summary = standings.summaries[index_of(measure)];
  auto row = table.summary.begin();
  for (const auto& value : {summary.mean, summary.median, summary.deviation, summary.iqr}) {
    (row++)->cells.push_back({text(value, std::max(decimals, 1))});
  }
  if (row != table.summary.end()) {
    const bool enough = static_cast<std::size_t>(summary.count) >= least_for_shape;
    row->cells.push_back({fixed_text(enough ? summary.skewness : std::nullopt, 2)});
  }
}

story::Table lineup_table(std::span<const RatedRun> lineup, std::span<const std::string> labels,
                          const Standings& standings) {
  story::Table table;
  for (const std::string& label : labels) {
    table.rows.push_back({label, {}});
  }
  if (lineup.size() >= least_for_statistics) {
    table.summary = {{phrase("summary.mean")},
                     {phrase("summary.median")},
                     {phrase("summary.deviation")},
                     {phrase("summary.iqr")}};
  }
  if (lineup.size() >= least_for_shape) {
    table.summary.push_back({phrase("summary.skewness")});
  }
  for (const MeasureInfo& column : measures) {
    if (column.needs <= standings.scope) {
      add_column(table, column, lineup, standings);
    }
  }
  return table;
}

story::Scatter lineup_scatter(std::span<const RatedRun> lineup, const Standings& standings) {
  story::Scatter scatter;
  const std::string_view unit = unit_of(standings.merit, lineup);
  scatter.title =
      phrase("chart.against_expanded",
             {{"measure", unit.empty() ? translated(info(standings.merit).heading, "measure.")
                                       : quantity_with_unit(unit)}});
  for (std::size_t entry = 0; entry < lineup.size(); ++entry) {
    const trace::Result& result = *lineup[entry].result;
    if (const std::optional<double> merit = lineup[entry].value(standings.merit)) {
      scatter.dots.push_back({entry, static_cast<double>(result.expanded), *merit});
    }
  }
  if (scatter.dots.size() >= least_for_shape) {
    const std::optional<double> r = standings.effort_and_merit.correlation();
    scatter.note = r ? "r = " + fixed_text(r, 2) : "";
    scatter.line = standings.effort_and_merit.line();
  }
  return scatter;
}

}  // namespace

story::DashboardData dashboard(std::span<const RatedRun> lineup,
                               std::span<const std::string> labels) {
  const Standings standings = standings_of(lineup);
  story::DashboardData data;
  data.table = lineup_table(lineup, labels, standings);
  for (const Award& award : standings.awards) {
    if (lineup.size() > 1 && info(award.measure).needs <= standings.scope) {
      data.badges.push_back({translated(award.title, "measure."), award.winners});
    }
  }
  if (lineup.size() < least_for_statistics) {
    return data;
  }
  data.scatter = lineup_scatter(lineup, standings);
  // A radar needs all three of its axes to tell entries apart.
  if (std::ranges::all_of(standings.radar,
                          [](const RadarScores& axis) { return axis.note.empty(); })) {
    for (const RadarScores& axis : standings.radar) {
      data.radar.push_back({translated(axis.title, "measure."), axis.shares});
    }
  }
  return data;
}

story::ChartData dashboard(const trace::Trace& trace, std::span<const story::Panel> panels) {
  story::ChartData data;
  std::vector<RatedRun> lineup;
  for (const story::Panel& panel : panels) {
    if (panel.run) {
      const trace::Problem& problem = trace.problems[panel.problem];
      const trace::Run& run = problem.runs[*panel.run];
      lineup.push_back({&run.result, problem.world.get(), best_of_lineup(problem.runs)});
      data.entries.push_back(translated_label(panel.label.empty() ? run.label : panel.label));
    }
  }
  data.charts = dashboard(lineup, data.entries);
  return data;
}

}  // namespace pathreel::stats
