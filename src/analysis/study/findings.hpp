#pragma once

#include <string>
#include <vector>

#include "analysis/study/study_totals.hpp"

namespace pathreel::study {

/// Two entries on the same worlds. `lower` has the lower mean, and is x in `pairs`.
struct PairedComparison {
  stats::Measure measure = stats::Measure::expanded;
  std::size_t lower = 0;
  std::size_t higher = 0;
  stats::Pairs pairs;
};

/// Every two entries that share a world, for each paired measure in turn.
std::vector<PairedComparison> all_comparisons(const StudyTotals& totals);

/// Each entry against one yardstick: of those that were always optimal, or else of all, Dijkstra
/// or the one that expands most. Entries that were always optimal come first.
std::vector<PairedComparison> main_comparisons(const StudyTotals& totals);

/// "A* expands 12% fewer cells than Dijkstra (11% to 13%)", without a full stop. It claims a
/// difference only where the 95% interval leaves no doubt of its direction.
std::string in_words(const StudyTotals& totals, const PairedComparison& comparison);

/// "lower on 998 seeds, higher on 2"; empty if they never differ.
std::string tally_in_words(const StudyTotals& totals, const PairedComparison& comparison);

/// Sentences on worlds without a path and on searches that stopped at their budget.
std::vector<std::string> caveats(const StudyTotals& totals);

/// "318.2 ± 0.6": the mean, and half its 95% interval.
std::string mean_text(stats::Measure measure, const stats::Summary& summary);

}  // namespace pathreel::study
