#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "analysis/stats/figure_text.hpp"
#include "analysis/stats/measure.hpp"
#include "analysis/stats/run_report.hpp"
#include "base/text.hpp"
#include "trace/names.hpp"

namespace pathreel::stats {
namespace {

std::string csv_number(std::optional<double> number) { return number ? json_number(number) : ""; }

std::string swept_field(const Swept& swept, const std::string& key) {
  for (const auto& [name, value] : swept) {
    if (name == key) {
      // A negative number is no formula, and must stay a number.
      return parse_number(value) ? value : csv_text(value);
    }
  }
  return "";
}

}  // namespace

void RunCsv::add_columns(const Swept& swept) {
  for (const auto& [key, value] : swept) {
    if (key != "seed" && std::find(keys_.begin(), keys_.end(), key) == keys_.end()) {
      keys_.push_back(key);
    }
  }
}

std::string RunCsv::header() const {
  std::string line =
      "name,seed,id,algorithm,label,outcome,moves,cost,optimal,expanded,generated,peak_frontier,"
      "coins,score,time_ms,peak_memory,penalty,efficiency";
  for (const std::string& key : keys_) {
    line += "," + csv_text(key);
  }
  return line + "\n";
}

std::string RunCsv::rows(const Origin& origin, std::span<const trace::Run> runs) const {
  const std::string name = csv_text(origin.name);
  const std::string seed = origin.seed ? std::to_string(*origin.seed) : "";
  std::string swept;
  for (const std::string& key : keys_) {
    swept += "," + swept_field(origin.swept, key);
  }
  const Par par = par_of(runs);
  std::string lines;
  for (const trace::Run& run : runs) {
    const trace::Result& result = run.result;
    const auto field = [&](Measure measure) { return csv_number(value_of(measure, result, par)); };
    const std::string time = run.time_ms > 0 ? fmt::format("{:.3f}", run.time_ms) : "";
    fmt::format_to(std::back_inserter(lines),
                   "{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}{}\n", name, seed,
                   csv_text(run.id), csv_text(run.method.algorithm), csv_text(run.label),
                   name_in(trace::outcome_names, result.outcome), field(Measure::moves),
                   field(Measure::cost), result.optimal ? fmt::format("{}", *result.optimal) : "",
                   result.expanded, csv_number(generated_of(result)), field(Measure::peak_frontier),
                   result.coins, field(Measure::score), time, field(Measure::peak_memory),
                   field(Measure::penalty), field(Measure::efficiency), swept);
  }
  return lines;
}

}  // namespace pathreel::stats
