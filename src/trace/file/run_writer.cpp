#include "trace/file/run_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "trace/file/event_line.hpp"
#include "trace/file/line_writer.hpp"
#include "trace/names.hpp"

namespace pathreel::trace::file {
namespace {

std::string head_json(const Run& run) {
  const Method& method = run.method;
  const auto unless_one = [](Cost factor) { return factor == unit_cost ? unknown_cost : factor; };
  const auto key_json = [](SortKey key) { return json_string(name_in(sort_key_names, key)); };
  JsonObject head = compact_object();
  head.text("id", run.id).text("label", run.label);
  add_text(head, "algorithm", method.algorithm);
  add_text(head, "rule", method.rule);
  head.text("frontier", name_in(frontier_names, method.frontier));
  head.raw("order", compact_list(method.order, key_json));
  add_text(head, "heuristic", method.heuristic);
  add_cost(head, "weight", unless_one(method.weight));
  add_flag(head, "counts_moves", method.counts_moves);
  add_flag(head, "two_sided", method.two_sided);
  add_flag(head, "from_goal", method.from_goal);
  add_flag(head, "any_angle", method.any_angle);
  add_cost(head, "heuristic_scale", unless_one(method.heuristic_scale));
  add_cost(head, "coin_factor", unless_one(method.coin_factor));
  if (!method.neighbour_order.empty()) {
    head.raw("neighbour_order", compact_list(method.neighbour_order, json_string));
  }
  head.raw("pseudocode", compact_list(method.pseudocode, json_string));
  return head.integer("events", std::ssize(run.events)).str();
}

std::string sample_json(const Sample& sample, const NodeWriter& nodes) {
  JsonObject object = compact_object();
  object.integer("step", sample.step)
      .integer("generated", sample.generated)
      .integer("frontier", sample.frontier)
      .integer("iteration", sample.iteration);
  add_cost(object, "bound", sample.bound);
  if (sample.node != no_node) {
    object.raw("node", nodes.json(sample.node));
  }
  add_cost(object, "g", sample.g);
  add_cost(object, "h", sample.h);
  if (!sample.tallies.empty()) {
    object.raw("tallies", compact_list(sample.tallies, [](const Tally& tally) {
                 return fmt::format("[{},{},{}]", tally.depth, tally.f, tally.count);
               }));
  }
  return object.str();
}

std::string totals_json(const Result& result) {
  // The fewest digits that read back as the same double.
  const auto shortest = [](double number) { return fmt::format("{}", number); };
  JsonObject totals = compact_object();
  totals.text("outcome", name_in(outcome_names, result.outcome))
      .integer("moves", result.moves)
      .raw("cost", shortest(result.cost))
      .raw("penalty", shortest(result.penalty))
      .integer("coins", result.coins)
      .integer("expanded", result.expanded)
      .integer("generated", result.generated)
      .integer("peak_frontier", result.peak_frontier)
      .integer("peak_memory", result.peak_memory)
      .integer("plans", result.plans);
  if (result.optimal) {
    totals.flag("optimal", *result.optimal);
  }
  if (result.best_cost) {
    totals.raw("best_cost", shortest(*result.best_cost));
  }
  return totals.str();
}

}  // namespace

void add_text(JsonObject& object, std::string_view key, std::string_view text) {
  if (!text.empty()) {
    object.text(key, text);
  }
}

void add_flag(JsonObject& object, std::string_view key, bool flag) {
  if (flag) {
    object.flag(key, true);
  }
}

void add_cost(JsonObject& object, std::string_view key, Cost cost) {
  if (cost == infinite_cost) {
    object.text(key, exact_text(cost));
  } else if (cost >= 0) {
    object.raw(key, exact_text(cost));
  }
}

std::string nodes_json(const NodeWriter& writer, std::span<const Node> nodes) {
  return compact_list(nodes, [&](Node node) { return writer.json(node); });
}

void write_run(const Run& run, const NodeWriter& nodes, LineWriter& lines) {
  lines.write_record("run", head_json(run));
  EventWriter events(nodes, lines);
  nodes.write_events(run, events, lines);
  for (const Sample& sample : run.samples) {
    lines.write_record("sample", sample_json(sample, nodes));
  }
  for (std::span<const Node> rest = run.result.path; !rest.empty();) {
    const auto part = rest.first(std::min(rest.size(), nodes_a_line));
    lines.write_record("path", nodes_json(nodes, part));
    rest = rest.subspan(part.size());
  }
  lines.write_record("result", totals_json(run.result));
}

}  // namespace pathreel::trace::file
