#include "analysis/study/findings.hpp"
#include "analysis/study/study_report.hpp"
#include "base/json.hpp"

namespace pathreel::study {
namespace {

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

std::string comparison_json(const Survey& survey, const Comparison& comparison) {
  const stats::Pairs& pairs = comparison.pairs;
  return JsonObject()
      .text("figure", stats::info(comparison.measure).name)
      .text("a", survey.entries()[comparison.lower].id)
      .text("b", survey.entries()[comparison.higher].id)
      .integer("count", pairs.count())
      .integer("lower", pairs.lower())
      .integer("equal", pairs.equal())
      .integer("higher", pairs.higher())
      .number("ratio", pairs.ratio())
      .raw("ratio_interval", interval_json(pairs.ratio_interval()))
      .number("difference", pairs.difference())
      .raw("difference_interval", interval_json(pairs.difference_interval()))
      .text("text", in_words(survey, comparison))
      .str();
}

std::string example_json(const Finder& finder, const Example& example) {
  JsonObject json;
  json.raw(finder.cohort().noun(), std::to_string(example.number)).number("best", example.merit);
  for (std::size_t i = 0; i < example.figures.size(); ++i) {
    const Figure& figure = finder.figures()[i];
    if (figure.type == Type::condition && example.figures[i]) {
      json.raw(figure.name, value_text(figure.type, example.figures[i]));
    } else {
      json.number(figure.name, example.figures[i]);
    }
  }
  return json.str();
}

}  // namespace

std::string survey_json(const Survey& survey, const Finder* finder) {
  const Cohort& cohort = survey.cohort();
  const std::array ends{cohort.numbers.first, cohort.numbers.last};
  JsonObject json;
  json.text("name", cohort.origin.name)
      .raw(std::string(cohort.noun()) + "s", json_integers(ends))
      .raw("swept", stats::swept_json(cohort.origin.swept))
      .raw("count", std::to_string(cohort.numbers.count()))
      .raw("no_path", occurrences_json(survey.pathless()))
      .raw("adjusted", occurrences_json(survey.adjusted()))
      .raw("entries", json_list(survey.entries(), record_json))
      .raw("comparisons", json_list(all_comparisons(survey), [&](const Comparison& comparison) {
             return comparison_json(survey, comparison);
           }));
  if (finder != nullptr) {
    json.integer("matches", finder->matches())
        .integer("undecided", finder->undecided())
        .raw("examples", json_list(finder->examples(), [&](const Example& example) {
               return example_json(*finder, example);
             }));
  }
  return json.str() + "\n";
}

}  // namespace pathreel::study
