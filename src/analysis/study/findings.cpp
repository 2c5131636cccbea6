#include "analysis/study/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "analysis/stats/figure_text.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"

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

std::string count_of(const WorldSet& world_set, std::int64_t count) {
  return phrase(std::string("study.count.") + world_set.noun(), {{"count", count}});
}

std::string pathless_in_words(const StudyTotals& totals) {
  const Occurrences& pathless = totals.pathless();
  std::vector<std::string> named;
  for (std::size_t i = 0; i < std::min(most_named, pathless.first.size()); ++i) {
    named.push_back(std::to_string(pathless.first[i]));
  }
  if (const std::int64_t more = pathless.count - std::ssize(named); more > 0) {
    named.push_back(phrase("study.more", {{"count", more}}));
  }
  const WorldSet& world_set = totals.world_set();
  return phrase("study.no_path",
                {{"count", pathless.count},
                 {"all", count_of(world_set, static_cast<std::int64_t>(world_set.numbers.count()))},
                 {"list", all_of_list(named)}});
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
  const stats::Pairs& pairs = comparison.pairs;
  const auto finding = [&](const std::string& key, const std::string& saving) {
    return phrase(key + (comparison.measure == stats::Measure::expanded ? "_effort" : "_cost"),
                  {{"a", translated_label(totals.entries()[comparison.lower].label)},
                   {"b", translated_label(totals.entries()[comparison.higher].label)},
                   {"nodes", totals.nodes()},
                   {"saving", saving}});
  };
  if (pairs.equal() == pairs.count()) {
    return finding("study.equal", "");
  }
  const std::optional<stats::Interval> interval = pairs.ratio_interval();
  if (!pairs.ratio() || (interval && interval->high >= 1)) {
    return finding("study.unclear", "");
  }
  std::string words = finding("study.less", stats::percent_text(1 - *pairs.ratio()));
  if (interval) {
    const std::string least = stats::percent_text(1 - interval->high);
    const std::string most = stats::percent_text(1 - std::max(0.0, interval->low));
    words +=
        least == most ? "" : " (" + phrase("study.range", {{"least", least}, {"most", most}}) + ")";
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
      sentences.push_back(
          phrase("study.budget", {{"label", translated_label(entry.label)},
                                  {"count", count_of(totals.world_set(), entry.budget_stops)}}));
    }
  }
  return sentences;
}

std::string mean_text(stats::Measure measure, const stats::Summary& summary) {
  const int usual = summary.mean.value_or(0) < 10'000 ? 1 : 0;
  const int decimals = measure == stats::Measure::branching ? 2 : usual;
  std::string mean = stats::measure_text(measure, summary.mean, decimals);
  if (!summary.interval) {
    return mean;
  }
  return mean + " ± " +
         stats::measure_text(measure, summary.interval->high - *summary.mean, decimals);
}

}  // namespace pathreel::study
