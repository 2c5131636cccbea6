#include "analysis/stats/run_report.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <iterator>
#include "analysis/stats/dashboard.hpp"
#include "analysis/stats/figure_text.hpp"
#include "analysis/stats/measures.hpp"
#include "analysis/stats/run_findings.hpp"
#include "analysis/stats/standings.hpp"
#include "analysis/stats/text_table.hpp"
#include "base/text.hpp"
#include "base/value.hpp"
#include "language/phrase.hpp"
#include "trace/names.hpp"
#include "worlds/kinds.hpp"
#include "worlds/world_exports.hpp"

namespace pathreel::stats {
namespace {

using Cells = std::vector<TextTable::Field>;

std::string origin_heading(const Origin& origin, const trace::World& world) {
  const bool seeded = !world.traits().generator.empty() ||
                      std::any_of(origin.swept.begin(), origin.swept.end(),
                                  [](const auto& pair) { return pair.first == "seed"; });
  return dotted({origin.name, world.summary(),
                 seeded && origin.seed ? fmt::format("seed {}", *origin.seed) : "",
                 swept_text(origin.swept)});
}

TextTable::Field verdict_cell(const trace::Result& result) {
  if (!result.found()) {
    return {std::string(trace::words_for(result.outcome).table_cell),
            result.outcome == trace::Outcome::complete ? Tone::good : Tone::bad};
  }
  if (result.optimal.value_or(false)) {
    return {"optimal", Tone::good};
  }
  if (!result.optimal || result.best_cost.value_or(0) <= 0) {
    return {"found"};
  }
  return {"+" + percent_text(result.cost / *result.best_cost - 1), Tone::warning};
}

Cells row_cells(const story::TableRow& row, Tone tone) {
  Cells cells{{row.label, tone}};
  for (const story::TableCell& cell : row.cells) {
    cells.push_back({cell.text, cell.best ? Tone::good : tone});
  }
  return cells;
}

TextTable comparison(const story::Table& data, std::span<const trace::Run> runs) {
  TextTable table;
  // A heading of two words takes two lines, which keeps its column narrow.
  Cells above{{""}};
  Cells headings{{""}};
  for (const story::TableColumn& column : data.columns) {
    const std::vector<std::string_view> parts = split_words(column.heading);
    above.push_back({parts.size() > 1 ? std::string(parts.front()) : "", Tone::strong});
    headings.push_back({std::string(parts.back()), Tone::strong});
  }
  above.push_back({""});
  headings.push_back({"Result", Tone::strong});
  table.add(std::move(above));
  table.add(std::move(headings));
  for (std::size_t entry = 0; entry < runs.size(); ++entry) {
    Cells cells = row_cells(data.rows[entry], Tone::plain);
    cells.push_back(verdict_cell(runs[entry].result));
    table.add(std::move(cells));
  }
  if (!data.summary.empty()) {
    table.add_rule();
    for (const story::TableRow& row : data.summary) {
      table.add(row_cells(row, Tone::faint));
    }
  }
  return table;
}

std::string badge_lines(const story::DashboardData& data) {
  constexpr std::size_t title_width = 24;
  std::string lines;
  for (const story::Badge& badge : data.badges) {
    std::vector<std::string> labels;
    labels.reserve(badge.winners.size());
    for (const std::size_t winner : badge.winners) {
      labels.push_back(data.table.rows[winner].label);
    }
    lines += wrapped(fmt::format("{:<{}}{}", badge.title, title_width,
                                 labels.empty() ? story::no_figure : listing(labels, "and")),
                     title_width);
  }
  if (!data.scatter.note.empty()) {
    lines += fmt::format("{:<{}}{}\n", data.scatter.title, title_width, data.scatter.note);
  }
  return lines;
}

std::string entry_json(const trace::Problem& problem, std::size_t entry,
                       const Standings& standings) {
  const trace::Run& run = problem.runs[entry];
  const trace::Result& result = run.result;
  const auto value = [&](Measure measure) {
    return value_of(measure, result, best_of_lineup(problem.runs));
  };
  JsonObject radar;
  for (const RadarScores& axis : standings.radar) {
    radar.number(axis.name, axis.shares[entry]);
  }
  JsonObject json;
  json.text("id", run.id)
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
      .number("branching", value(Measure::branching))
      .raw("radar", radar.str())
      .raw("path", worlds::kind_of(*problem.world).exports.path_json(*problem.world, result.path));
  add_findings(*problem.world, result, json);
  return json.str();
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

std::string swept_text(const Swept& swept) {
  std::string text;
  for (const auto& [key, value] : swept) {
    if (key != "seed") {
      text = dotted({text, translated_key(key) + " " + translated_setting(value)});
    }
  }
  return text;
}

std::string run_table(const Origin& origin, const trace::Problem& problem, bool color) {
  std::vector<std::string> labels;
  labels.reserve(problem.runs.size());
  for (const trace::Run& run : problem.runs) {
    labels.push_back(run.label);
  }
  const story::DashboardData data = dashboard(rated_runs_of(problem), labels);
  std::string text = wrapped(origin_heading(origin, *problem.world));
  text += "\n" + comparison(data.table, problem.runs).str(color);
  if (const std::string findings = findings_text(problem); !findings.empty()) {
    text += "\n" + findings;
  }
  return data.badges.empty() ? text : text + "\n" + badge_lines(data);
}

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

std::string swept_json(const Swept& swept, JsonSpacing spacing) {
  JsonObject json(spacing);
  for (const auto& [key, text] : swept) {
    if (key != "seed") {
      json.raw(key, to_json(Value::plain(text)));
    }
  }
  return json.str();
}

std::string run_json(const Origin& origin, const trace::Problem& problem) {
  const Standings standings = standings_of(rated_runs_of(problem));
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
  const LineupBest lineup_best = best_of_lineup(runs);
  std::string lines;
  for (const trace::Run& run : runs) {
    const trace::Result& result = run.result;
    const auto field = [&](Measure measure) {
      return csv_number(value_of(measure, result, lineup_best));
    };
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
