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

template <typename Figure>
Values of_finishers(std::span<const Contender> lineup, Figure figure) {
  Values values;
  for (const Contender& contender : lineup) {
    values.push_back(contender.result->found() ? figure(contender) : std::nullopt);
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

Award judge(const AwardRule& rule, std::span<const Contender> lineup, Scope scope) {
  Award award{rule.name, rule.title, rule.measure, {}};
  const Values values =
      of_finishers(lineup, [&](const Contender& c) { return c.value(rule.measure); });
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

std::optional<double> cheap_terrain(const Contender& contender) {
  const trace::Result& result = *contender.result;
  return result.cost > 0 ? (result.cost - result.penalty) / result.cost : 1;
}

std::optional<double> coin_ratio(const Contender& contender) {
  const auto coins = static_cast<double>(contender.world->coins());
  return coins > 0 ? static_cast<double>(contender.result->coins) / coins : 0;
}

std::optional<double> path_efficiency(const Contender& contender) {
  return contender.value(Measure::efficiency);
}

Trait rescaled(std::string_view name, std::string_view title, Values values) {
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

std::vector<Trait> traits_of(std::span<const Contender> lineup, Scope scope) {
  Trait coins = rescaled("coin_ratio", "Coin ratio", of_finishers(lineup, coin_ratio));
  if (scope != Scope::coins) {
    coins.note = "no coins";
  }
  return {rescaled("cheap_terrain", "Cheap terrain", of_finishers(lineup, cheap_terrain)), coins,
          rescaled("path_efficiency", "Path efficiency", of_finishers(lineup, path_efficiency))};
}

}  // namespace

std::vector<Contender> contenders_of(const trace::Problem& problem) {
  std::vector<Contender> lineup;
  lineup.reserve(problem.runs.size());
  for (const trace::Run& run : problem.runs) {
    lineup.push_back({&run.result, problem.world.get(), par_of(problem.runs)});
  }
  return lineup;
}

Standings standings_of(std::span<const Contender> lineup) {
  Standings standings;
  for (const Contender& contender : lineup) {
    standings.scope = std::max(standings.scope, scope_of(*contender.world));
  }
  for (const MeasureInfo& column : measures) {
    Values values;
    for (const Contender& contender : lineup) {
      values.push_back(contender.value(column.measure));
    }
    standings.summaries[index_of(column.measure)] = summarise(values);
  }
  for (const AwardRule& rule : award_rules) {
    standings.awards.push_back(judge(rule, lineup, standings.scope));
  }
  standings.merit = standings.scope == Scope::coins ? Measure::score : Measure::cost;
  for (const Contender& contender : lineup) {
    if (const std::optional<double> merit = contender.value(standings.merit)) {
      standings.effort_and_merit.add(static_cast<double>(contender.result->expanded), *merit);
    }
  }
  standings.traits = traits_of(lineup, standings.scope);
  return standings;
}

}  // namespace pathreel::stats
