#include "analysis/study/study_report.hpp"

#include <fmt/format.h>
#include "analysis/stats/figure_text.hpp"
#include "analysis/stats/text_table.hpp"
#include "analysis/study/findings.hpp"
#include "analysis/study/study_totals.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"

namespace pathreel::study {
namespace {

using stats::TextTable;
using TextRow = std::vector<TextTable::Field>;

// Beyond this many entries, a line for every pair would bury the point.
constexpr std::size_t most_fully_compared = 4;

TextRow headings(const std::vector<std::string>& texts) {
  TextRow row;
  for (const std::string& text : texts) {
    row.push_back({stats::one_line(text), stats::Tone::strong});
  }
  return row;
}

template <typename Text>
TextTable::Field interval_cell(const std::optional<stats::Interval>& interval, Text text) {
  return {interval ? text(interval->low) + " to " + text(interval->high) : story::no_figure,
          stats::Tone::faint};
}

/// The textbook compares heuristics by these, where there is no terrain to report on.
bool shows_tree_size(const StudyTotals& totals, const stats::MeasureInfo& column) {
  return column.needs == stats::Scope::studies && totals.scope() == stats::Scope::any;
}

void add_measure(TextTable& table, const StudyTotals& totals, const stats::MeasureInfo& column) {
  table.add(headings({std::string(column.heading), "Mean", "95% interval", "Median", "Std dev",
                      "IQR", "Skewness"}));
  const auto text = [&](std::optional<double> value) {
    return stats::measure_text(column.measure, value,
                               column.measure == stats::Measure::branching ? 2 : 1);
  };
  for (const EntryRecord& entry : totals.entries()) {
    const stats::Summary summary = entry.summary(column.measure);
    table.add({{entry.label},
               {text(summary.mean)},
               interval_cell(summary.interval, text),
               {text(summary.median)},
               {text(summary.deviation)},
               {text(summary.iqr)},
               {stats::fixed_text(summary.skewness, 2)}});
  }
  table.add({{""}});
}

TextTable rates_table(const StudyTotals& totals) {
  TextTable table;
  table.add(headings({"Paths", "Found", "95% interval", "Optimal", "95% interval"}));
  for (const EntryRecord& entry : totals.entries()) {
    table.add({{entry.label},
               {stats::percent_text(entry.found.share())},
               interval_cell(entry.found.interval(), stats::percent_text),
               {stats::percent_text(entry.optimal.share())},
               interval_cell(entry.optimal.interval(), stats::percent_text)});
  }
  return table;
}

std::string sentences(const StudyTotals& totals, const std::vector<PairedComparison>& comparisons) {
  std::string text;
  for (const PairedComparison& pair : comparisons) {
    const std::string tally = tally_in_words(totals, pair);
    text += stats::wrapped(in_words(totals, pair) + (tally.empty() ? "" : ": ") + tally + ".");
  }
  for (const std::string& caveat : caveats(totals)) {
    text += stats::wrapped(caveat);
  }
  return text;
}

// A row for each entry and a column for each study.
template <typename Text>
void add_sweep_rows(TextTable& table, std::span<const StudyTotals> studies, std::string_view title,
                    Text text) {
  std::vector<std::string> titles{std::string(title)};
  for (const StudyTotals& totals : studies) {
    titles.push_back(swept_values(totals));
  }
  table.add(headings(titles));
  for (const EntrySeries& series : series_of(studies)) {
    TextRow row{{series.label}};
    for (const EntryRecord* entry : series.records) {
      row.push_back({entry != nullptr ? text(*entry) : story::no_figure});
    }
    table.add(std::move(row));
  }
}

// A column of examples, with its decimal points in line.
template <typename Read>
void add_values(std::vector<TextRow>& rows, FigureType type, stats::Tone tone, Read value) {
  int decimals = 0;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    decimals = std::max(decimals, decimals_for(value(row)));
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row].push_back({value_text(type, value(row), decimals), tone});
  }
}

std::string interval_json(const std::optional<stats::Interval>& interval) {
  return interval ? json_list(std::array{interval->low, interval->high}, json_number) : "null";
}

