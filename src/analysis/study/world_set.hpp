#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>
#include "analysis/stats/measures.hpp"
#include "analysis/stats/run_report.hpp"
#include "base/error.hpp"
#include "scenario/scenario.hpp"
#include "search/lineup.hpp"

namespace pathreel::study {

/// Whether worlds are numbered by their seed or by their row in a file.
enum class Numbering : std::uint8_t { seed, row };

/// Both ends included.
struct NumberRange {
  std::uint64_t first = 1;
  std::uint64_t last = 100;
  [[nodiscard]] std::uint64_t count() const { return last - first + 1; }
};

/// One lineup and the numbered worlds that it is to search.
struct WorldSet {
  stats::Origin origin;
  std::vector<search::Entry> lineup;
  Numbering numbering = Numbering::seed;
  NumberRange numbers;
  /// Safe to call from several threads.
  std::function<trace::SharedWorld(std::uint64_t number, Notices&)> build;
  std::string row_key{};  ///< The scenario's key that picks a row, if they are rows.

  /// What `run` would be given for that world alone.
  [[nodiscard]] stats::Origin origin_of(std::uint64_t number) const;
  /// "seed 17", with the swept values if there are any.
  [[nodiscard]] std::string title_of(std::uint64_t number) const;
  /// "seed" or "row".
  [[nodiscard]] const char* noun() const { return numbering == Numbering::seed ? "seed" : "row"; }
};

/// One for each value of the study's swept key, or one in all: of rows if there are any, and
/// otherwise of seeds.
std::vector<WorldSet> world_sets_of(const stats::Origin& origin, const scenario::StudySpec& spec);

/// Warns if the seeds make no difference, as on a drawn map.
void check_variety(const WorldSet& world_set, Notices& notices);

/// The lineup's results on one world.
struct Trial {
  std::uint64_t number = 0;
  std::vector<trace::Run> runs;  ///< Without events or paths.
  stats::Scope scope = stats::Scope::any;
  std::string node_noun;
  std::string credit;
  std::string world;       ///< In a few words; only the world set's first trial has it.
  Notices build_notices;   ///< What was said as the world was made.
  Notices lineup_notices;  ///< What was said of searches that do not suit the world.
};

/// Searches every world on up to `threads` threads, and hands the trials over in order on the
/// calling thread. Only a bounded number are held at once. A fault names the world that it is in.
void run_trials(const WorldSet& world_set, int threads,
                const std::function<void(const Trial&)>& take);

}  // namespace pathreel::study
