#include "trace/file/run_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "trace/file/event_line.hpp"
#include "trace/file/line_writer.hpp"
#include "trace/names.hpp"

namespace pathreel::trace::file {
namespace {

std::string cost_json(Cost cost) {
  if (cost == infinite_cost) {
    return json_string(exact_text(cost));
  }
  // A sum that happens to be the number for "unknown" is still a cost here.
  return cost == unknown_cost ? "-0.000000001" : exact_text(cost);
}

/// A long list takes several records with the same key.
template <class Item, class ToJson>
void write_in_parts(std::string_view key, const std::vector<Item>& items, const ToJson& to_json,
                    LineWriter& lines) {
  for (std::span<const Item> rest = items; !rest.empty();) {
    const auto part = rest.first(std::min(rest.size(), nodes_a_line));
    lines.write_record(key, compact_list(part, to_json));
    rest = rest.subspan(part.size());
  }
}

std::string check_json(const HeuristicCheck& check, const NodeWriter& nodes) {
  JsonObject faults = compact_object();
  if (const auto& over = check.overestimate) {
    JsonObject fault = compact_object();
    fault.raw("node", nodes.json(over->node));
    fault.raw("h", cost_json(over->h)).raw("true_cost", cost_json(over->true_cost));
    faults.raw("overestimate", fault.str());
  }
  if (const auto& edge = check.inconsistency) {
    JsonObject fault = compact_object();
    fault.raw("from", nodes.json(edge->from)).raw("to", nodes.json(edge->to));
    fault.raw("h_from", cost_json(edge->h_from)).raw("h_to", cost_json(edge->h_to));
    faults.raw("inconsistency", fault.raw("cost", cost_json(edge->cost)).str());
  }
  return faults.str();
}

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
  add_text(head, "prune", method.tree_search() ? name_in(prune_names, method.prune) : "");
  if (method.limit) {
    head.integer("limit", *method.limit);
  }
  if (method.width > 0) {
    head.integer("width", method.width);
  }
  add_flag(head, "recursive", method.recursive);
  add_flag(head, "in_passes", method.in_passes);
  if (!method.estimates.empty()) {
    head.raw("estimates", compact_list(method.estimates, cost_json));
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

std::string totals_json(const Result& result, const NodeWriter& nodes) {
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
  if (!result.cycle.empty()) {
    totals.raw("cycle", nodes_json(nodes, result.cycle));
  }
  if (result.heuristic_check) {
    totals.raw("heuristic_check", check_json(*result.heuristic_check, nodes));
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
  } else if (cost != unknown_cost) {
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
  write_in_parts(
      "late", run.late_steps, [](std::int64_t step) { return std::to_string(step); }, lines);
  write_in_parts(
      "path", run.result.path, [&](Node node) { return nodes.json(node); }, lines);
  write_in_parts("distances", run.result.distances, cost_json, lines);
  lines.write_record("result", totals_json(run.result, nodes));
}

}  // namespace pathreel::trace::file
