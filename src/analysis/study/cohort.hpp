#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/stats/run_report.hpp"
#include "base/error.hpp"
#include "scenario/scenario.hpp"
#include "search/lineup.hpp"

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
  std::function<trace::SharedWorld(std::uint64_t number, Notices&)> build;

  /// What `run` would be given for that world alone.
  [[nodiscard]] stats::Origin origin_of(std::uint64_t number) const;
  /// "seed 17", with the swept values if there are any.
  [[nodiscard]] std::string title_of(std::uint64_t number) const;
  /// "seed" or "row".
  [[nodiscard]] const char* noun() const { return unit == Unit::seed ? "seed" : "row"; }
};

/// Every row of the problem's Moving AI `.scen` file. None if it has no such file, or if it picks
/// a row or ends of its own.
std::optional<Cohort> scen_cohort(const stats::Origin& origin,
                                  const scenario::ProblemSpec& problem);

/// One for each value of the study's swept key, or one in all: of rows if there are any, and
/// otherwise of seeds.
std::vector<Cohort> cohorts_of(const stats::Origin& origin, const scenario::StudySpec& spec);

/// Warns if the seeds make no difference, as on a drawn map.
void check_variety(const Cohort& cohort, Notices& notices);

}  // namespace pathreel::study