std::string rate_json(const stats::Rate& rate) {
  return JsonObject()
      .integer("count", rate.hits)
      .integer("of", rate.trials)
      .number("share", rate.share())
      .raw("interval", interval_json(rate.interval()))
      .str();
}

std::string occurrences_json(const Occurrences& occurrences) {
  return JsonObject()
      .integer("count", occurrences.count)
      .raw("first", json_integers(occurrences.first))
      .str();
}

std::string record_json(const EntryRecord& entry) {
  JsonObject json;
  json.text("id", entry.id)
      .text("algorithm", entry.algorithm)
      .text("label", entry.label)
      .raw("found", rate_json(entry.found))
      .raw("optimal", rate_json(entry.optimal))
      .integer("budget_stops", entry.budget_stops);
  for (const stats::MeasureInfo& column : stats::measures) {
    const stats::Summary summary = entry.summary(column.measure);
    json.raw(column.name, stats::summary_json(summary)
                              .raw("interval", interval_json(summary.interval))
                              .number("min", summary.least)
                              .number("max", summary.most)
                              .str());
  }
  return json.str();
}

std::string comparison_json(const StudyTotals& totals, const PairedComparison& comparison) {
  const stats::Pairs& pairs = comparison.pairs;
  return JsonObject()
      .text("figure", stats::info(comparison.measure).name)
      .text("a", totals.entries()[comparison.lower].id)
      .text("b", totals.entries()[comparison.higher].id)
      .integer("count", pairs.count())
      .integer("lower", pairs.lower())
      .integer("equal", pairs.equal())
      .integer("higher", pairs.higher())
      .number("ratio", pairs.ratio())
      .raw("ratio_interval", interval_json(pairs.ratio_interval()))
      .number("difference", pairs.difference())
      .raw("difference_interval", interval_json(pairs.difference_interval()))
      .text("text", in_words(totals, comparison))
      .str();
}

std::string example_json(const Finder& finder, const MatchedWorld& example) {
  JsonObject json;
  json.raw(finder.world_set().noun(), std::to_string(example.number)).number("best", example.merit);
  for (std::size_t i = 0; i < example.figures.size(); ++i) {
    const RunFigure& figure = finder.figures()[i];
    if (figure.type == FigureType::condition && example.figures[i]) {
      json.raw(figure.name, value_text(figure.type, example.figures[i]));
    } else {
      json.number(figure.name, example.figures[i]);
    }
  }
  return json.str();
}

}  // namespace

std::string study_table(const StudyTotals& totals, bool color) {
  const stats::Origin& origin = totals.world_set().origin;
  TextTable table;
  for (const stats::MeasureInfo& column : stats::measures) {
    if (column.needs <= totals.scope() || shows_tree_size(totals, column)) {
      add_measure(table, totals, column);
    }
  }
  const bool few = totals.entries().size() <= most_fully_compared;
  const std::string findings =
      sentences(totals, few ? all_comparisons(totals) : main_comparisons(totals));
  return stats::wrapped(stats::dotted(
             {origin.name, totals.world(), totals.span(), stats::swept_text(origin.swept)})) +
         "\n" + table.str(color) + rates_table(totals).str(color) +
         (findings.empty() ? "" : "\n" + findings);
}

std::string sweep_table(std::span<const StudyTotals> studies, bool color) {
  TextTable table;
  std::vector<stats::Measure> shown(paired_measures.begin(), paired_measures.end());
  for (const stats::MeasureInfo& column : stats::measures) {
    if (shows_tree_size(studies.front(), column)) {
      shown.push_back(column.measure);
    }
  }
  for (const stats::Measure measure : shown) {
    add_sweep_rows(table, studies, stats::info(measure).heading, [&](const EntryRecord& entry) {
      return mean_text(measure, entry.summary(measure));
    });
    table.add({{""}});
  }
  add_sweep_rows(table, studies, "Found",
                 [](const EntryRecord& entry) { return stats::percent_text(entry.found.share()); });
  table.add({{""}});
  add_sweep_rows(table, studies, "Optimal", [](const EntryRecord& entry) {
    return stats::percent_text(entry.optimal.share());
  });
  const StudyTotals& first = studies.front();
  const bool has_means = std::ranges::any_of(
      studies, [](const StudyTotals& totals) { return totals.world_set().numbers.count() > 1; });
  std::string text = stats::wrapped(
      stats::dotted({first.world_set().origin.name, sweep_span(studies), "by " + swept_keys(first),
                     has_means ? "mean ± 95% margin" : ""}));
  text += "\n" + table.str(color);
  for (const StudyTotals& totals : studies) {
    const bool at_an_end = &totals == &first || &totals == &studies.back();
    const std::string findings =
        sentences(totals, at_an_end ? main_comparisons(totals) : std::vector<PairedComparison>());
    if (!findings.empty()) {
      const std::string title = stats::one_line(stats::swept_text(totals.world_set().origin.swept));
      text += "\n" + stats::toned(title, stats::Tone::strong, color) + "\n" + findings;
    }
  }
  return text;
}

