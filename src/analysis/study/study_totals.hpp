#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>
#include "analysis/stats/distribution.hpp"
#include "analysis/stats/pairs.hpp"
#include "analysis/study/world_set.hpp"

namespace pathreel::study {

/// How many worlds had something, and the first of them.
struct Occurrences {
  static constexpr std::size_t most_kept = 100;
  std::int64_t count = 0;
  std::vector<std::uint64_t> first;

  void add(std::uint64_t number);
};

/// One entry over all worlds. A measure of the path covers the worlds where it found one.
struct EntryRecord {
  std::string id;
  std::string algorithm;
  std::string label;
  stats::Rate found;
  stats::Rate optimal;  ///< Of the paths whose optimum is known.
  std::int64_t budget_stops = 0;
  std::array<stats::Distribution, stats::measures.size()> values;
  stats::Distribution excess_cost;  ///< As a share of the optimum, where that is known and not 0.

  [[nodiscard]] stats::Summary summary(stats::Measure measure) const {
    return values[stats::index_of(measure)].summary();
  }
};

/// The measures on which entries are compared world by world.
inline constexpr std::array paired_measures{stats::Measure::expanded, stats::Measure::cost};

/// What the trials of one world set add up to. The world set must outlive it.
class StudyTotals {
 public:
  explicit StudyTotals(const WorldSet& world_set);
  void add(const Trial& trial);

  [[nodiscard]] const WorldSet& world_set() const { return *world_set_; }
  [[nodiscard]] const std::vector<EntryRecord>& entries() const { return entries_; }
  /// Entry `a` as x and `b` as y, on the worlds where both have the figure. A search that stopped
  /// at its budget has none, as it would have gone on.
  [[nodiscard]] stats::Pairs pairs(stats::Measure measure, std::size_t a, std::size_t b) const;

  /// Worlds on which no entry found a path.
  [[nodiscard]] const Occurrences& pathless() const { return pathless_; }
  /// Worlds that were changed as they were made, as when walls are opened.
  [[nodiscard]] const Occurrences& adjusted() const { return adjusted_; }
  [[nodiscard]] stats::Scope scope() const { return scope_; }
  /// "cells" or "boards".
  [[nodiscard]] std::string nodes() const { return node_noun_ + "s"; }
  [[nodiscard]] const std::string& credit() const { return credit_; }
  /// "20 × 20 city".
  [[nodiscard]] const std::string& world() const { return world_; }
  /// "seeds 1 to 1000".
  [[nodiscard]] std::string span() const;
  /// What was done to the first adjusted world.
  [[nodiscard]] const std::string& first_adjustment() const { return first_adjustment_; }
  /// The first few notices about searches that do not suit the worlds.
  [[nodiscard]] const std::vector<std::string>& doubts() const { return doubts_; }

 private:
  void add_pairs(const Trial& trial, const stats::LineupBest& lineup_best);

  const WorldSet* world_set_;
  std::vector<EntryRecord> entries_;
  /// For each a < b, at a × entries + b.
  std::vector<std::array<stats::Pairs, paired_measures.size()>> pairs_;
  Occurrences pathless_;
  Occurrences adjusted_;
  std::string first_adjustment_;
  std::vector<std::string> doubts_;
  stats::Scope scope_ = stats::Scope::any;
  std::string node_noun_;
  std::string credit_;
  std::string world_;
};

/// Adds one notice for all adjusted worlds, and those about searches that do not suit them.
void add_notices(std::span<const StudyTotals> studies, Notices& notices);

/// Runs the world set's trials and adds them up. `watch` sees each of them too.
StudyTotals add_up_trials(const WorldSet& world_set, int threads,
                          const std::function<void(const Trial&)>& watch = {});

/// One entry over the studies of a sweep, known by its id.
struct EntrySeries {
  std::string id;
  std::string label;                        ///< Holds no value that the sweep changes.
  std::vector<const EntryRecord*> records;  ///< For each study; null where it did not run.
};

std::vector<EntrySeries> series_of(std::span<const StudyTotals> studies);

/// "grid.size", or several keys.
std::string swept_keys(const StudyTotals& totals);
/// "40", or several values.
std::string swept_values(const StudyTotals& totals);

/// The worlds of a whole sweep: "seeds 1 to 100 each", "one run each" or "830 rows in all".
std::string sweep_span(std::span<const StudyTotals> studies);

}  // namespace pathreel::study
