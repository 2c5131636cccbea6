#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "scenario/scenario.hpp"
#include "search/lineup.hpp"
#include "stats/run_report.hpp"

namespace pathreel::study {

/// What numbers the worlds of a cohort.
enum class Unit : std::uint8_t { seed, row };

/// Both ends included.
struct Range {
  std::uint64_t first = 1;
  std::uint64_t last = 100;
  [[nodiscard]] std::uint64_t count() const { return last - first + 1; }
};

/// One lineup and the numbered worlds that it is to search.
struct Cohort {
  stats::Origin origin;
  std::vector<search::Entry> lineup;
  Unit unit = Unit::seed;
  Range numbers;
  /// Safe to call from several threads.
  std::function<trace::World(std::uint64_t number, Notices&)> build;

  /// What `run` would be given for that world alone.
  [[nodiscard]] stats::Origin origin_of(std::uint64_t number) const;
  /// "seed" or "row".
  [[nodiscard]] const char* noun() const { return unit == Unit::seed ? "seed" : "row"; }
};

/// A world for each seed.
Cohort seed_cohort(stats::Origin origin, const scenario::ProblemSpec& problem, Range seeds);

/// One for each value of the scene's swept key, or one in all.
std::vector<Cohort> scene_cohorts(const std::string& name, const scenario::StudySpec& spec);

}  // namespace pathreel::study
