#include "analysis/stats/json_writer.hpp"
#include "analysis/study/findings.hpp"
#include "analysis/study/study_report.hpp"

namespace pathreel::study {
namespace {

using stats::JsonObject;

template <typename Items, typename Json>
std::string list_of(const Items& items, Json json) {
  std::vector<std::string> list;
  list.reserve(items.size());
  for (const auto& item : items) {
    list.push_back(json(item));
  }
  return stats::json_list(list);
}

std::string rate_json(const stats::Rate& rate) {
  return JsonObject()
      .integer("count", rate.hits)
      .integer("of", rate.trials)
      .number("share", rate.share())
      .interval("interval", rate.interval())
      .str();
}

std::string occurrences_json(const Occurrences& occurrences) {
  return JsonObject()
      .integer("count", occurrences.count)
      .raw("first", list_of(occurrences.first, [](std::uint64_t n) { return std::to_string(n); }))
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
                              .interval("interval", summary.interval)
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
      .interval("ratio_interval", pairs.ratio_interval())
      .number("difference", pairs.difference())
      .interval("difference_interval", pairs.difference_interval())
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
  const std::array ends{std::to_string(cohort.numbers.first), std::to_string(cohort.numbers.last)};
  JsonObject json;
  json.text("name", cohort.origin.name)
      .raw(std::string(cohort.noun()) + "s", stats::json_list(ends))
      .raw("swept", stats::swept_json(cohort.origin.swept))
      .raw("count", std::to_string(cohort.numbers.count()))
      .raw("no_path", occurrences_json(survey.pathless()))
      .raw("adjusted", occurrences_json(survey.adjusted()))
      .raw("entries", list_of(survey.entries(), record_json))
      .raw("comparisons", list_of(all_comparisons(survey), [&](const Comparison& comparison) {
             return comparison_json(survey, comparison);
           }));
  if (finder != nullptr) {
    json.integer("matches", finder->matches())
        .integer("undecided", finder->undecided())
        .raw("examples", list_of(finder->examples(), [&](const Example& example) {
               return example_json(*finder, example);
             }));
  }
  return json.str() + "\n";
}

}  // namespace pathreel::study
