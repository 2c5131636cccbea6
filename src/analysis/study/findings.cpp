#include "analysis/study/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "analysis/stats/figure_text.hpp"
#include "base/text.hpp"

namespace pathreel::study {
namespace {

constexpr std::size_t most_named = 5;

void compare(std::vector<PairedComparison>& comparisons, const StudyTotals& totals,
             stats::Measure measure, std::size_t a, std::size_t b) {
  const stats::Pairs pairs = totals.pairs(measure, a, b);
  if (pairs.count() > 0) {
    comparisons.push_back(*pairs.difference() <= 0
                              ? PairedComparison{measure, a, b, pairs}
                              : PairedComparison{measure, b, a, pairs.swapped()});
  }
}

bool always_optimal(const EntryRecord& entry) {
  return entry.optimal.trials > 0 && entry.optimal.hits == entry.optimal.trials;
}

std::size_t yardstick(const std::vector<EntryRecord>& entries) {
  std::vector<std::tuple<bool, bool, double>> claims;
  claims.reserve(entries.size());
  for (const EntryRecord& entry : entries) {
    claims.emplace_back(always_optimal(entry), entry.algorithm == "dijkstra",
                        entry.summary(stats::Measure::expanded).mean.value_or(0));
  }
  return static_cast<std::size_t>(std::max_element(claims.begin(), claims.end()) - claims.begin());
}

std::string pathless_in_words(const StudyTotals& totals) {
  const Occurrences& pathless = totals.pathless();
  std::vector<std::string> named;
  for (std::size_t i = 0; i < std::min(most_named, pathless.first.size()); ++i) {
    named.push_back(std::to_string(pathless.first[i]));
  }
  if (const std::int64_t more = pathless.count - std::ssize(named); more > 0) {
    named.push_back(with_commas(more) + " more");
  }
  const WorldSet& world_set = totals.world_set();
  return fmt::format(
      "No path was found on {} of {}: {}.", with_commas(pathless.count),
      counted(static_cast<std::int64_t>(world_set.numbers.count()), world_set.noun()),
      listing(named, "and"));
}

}  // namespace

std::vector<PairedComparison> all_comparisons(const StudyTotals& totals) {
  std::vector<PairedComparison> comparisons;
  for (const stats::Measure measure : paired_measures) {
    for (std::size_t a = 0; a < totals.entries().size(); ++a) {
      for (std::size_t b = a + 1; b < totals.entries().size(); ++b) {
        compare(comparisons, totals, measure, a, b);
      }
    }
  }
  return comparisons;
}

std::vector<PairedComparison> main_comparisons(const StudyTotals& totals) {
  const std::vector<EntryRecord>& entries = totals.entries();
  const std::size_t base = yardstick(entries);
  std::vector<PairedComparison> comparisons;
  for (const bool optimal : {true, false}) {
    for (std::size_t entry = 0; entry < entries.size(); ++entry) {
      if (entry != base && always_optimal(entries[entry]) == optimal) {
        for (const stats::Measure measure : paired_measures) {
          compare(comparisons, totals, measure, entry, base);
        }
      }
    }
  }
  return comparisons;
}

std::string in_words(const StudyTotals& totals, const PairedComparison& comparison) {
  const std::string& a = totals.entries()[comparison.lower].label;
  const std::string& b = totals.entries()[comparison.higher].label;
  const stats::Pairs& pairs = comparison.pairs;
  const bool effort = comparison.measure == stats::Measure::expanded;
  if (pairs.equal() == pairs.count()) {
    return effort ? fmt::format("{} and {} expand equally many {} every time", a, b, totals.nodes())
                  : fmt::format("{} and {} find equally cheap paths every time", a, b);
  }
  const std::optional<stats::Interval> interval = pairs.ratio_interval();
  if (!pairs.ratio() || (interval && interval->high >= 1)) {
    return fmt::format("{} and {} show no clear difference in {}", a, b,
                       effort ? fmt::format("{} expanded", totals.nodes()) : "cost");
  }
  const std::string saving = stats::percent_text(1 - *pairs.ratio());
  std::string words =
      effort ? fmt::format("{} expands {} fewer {} than {}", a, saving, totals.nodes(), b)
             : fmt::format("{} finds {} cheaper paths than {}", a, saving, b);
  if (interval) {
    const std::string least = stats::percent_text(1 - interval->high);
    const std::string most = stats::percent_text(1 - std::max(0.0, interval->low));
    words += least == most ? "" : fmt::format(" ({} to {})", least, most);
  }
  return words;
}

std::string tally_in_words(const StudyTotals& totals, const PairedComparison& comparison) {
  const stats::Pairs& pairs = comparison.pairs;
  if (pairs.equal() == pairs.count()) {
    return "";
  }
  return fmt::format("lower on {}, higher on {}", counted(pairs.lower(), totals.world_set().noun()),
                     pairs.higher() > 0 ? with_commas(pairs.higher()) : "none");
}

std::vector<std::string> caveats(const StudyTotals& totals) {
  std::vector<std::string> sentences;
  if (totals.pathless().count > 0) {
    sentences.push_back(pathless_in_words(totals));
  }
  for (const EntryRecord& entry : totals.entries()) {
    if (entry.budget_stops > 0) {
      sentences.push_back(fmt::format("{} stopped at its budget on {}.", entry.label,
                                      counted(entry.budget_stops, totals.world_set().noun())));
    }
  }
  return sentences;
}

std::string mean_text(stats::Measure measure, const stats::Summary& summary) {
  const int decimals = summary.mean.value_or(0) < 10'000 ? 1 : 0;
  std::string mean = stats::measure_text(measure, summary.mean, decimals);
  if (!summary.interval) {
    return mean;
  }
  return mean + " ± " +
         stats::measure_text(measure, summary.interval->high - *summary.mean, decimals);
}

}  // namespace pathreel::study
