#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "analysis/stats/distribution.hpp"
#include "analysis/stats/measures.hpp"
#include "analysis/stats/pairs.hpp"
#include "trace/trace.hpp"

namespace pathreel::stats {

/// A result and the world that it came from.
struct RatedRun {
  const trace::Result* result = nullptr;
  const trace::World* world = nullptr;
  LineupBest lineup_best;  ///< Of every run on that world.

  [[nodiscard]] std::optional<double> value(Measure measure) const {
    return value_of(measure, *result, lineup_best);
  }
};

std::vector<RatedRun> rated_runs_of(const trace::Problem& problem);

/// Only a run with a path can win, and a tie is shared.
struct Award {
  std::string_view name;
  std::string_view title;
  Measure measure = Measure::expanded;
  std::vector<std::size_t> winners;
};

/// One axis of the radar chart.
struct RadarScores {
  std::string_view name;
  std::string_view title;
  std::string_view note;  ///< Why no run has a share, if none has.
  /// For each run, from 0 for the lineup's lowest to 1 for its highest.
  std::vector<std::optional<double>> shares;
};

/// How a lineup compares: the numbers behind the dashboard and `run`.
struct Standings {
  Scope scope = Scope::any;
  std::array<Summary, measures.size()> summaries;
  std::vector<Award> awards;
  Measure merit = Measure::cost;  ///< The score where there are coins.
  Pairs effort_and_merit;         ///< Expansions as x, for the runs with a path.
  std::vector<RadarScores> radar;
};

Standings standings_of(std::span<const RatedRun> lineup);

}  // namespace pathreel::stats
