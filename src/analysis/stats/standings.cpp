#include "analysis/stats/standings.hpp"

#include <algorithm>

namespace pathreel::stats {
namespace {

using Values = std::vector<std::optional<double>>;

struct AwardRule {
  std::string_view name;
  std::string_view title;
  Measure measure;
  bool highest;
};

constexpr std::array<AwardRule, 5> award_rules{{
    {"fewest_expansions", "Fewest expansions", Measure::expanded, false},
    {"cheapest_path", "Cheapest path", Measure::cost, false},
    {"most_coins", "Most coins", Measure::coins, true},
    {"best_score", "Best score", Measure::score, true},
    {"most_efficient", "Most efficient", Measure::efficiency, true},
}};

template <typename ValueOf>
Values of_runs_with_paths(std::span<const RatedRun> lineup, ValueOf figure) {
  Values values;
  for (const RatedRun& rated : lineup) {
    values.push_back(rated.result->found() ? figure(rated) : std::nullopt);
  }
  return values;
}

Summary summarise(const Values& values) {
  Distribution distribution;
  for (const std::optional<double>& value : values) {
    if (value) {
      distribution.add(*value);
    }
  }
  return distribution.summary();
}

Award judge(const AwardRule& rule, std::span<const RatedRun> lineup, Scope scope) {
  Award award{rule.name, rule.title, rule.measure, {}};
  const Values values =
      of_runs_with_paths(lineup, [&](const RatedRun& c) { return c.value(rule.measure); });
  const Summary summary = summarise(values);
  const std::optional<double> best = rule.highest ? summary.most : summary.least;
  if (!best || info(rule.measure).needs > scope || (rule.measure == Measure::coins && *best == 0)) {
    return award;
  }
  for (std::size_t entry = 0; entry < values.size(); ++entry) {
    if (values[entry] && same(*values[entry], *best)) {
      award.winners.push_back(entry);
    }
  }
  return award;
}

std::optional<double> cheap_terrain(const RatedRun& rated) {
  const trace::Result& result = *rated.result;
  return result.cost > 0 ? (result.cost - result.penalty) / result.cost : 1;
}

std::optional<double> coin_ratio(const RatedRun& rated) {
  const auto coins = static_cast<double>(rated.world->coins());
  return coins > 0 ? static_cast<double>(rated.result->coins) / coins : 0;
}

std::optional<double> path_efficiency(const RatedRun& rated) {
  return rated.value(Measure::efficiency);
}

RadarScores rescaled(std::string_view name, std::string_view title, Values values) {
  const Summary summary = summarise(values);
  if (summary.count == 0 || same(*summary.least, *summary.most)) {
    return {name, title, summary.count == 0 ? "no path" : "all equal", Values(values.size())};
  }
  for (std::optional<double>& value : values) {
    if (value) {
      value = (*value - *summary.least) / (*summary.most - *summary.least);
    }
  }
  return {name, title, "", std::move(values)};
}

std::vector<RadarScores> radar_of(std::span<const RatedRun> lineup, Scope scope) {
  RadarScores coins = rescaled("coin_ratio", "Coin ratio", of_runs_with_paths(lineup, coin_ratio));
  if (scope != Scope::coins) {
    coins.note = "no coins";
  }
  return {
      rescaled("cheap_terrain", "Cheap terrain", of_runs_with_paths(lineup, cheap_terrain)), coins,
      rescaled("path_efficiency", "Path efficiency", of_runs_with_paths(lineup, path_efficiency))};
}

}  // namespace

std::vector<RatedRun> rated_runs_of(const trace::Problem& problem) {
  std::vector<RatedRun> lineup;
  lineup.reserve(problem.runs.size());
  for (const trace::Run& run : problem.runs) {
    lineup.push_back({&run.result, problem.world.get(), best_of_lineup(problem.runs)});
  }
  return lineup;
}

Standings standings_of(std::span<const RatedRun> lineup) {
  Standings standings;
  for (const RatedRun& rated : lineup) {
    standings.scope = std::max(standings.scope, scope_of(*rated.world));
  }
  for (const MeasureInfo& column : measures) {
    Values values;
    for (const RatedRun& rated : lineup) {
      values.push_back(rated.value(column.measure));
    }
    standings.summaries[index_of(column.measure)] = summarise(values);
  }
  for (const AwardRule& rule : award_rules) {
    standings.awards.push_back(judge(rule, lineup, standings.scope));
  }
  standings.merit = standings.scope == Scope::coins ? Measure::score : Measure::cost;
  for (const RatedRun& rated : lineup) {
    if (const std::optional<double> merit = rated.value(standings.merit)) {
      standings.effort_and_merit.add(static_cast<double>(rated.result->expanded), *merit);
    }
  }
  standings.radar = radar_of(lineup, standings.scope);
  return standings;
}

}  // namespace pathreel::stats