std::string matches_in_words(std::span<const Finder> finders) {
  std::int64_t matches = 0;
  std::int64_t worlds = 0;
  for (const Finder& finder : finders) {
    matches += finder.matches();
    worlds += static_cast<std::int64_t>(finder.world_set().numbers.count());
  }
  const std::string noun(finders.size() == 1 ? finders[0].world_set().noun() : "world");
  return phrase("study.matches",
                {{"count", matches}, {"all", phrase("study.count." + noun, {{"count", worlds}})}});
}

std::string examples_table(std::span<const Finder> finders, const Query& query, bool color) {
  const std::vector<MatchedWorld> examples = best_examples(finders, query.top);
  const std::vector<RunFigure>& figures = finders.front().figures();
  std::int64_t undecided = 0;
  std::int64_t matches = 0;
  for (const Finder& finder : finders) {
    undecided += finder.undecided();
    matches += finder.matches();
  }
  std::string text = matches_in_words(finders) + ".";
  if (undecided > 0) {
    text += fmt::format(" On {} an expression has no value, for want of a path or a divisor.",
                        with_commas(undecided));
  }
  if (matches > std::ssize(examples)) {
    text += fmt::format(" The {} {}:", query.best ? "best" : "first", examples.size());
  }
  if (examples.empty()) {
    return stats::wrapped(text, 0);
  }

  std::vector<std::string> titles{""};
  if (query.best) {
    titles.emplace_back("--best");
  }
  for (const RunFigure& figure : figures) {
    titles.push_back(figure.name);
  }
  std::vector<TextRow> rows;
  rows.reserve(examples.size());
  for (const MatchedWorld& example : examples) {
    rows.push_back({{example.title()}});
  }
  if (query.best) {
    add_values(rows, FigureType::number, stats::Tone::good,
               [&](std::size_t row) { return examples[row].merit; });
  }
  for (std::size_t i = 0; i < figures.size(); ++i) {
    add_values(rows, figures[i].type, stats::Tone::plain,
               [&](std::size_t row) { return examples[row].figures[i]; });
  }
  TextTable table;
  table.add(headings(titles));
  for (TextRow& row : rows) {
    table.add(std::move(row));
  }
  return stats::wrapped(text, 0) + "\n" + table.str(color);
}

std::string study_json(const StudyTotals& totals, const Finder* finder) {
  const WorldSet& world_set = totals.world_set();
  const std::array ends{world_set.numbers.first, world_set.numbers.last};
  JsonObject json;
  json.text("name", world_set.origin.name)
      .raw(std::string(world_set.noun()) + "s", json_integers(ends))
      .raw("swept", stats::swept_json(world_set.origin.swept))
      .raw("count", std::to_string(world_set.numbers.count()))
      .raw("no_path", occurrences_json(totals.pathless()))
      .raw("adjusted", occurrences_json(totals.adjusted()))
      .raw("entries", json_list(totals.entries(), record_json))
      .raw("comparisons",
           json_list(all_comparisons(totals), [&](const PairedComparison& comparison) {
             return comparison_json(totals, comparison);
           }));
  if (finder != nullptr) {
    json.integer("matches", finder->matches())
        .integer("undecided", finder->undecided())
        .raw("examples", json_list(finder->examples(), [&](const MatchedWorld& example) {
               return example_json(*finder, example);
             }));
  }
  return json.str() + "\n";
}

}  // namespace pathreel::study
