#pragma once

#include <span>
#include <string>

#include "analysis/study/finder.hpp"
#include "analysis/study/study_totals.hpp"

/// What `study` prints. Every report ends in a newline, and those for a terminal fit its width.
namespace pathreel::study {

/// Every statistic of every entry, then the findings in words.
std::string study_table(const StudyTotals& totals, bool color);

/// The means of several studies side by side, one for each combination of a sweep.
std::string sweep_table(std::span<const StudyTotals> studies, bool color);

/// How many worlds match, and the best of them with the figures that the query names.
std::string examples_table(std::span<const Finder> finders, const Query& query, bool color);

/// One line. With a `finder` it holds the examples too.
std::string study_json(const StudyTotals& totals, const Finder* finder);

/// "37 of 1,000 seeds match".
std::string matches_in_words(std::span<const Finder> finders);

}  // namespace pathreel::study
