#include "analysis/study/study_plots.hpp"

#include <algorithm>
#include <numeric>

#include "analysis/stats/figure_text.hpp"
#include "analysis/study/findings.hpp"
#include "analysis/study/plotted_measure.hpp"
#include "analysis/study/study_totals.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"

namespace pathreel::study {
namespace {

story::BoxPlot spread_of(const StudyTotals& totals, const PlottedMeasure& measure) {
  story::BoxPlot spread{measure.title(), {}, measure.if_empty({&totals, 1})};
  for (const EntryRecord& entry : totals.entries()) {
    spread.boxes.push_back(measure.box(entry));
  }
  return spread;
}

story::ChartData box_plots(const StudyTotals& totals, std::span<const PlottedMeasure> measures) {
  story::ChartData data;
  story::StudyData charts;
  charts.rates.columns = {{phrase("study.found"), 1}, {phrase("study.optimal"), 0}};
  for (const EntryRecord& entry : totals.entries()) {
    data.entries.push_back(translated_label(entry.label));
    charts.rates.rows.push_back({data.entries.back(),
                                 {{stats::percent_text(entry.found.share())},
                                  {stats::percent_text(entry.optimal.share())}}});
  }
  for (const PlottedMeasure& measure : measures) {
    charts.spreads.push_back(spread_of(totals, measure));
  }
  charts.findings = caveats(totals);
  for (const PairedComparison& comparison : main_comparisons(totals)) {
    charts.findings.push_back(in_words(totals, comparison) + ".");
  }
  data.subtitle = stats::dotted({translated(totals.world(), "world."), totals.span(),
                                 stats::swept_text(totals.world_set().origin.swept)});
  data.charts = std::move(charts);
  return data;
}

// Files, generators and the rows of a file have nothing between them, unlike sizes such as 30x20.
bool is_a_scale(std::span<const StudyTotals> studies) {
  const std::string key = swept_keys(studies.front());
  return !key.ends_with(".row") && std::ranges::all_of(studies, [&](const StudyTotals& totals) {
    return key.ends_with(".size") || parse_number(swept_values(totals));
  });
}

// Swept numbers are placed to scale; other values are spaced evenly, in the order given.
std::vector<double> stop_places(std::span<const StudyTotals> studies) {
  const bool to_scale = is_a_scale(studies);
  std::vector<double> places;
  for (const StudyTotals& totals : studies) {
    const std::optional<double> number = parse_number(swept_values(totals));
    if (!to_scale || !number || std::find(places.begin(), places.end(), *number) != places.end()) {
      places.resize(studies.size());
      std::iota(places.begin(), places.end(), 0.0);
      break;
    }
    places.push_back(*number);
  }
  return places;
}

std::vector<std::optional<story::Estimate>> curve_of(const PlottedMeasure& measure,
                                                     const EntrySeries& series,
                                                     const std::vector<std::size_t>& order) {
  std::vector<std::optional<story::Estimate>> curve;
  for (const std::size_t stop : order) {
    const EntryRecord* entry = series.records[stop];
    const auto box = entry != nullptr ? measure.box(*entry) : std::nullopt;
    curve.push_back(box ? std::optional(box->estimate) : std::nullopt);
  }
  return curve;
}

// Each caveat takes one sentence for the whole sweep, so that both always fit.
std::vector<std::string> sweep_caveats(std::span<const StudyTotals> studies) {
  std::int64_t worlds = 0;
  std::int64_t pathless = 0;
  std::int64_t stops = 0;
  for (const StudyTotals& totals : studies) {
    worlds += static_cast<std::int64_t>(totals.world_set().numbers.count());
    pathless += totals.pathless().count;
    for (const EntryRecord& entry : totals.entries()) {
      stops += entry.budget_stops;
    }
  }
  std::vector<std::string> sentences;
  if (pathless > 0) {
    const StudyTotals& worst = *std::max_element(studies.begin(), studies.end(),
                                                 [](const StudyTotals& a, const StudyTotals& b) {
                                                   return a.pathless().count < b.pathless().count;
                                                 });
    sentences.push_back(
        phrase("study.no_path_in_sweep", {{"count", pathless},
                                          {"all", phrase("study.count.world", {{"count", worlds}})},
                                          {"most", worst.pathless().count},
                                          {"value", translated_setting(swept_values(worst))}}));
  }
  if (stops > 0) {
    sentences.push_back(phrase("study.budget_in_sweep", {{"count", stops}}));
  }
  return sentences;
}

/// The pairs of a study for two entries, found by their ids. Empty if it lacks one.
std::optional<stats::Pairs> pairs_of(const StudyTotals& totals, stats::Measure measure,
                                     const std::string& a, const std::string& b) {
  const std::vector<EntryRecord>& entries = totals.entries();
  const auto index = [&](const std::string& id) {
    return static_cast<std::size_t>(std::ranges::find(entries, id, &EntryRecord::id) -
                                    entries.begin());
  };
  if (std::max(index(a), index(b)) == entries.size()) {
    return std::nullopt;
  }
  return totals.pairs(measure, index(a), index(b));
}

// One sentence for each main comparison, which holds for the whole sweep.
void add_sweep_comparisons(std::vector<std::string>& findings, std::span<const StudyTotals> studies,
                           const StudyTotals& last) {
  for (const PairedComparison& comparison : main_comparisons(last)) {
    const EntryRecord& a = last.entries()[comparison.lower];
    const EntryRecord& b = last.entries()[comparison.higher];
    std::vector<double> savings;
    std::size_t ties = 0;
    for (const StudyTotals& totals : studies) {
      const std::optional<stats::Pairs> pairs = pairs_of(totals, comparison.measure, a.id, b.id);
      if (!pairs || pairs->count() == 0) {
        continue;
      }
      const std::optional<stats::Interval> interval = pairs->ratio_interval();
      if (pairs->equal() == pairs->count()) {
        ++ties;
      } else if (pairs->ratio() && (interval ? interval->high : *pairs->ratio()) < 1) {
        savings.push_back(1 - *pairs->ratio());
      }
    }
    if (savings.empty()) {
      findings.push_back(phrase(ties == studies.size() ? "study.at_every_value" : "study.at_value",
                                {{"value", translated_setting(swept_values(last))},
                                 {"finding", in_words(last, comparison)}}));
      continue;
    }
    const std::string least = stats::percent_text(std::ranges::min(savings));
    const std::string most = stats::percent_text(std::ranges::max(savings));
    const std::string finding = phrase(
        comparison.measure == stats::Measure::expanded ? "study.less_effort" : "study.less_cost",
        {{"a", translated_label(a.label)},
         {"b", translated_label(b.label)},
         {"nodes", last.nodes()},
         {"saving",
          least == most ? least : phrase("study.range", {{"least", least}, {"most", most}})}});
    findings.push_back(
        phrase(savings.size() == studies.size() ? "study.at_every_value" : "study.at_some_values",
               {{"count", savings.size()}, {"all", studies.size()}, {"finding", finding}}));
  }
}

story::ChartData growth_plots(std::span<const StudyTotals> studies,
                              std::span<const PlottedMeasure> measures) {
  const std::vector<double> places = stop_places(studies);
  std::vector<std::size_t> order(studies.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(),
            [&](std::size_t a, std::size_t b) { return places[a] < places[b]; });

  story::GrowthData charts{translated_key(swept_keys(studies.front()))};
  if (constexpr std::string_view of_entry = "algorithms."; charts.key.starts_with(of_entry)) {
    charts.key.erase(0, of_entry.size());
  }
  std::replace_if(
      charts.key.begin(), charts.key.end(), [](char c) { return c == '.' || c == '_'; }, ' ');
  for (const std::size_t stop : order) {
    charts.stops.push_back({translated_setting(swept_values(studies[stop])), places[stop]});
  }
  const std::vector<EntrySeries> lineup = series_of(studies);
  for (const PlottedMeasure& measure : measures) {
    charts.plots.push_back({measure.title(), {}, measure.if_empty(studies)});
    for (const EntrySeries& series : lineup) {
      charts.plots.back().curves.push_back(curve_of(measure, series, order));
    }
  }
  const StudyTotals& last = studies[order.back()];
  charts.findings = sweep_caveats(studies);
  charts.joined = is_a_scale(studies);
  add_sweep_comparisons(charts.findings, studies, last);

  story::ChartData data;
  for (const EntrySeries& series : lineup) {
    data.entries.push_back(translated_label(series.label));
  }
  const bool one_world = std::ranges::all_of(
      studies, [&](const StudyTotals& totals) { return totals.world() == last.world(); });
  data.subtitle =
      stats::dotted({phrase("study.by", {{"key", charts.key}}),
                     one_world ? translated(last.world(), "world.") : "", sweep_span(studies)});
  data.charts = std::move(charts);
  return data;
}

}  // namespace

story::ChartData study_plots(std::span<const StudyTotals> studies,
                             const std::vector<std::string>& measures, Notices& notices) {
  const std::vector<PlottedMeasure> plotted = plotted_measures(studies, measures);
  for (const PlottedMeasure& measure : plotted) {
    measure.warn_of_gaps(studies, notices);
  }
  story::ChartData plots =
      studies.size() == 1 ? box_plots(studies.front(), plotted) : growth_plots(studies, plotted);
  plots.credit = studies.front().credit();
  return plots;
}

}  // namespace pathreel::study
