#include <fmt/core.h>

#include "analysis/stats/run_report.hpp"
#include "analysis/stats/standings.hpp"
#include "base/value.hpp"
#include "trace/names.hpp"
#include "worlds/kinds.hpp"
#include "worlds/world_exports.hpp"

namespace pathreel::stats {
namespace {

std::string entry_json(const trace::Problem& problem, std::size_t entry,
                       const Standings& standings) {
  const trace::Run& run = problem.runs[entry];
  const trace::Result& result = run.result;
  const auto value = [&](Measure measure) {
    return value_of(measure, result, par_of(problem.runs));
  };
  JsonObject radar;
  for (const Trait& trait : standings.traits) {
    radar.number(trait.name, trait.shares[entry]);
  }
  return JsonObject()
      .text("id", run.id)
      .text("algorithm", run.method.algorithm)
      .text("label", run.label)
      .text("outcome", name_in(trace::outcome_names, result.outcome))
      .number("moves", value(Measure::moves))
      .number("cost", value(Measure::cost))
      .flag("optimal", result.optimal)
      .integer("expanded", result.expanded)
      .number("generated", generated_of(result))
      .number("peak_frontier", value(Measure::peak_frontier))
      .integer("coins", result.coins)
      .number("score", value(Measure::score))
      .raw("time_ms", run.time_ms > 0 ? fmt::format("{:.3f}", run.time_ms) : "null")
      .number("peak_memory", value(Measure::peak_memory))
      .number("penalty", value(Measure::penalty))
      .number("efficiency", value(Measure::efficiency))
      .raw("radar", radar.str())
      .raw("path", worlds::kind_of(*problem.world).exports.path_json(*problem.world, result.path))
      .str();
}

std::string badges_json(const trace::Problem& problem, const Standings& standings) {
  JsonObject badges;
  for (const Award& award : standings.awards) {
    badges.raw(award.name, json_list(award.winners, [&](std::size_t winner) {
                 return json_string(problem.runs[winner].id);
               }));
  }
  return badges.str();
}

std::string fit_json(const Standings& standings) {
  const std::optional<story::FitLine> line = standings.effort_and_merit.line();
  return JsonObject()
      .text("x", info(Measure::expanded).name)
      .text("y", info(standings.merit).name)
      .number("r", standings.effort_and_merit.correlation())
      .number("slope", line ? std::optional(line->slope) : std::nullopt)
      .number("intercept", line ? std::optional(line->intercept) : std::nullopt)
      .str();
}

}  // namespace

JsonObject summary_json(const Summary& summary) {
  JsonObject json;
  json.integer("count", summary.count)
      .number("mean", summary.mean)
      .number("median", summary.median)
      .number("sd", summary.deviation)
      .number("iqr", summary.iqr)
      .number("skewness", summary.skewness);
  return json;
}

std::string swept_json(const Swept& swept) {
  JsonObject json;
  for (const auto& [key, text] : swept) {
    if (key != "seed") {
      Value value = Value::string(text);
      value.is_string = false;
      json.raw(key, to_json(value));
    }
  }
  return json.str();
}

std::string run_json(const Origin& origin, const trace::Problem& problem) {
  const Standings standings = standings_of(contenders_of(problem));
  JsonList runs;
  for (std::size_t entry = 0; entry < problem.runs.size(); ++entry) {
    runs.raw(entry_json(problem, entry, standings));
  }
  JsonObject summary;
  for (const MeasureInfo& column : measures) {
    summary.raw(column.name, summary_json(standings.summaries[index_of(column.measure)]).str());
  }
  JsonObject json;
  json.text("name", origin.name)
      .raw("seed", origin.seed ? std::to_string(*origin.seed) : "null")
      .raw("swept", swept_json(origin.swept));
  worlds::kind_of(*problem.world).exports.add_ends(*problem.world, json);
  json.raw("runs", runs.str())
      .raw("summary", summary.str())
      .raw("badges", badges_json(problem, standings))
      .raw("fit", fit_json(standings));
  return json.str() + "\n";
}

}  // namespace pathreel::stats
