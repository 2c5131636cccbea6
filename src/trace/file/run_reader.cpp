#include "trace/file/run_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "trace/file/completion.hpp"
#include "trace/file/decimal.hpp"
#include "trace/file/fault.hpp"
#include "trace/names.hpp"

namespace pathreel::trace::file {
namespace {

constexpr std::size_t max_pseudocode_lines = 255;
constexpr Cost max_weight = 1'000'000 * unit_cost;
constexpr std::int64_t max_tally_depth = 1'000'000'000;

bool needs_parent(EventKind kind) {
  using enum EventKind;
  return kind == scan || kind == sight || kind == blocked || kind == plan || kind == repair ||
         kind == move || kind == guard || kind == discard;
}

/// Reads all but the sample's node.
Sample read_sample(const Field& sample, std::int64_t step_before) {
  Sample read;
  read.step = sample["step"].integer(step_before + 1, max_count);
  read.generated = sample["generated"].count();
  read.frontier = sample["frontier"].count();
  read.iteration = sample["iteration"].count();
  read.bound = sample["bound"].cost();
  read.g = sample["g"].signed_cost();
  read.h = sample["h"].cost();
  for (const Field& tally : sample["tallies"].items()) {
    const std::vector<Field> parts = tally.items();
    if (parts.size() != 3) {
      tally.refuse("lists of depth, f and count");
    }
    read.tallies.push_back({static_cast<int>(parts[0].count(max_tally_depth)),
                            static_cast<int>(parts[1].count(max_tally_depth)), parts[2].count()});
  }
  return read;
}

/// Replaces each figure of `result` that the record states.
void read_totals(const Field& totals, Result& result) {
  if (totals["outcome"]) {
    result.outcome = totals["outcome"].choice<Outcome>(outcome_names);
  }
  for (const auto& [key, count] : {std::pair{"moves", &result.moves},
                                   {"coins", &result.coins},
                                   {"expanded", &result.expanded},
                                   {"generated", &result.generated},
                                   {"peak_frontier", &result.peak_frontier},
                                   {"peak_memory", &result.peak_memory},
                                   {"plans", &result.plans}}) {
    *count = totals[key] ? totals[key].count() : *count;
  }
  result.cost = totals["cost"] ? totals["cost"].number() : result.cost;
  result.penalty = totals["penalty"] ? totals["penalty"].number() : result.penalty;
  if (totals["best_cost"]) {
    result.best_cost = totals["best_cost"].number();
  }
  if (totals["optimal"]) {
    result.optimal = totals["optimal"].flag();
    result.best_cost =
        *result.optimal && !result.best_cost ? result.cost : totals["best_cost"].number();
  }
}

}  // namespace

Method read_method(const Field& run) {
  Method method;
  method.algorithm = run["algorithm"].text();
  method.rule = run["rule"].text();
  method.frontier = run["frontier"].choice<FrontierKind>(frontier_names);
  for (const Field& key : run["order"].items()) {
    method.order.push_back(key.choice<SortKey>(sort_key_names));
  }
  if (method.order.size() > sort_key_names.size()) {
    run["order"].refuse("each key once");
  }
  method.heuristic = run["heuristic"].text();
  method.weight = run["weight"] ? run["weight"].cost() : unit_cost;
  if (method.weight > max_weight) {
    run["weight"].refuse("a number from 0 to 1,000,000");
  }
  for (const Field& move : run["neighbour_order"].items()) {
    method.neighbour_order.push_back(move.text());
  }
  method.heuristic_scale = run["heuristic_scale"] ? run["heuristic_scale"].cost() : unit_cost;
  method.coin_factor = run["coin_factor"] ? run["coin_factor"].cost() : unit_cost;
  method.counts_moves = run["counts_moves"].flag();
  method.two_sided = run["two_sided"].flag();
  method.from_goal = run["from_goal"].flag();
  method.any_angle = run["any_angle"].flag();
  method.prune = run["prune"].choice<Prune>(prune_names);
  if (run["limit"]) {
    method.limit = run["limit"].count();
  }
  method.width = run["width"].count();
  method.recursive = run["recursive"].flag();
  method.in_passes = run["in_passes"].flag();
  for (const Field& estimate : run["estimates"].items()) {
    method.estimates.push_back(estimate.cost());
  }
  for (const Field& line : run["pseudocode"].items()) {
    method.pseudocode.push_back(line.text());
  }
  if (method.pseudocode.size() > max_pseudocode_lines) {
    run["pseudocode"].refuse(fmt::format("at most {} lines", max_pseudocode_lines));
  }
  return method;
}

RunReader::RunReader(const World& world, Run head, bool sealed)
    : world_(&world),
      run_(std::move(head)),
      nodes_(world.records().node_reader(world, run_)),
      sealed_(sealed) {
  run_.has_terrain = world.traits().has_terrain;
  const std::size_t estimates = run_.method.estimates.size();
  if (estimates > 0 && estimates != world.node_count(run_)) {
    throw Fault(
        fmt::format("'estimates' needs a number for each {}; give them all, or leave it out",
                    world.node_noun()));
  }
}

void RunReader::reach(Stage stage) {
  if (stage < stage_ || stage_ == Stage::result) {
    throw Fault(
        R"(this comes after the end of its run; give events, then the path, and begin another run with {"run": "NAME"})");
  }
  stage_ = stage;
}

void RunReader::add_event(StatedEvent stated) {
  reach(Stage::events);
  nodes_->accept(stated);
  const Event& event = stated.event;
  check_event(event);
  steps_ += event.kind == EventKind::expand ? 1 : 0;
  if (event.side == Side::backward && !sealed_) {
    run_.method.two_sided = true;
  }
  run_.events.push_back(event);
}

void RunReader::add_event(EventKind kind, const Field& record) {
  Event event{.kind = kind, .side = record["side"].choice<Side>(side_names)};
  event.line = static_cast<std::uint8_t>(record["line"].count(255));
  event.parent = read_node(record["from"]);
  event.node = read_node(record[name_in(event_names, kind)]);
  event.g = world_->traits().negative_costs ? record["g"].signed_cost() : record["g"].cost();
  event.h = record["h"].cost();
  add_event({event, record["from"].present(), record["g"].present(), record["h"].present(),
             record["line"].present()});
}

Node RunReader::read_node(const Field& field) { return field ? nodes_->read(field) : no_node; }

void RunReader::check_event(const Event& event) const {
  const std::string_view name = name_in(event_names, event.kind);
  if (event.node == no_node && event.kind != EventKind::iteration &&
      event.kind != EventKind::pass) {
    throw Fault(fmt::format("'{}' cannot be null; give a {}", name, world_->node_noun()));
  }
  if (event.parent == no_node && needs_parent(event.kind)) {
    throw Fault(fmt::format("'from' is missing; give the {} that this '{}' starts on",
                            world_->node_noun(), name));
  }
  if (event.line > run_.method.pseudocode.size()) {
    throw Fault(
        fmt::format("the run's pseudocode has no line {}; leave 'line' out, or give 'pseudocode' "
                    "in the 'run' record",
                    event.line));
  }
  if (event.g > max_cost && event.g != infinite_cost) {
    throw Fault("this event's g is over the limit; give smaller costs");
  }
}

void RunReader::add_sample(const Field& sample) {
  reach(Stage::samples);
  Sample read = read_sample(sample, run_.samples.empty() ? steps_ - 1 : run_.samples.back().step);
  read.node = read_node(sample["node"]);
  run_.samples.push_back(std::move(read));
}

void RunReader::add_late_steps(const Field& steps) {
  reach(Stage::samples);
  std::vector<std::int64_t>& late = run_.late_steps;
  for (const Field& step : steps.items()) {
    const bool may_be_late = sealed_ && late.size() < run_.events.size() &&
                             run_.events[run_.full_events() - 1].kind != EventKind::expand;
    if (!may_be_late) {
      throw Fault("'late' counts events that are not late; leave it out");
    }
    late.push_back(step.integer(late.empty() ? steps_ : late.back(), max_count));
  }
}

void RunReader::add_distances(const Field& distances) {
  reach(Stage::path);
  for (const Field& distance : distances.items()) {
    run_.result.distances.push_back(distance ? distance.signed_cost() : infinite_cost);
  }
}

Node RunReader::required_node(const Field& field) {
  if (!field) {
    field.refuse(fmt::format("a {}", world_->node_noun()));
  }
  return nodes_->read(field);
}

void RunReader::read_findings(const Field& result) {
  const std::size_t distances = run_.result.distances.size();
  if (distances > 0 && distances != world_->node_count(run_)) {
    throw Fault(
        fmt::format("'distances' needs a number for each {}; give them all, or leave it out",
                    world_->node_noun()));
  }
  for (const Field& node : result["cycle"].items()) {
    run_.result.cycle.push_back(required_node(node));
  }
  const Field faults = result["heuristic_check"];
  if (!faults) {
    return;
  }
  HeuristicCheck& check = run_.result.heuristic_check.emplace();
  if (const Field over = faults["overestimate"]) {
    check.overestimate = {required_node(over["node"]), over["h"].cost(), over["true_cost"].cost()};
  }
  if (const Field edge = faults["inconsistency"]) {
    check.inconsistency = {required_node(edge["from"]), required_node(edge["to"]),
                           edge["h_from"].cost(), edge["h_to"].cost(), edge["cost"].cost()};
  }
}

void RunReader::add_path(const Field& record) {
  reach(Stage::path);
  for (const Field& item : record["path"].items()) {
    run_.result.path.push_back(nodes_->read_path_item(item));
  }
  if (record["cost"]) {
    path_cost_ = record["cost"].number();
  }
}

void RunReader::derive_result() {
  if (sealed_) {
    return;
  }
  complete_events(run_);
  Result& result = run_.result;
  count_nodes(run_, result);
  world_->price_path(result, run_.method.any_angle);
  if (!result.path.empty() || nodes_->empty_path_solves()) {
    result.outcome = Outcome::found;
    result.cost = path_cost_.value_or(result.cost);
  }
}

void RunReader::add_result(const Field& result) {
  reach(Stage::result);
  derive_result();
  read_totals(result, run_.result);
  read_findings(result);
  const std::int64_t steps = run_.samples.empty() ? steps_ : run_.samples.back().step;
  if (run_.result.expanded != steps) {
    throw Fault(fmt::format(
        "'expanded' is {} but the run has {}; count each 'expand', or leave the total out",
        with_commas(run_.result.expanded), counted(steps, "step")));
  }
  if (run_.result.found() && world_->traits().is_map && run_.result.path.empty()) {
    throw Fault("the outcome is 'found' but there is no path; give the 'path' before the result");
  }
}

Run RunReader::finish(bool may_stop) {
  const bool stopped = stage_ < Stage::path;
  if (stopped && (sealed_ || !may_stop)) {
    throw Fault(
        R"(the run stops without a path; end it with {"path": [...]}, or {"path": null} if there is none)");
  }
  if (stage_ != Stage::result) {
    const Value none = Value::map();
    add_result({&none, "result"});
  }
  run_.result.outcome = stopped ? Outcome::stopped : run_.result.outcome;
  return std::move(run_);
}

}  // namespace pathreel::trace::file
