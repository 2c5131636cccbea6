#include <fmt/core.h>

#include "analysis/stats/json_writer.hpp"
#include "analysis/stats/run_report.hpp"
#include "analysis/stats/standings.hpp"
#include "base/value.hpp"
#include "trace/names.hpp"
#include "worlds/grid/grid.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::stats {
namespace {

// A cell as [x, y], or a tile as its number.
template <typename Nodes>
std::string nodes_json(const worlds::Grid* grid, const Nodes& nodes) {
  std::vector<std::string> items;
  items.reserve(nodes.size());
  for (const trace::Node node : nodes) {
    items.push_back(grid == nullptr
                        ? std::to_string(node)
                        : fmt::format("[{}, {}]", grid->point(node).x, grid->point(node).y));
  }
  return json_list(items);
}

std::string board_json(const trace::Board& board, std::size_t width) {
  std::vector<std::string> rows;
  for (std::size_t first = 0; first < board.size(); first += width) {
    rows.push_back(nodes_json(nullptr, std::span(board).subspan(first, width)));
  }
  return json_list(rows);
}

void add_ends(JsonObject& json, const trace::World& world) {
  if (const auto* puzzle = worlds::as_puzzle(world)) {
    json.raw("start", board_json(puzzle->start, puzzle->width))
        .raw("goal", board_json(puzzle->goal, puzzle->width))
        .integer("width", puzzle->width)
        .integer("height", puzzle->height);
    return;
  }
  const auto& grid = worlds::grid_of(world);
  const Point start = grid.point(grid.start);
  const Point goal = grid.point(grid.goals.back());
  json.raw("start", fmt::format("[{}, {}]", start.x, start.y))
      .raw("goal", fmt::format("[{}, {}]", goal.x, goal.y));
  if (grid.goals.size() > 1) {
    json.raw("goals", nodes_json(&grid, grid.goals));
  }
  json.integer("width", grid.width).integer("height", grid.height);
}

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
      .raw("optimal", result.optimal ? fmt::format("{}", *result.optimal) : "null")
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
      .raw("path", nodes_json(worlds::as_grid(*problem.world), result.path))
      .str();
}

std::string badges_json(const trace::Problem& problem, const Standings& standings) {
  JsonObject badges;
  for (const Award& award : standings.awards) {
    std::vector<std::string> ids;
    ids.reserve(award.winners.size());
    for (const std::size_t winner : award.winners) {
      ids.push_back(json_string(problem.runs[winner].id));
    }
    badges.raw(award.name, json_list(ids));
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
  std::vector<std::string> runs;
  for (std::size_t entry = 0; entry < problem.runs.size(); ++entry) {
    runs.push_back(entry_json(problem, entry, standings));
  }
  JsonObject summary;
  for (const MeasureInfo& column : measures) {
    summary.raw(column.name, summary_json(standings.summaries[index_of(column.measure)]).str());
  }
  JsonObject json;
  json.text("name", origin.name)
      .raw("seed", origin.seed ? std::to_string(*origin.seed) : "null")
      .raw("swept", swept_json(origin.swept));
  add_ends(json, *problem.world);
  json.raw("runs", json_list(runs))
      .raw("summary", summary.str())
      .raw("badges", badges_json(problem, standings))
      .raw("fit", fit_json(standings));
  return json.str() + "\n";
}

}  // namespace pathreel::stats
