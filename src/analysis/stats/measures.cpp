#include "analysis/stats/measures.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "trace/branching.hpp"

namespace pathreel::stats {
namespace {

std::optional<double> if_pushes_known(const trace::Result& result, std::int64_t count) {
  if (result.peak_frontier == 0 && result.expanded > 0) {
    return std::nullopt;
  }
  return static_cast<double>(count);
}

std::optional<double> efficiency_of(const trace::Result& result, const LineupBest& lineup_best) {
  if (result.expanded == 0) {
    return std::nullopt;
  }
  // A search that jumps can expand fewer nodes than the path has.
  const double thrift =
      std::min(1.0, (lineup_best.length + 1) / static_cast<double>(result.expanded));
  if (lineup_best.cost <= 0) {
    // Costs of 0 or less have no ratio.
    return same(result.cost, lineup_best.cost) ? thrift : 0;
  }
  return thrift * lineup_best.cost / result.cost;
}

std::optional<double> path_value(Measure measure, const trace::Result& result,
                                 const LineupBest& lineup_best) {
  switch (measure) {
    case Measure::moves:
      return static_cast<double>(result.moves);
    case Measure::cost:
      return result.cost;
    case Measure::penalty:
      return result.penalty;
    case Measure::coins:
      return static_cast<double>(result.coins);
    case Measure::score:
      return result.score();
    default:
      return efficiency_of(result, lineup_best);
  }
}

}  // namespace

LineupBest best_of_lineup(std::span<const trace::Run> lineup) {
  LineupBest lineup_best{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
  for (const trace::Run& run : lineup) {
    if (run.result.found()) {
      const double length = run.has_terrain ? run.result.cost - run.result.penalty
                                            : static_cast<double>(run.result.moves);
      lineup_best.length = std::min(lineup_best.length, length);
      lineup_best.cost = std::min(lineup_best.cost, run.result.cost);
    }
  }
  return lineup_best;
}

std::optional<double> value_of(Measure measure, const trace::Result& result,
                               const LineupBest& lineup_best) {
  switch (measure) {
    case Measure::expanded:
      return static_cast<double>(result.expanded);
    case Measure::generated:
      return generated_of(result);
    case Measure::branching:
      return trace::effective_branching(result);
    case Measure::peak_frontier:
      return if_pushes_known(result, result.peak_frontier);
    case Measure::peak_memory:
      return if_pushes_known(result, result.peak_memory);
    default:
      return result.found() ? path_value(measure, result, lineup_best) : std::nullopt;
  }
}

std::optional<double> generated_of(const trace::Result& result) {
  return if_pushes_known(result, result.generated);
}

bool same(double a, double b) {
  return std::abs(a - b) <= 1e-12 * std::max({1.0, std::abs(a), std::abs(b)});
}

Scope scope_of(const trace::World& world) {
  if (!world.traits().has_terrain) {
    return Scope::any;
  }
  return world.coins() > 0 ? Scope::coins : Scope::terrain;
}

}  // namespace pathreel::stats
