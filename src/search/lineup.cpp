#include "search/lineup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "search/foreign_runs.hpp"
#include "search/trace_entry.hpp"
#include "trace/names.hpp"
#include "worlds/world_search.hpp"

namespace pathreel::search {
namespace {

bool is_chosen(const Options& options, std::string_view name, std::string_view choice) {
  return options.given(name) && options.text(name) == choice;
}

/// Reads `prune`, and sets aside the options that it or `recursive` leaves without meaning.
void choose_pruning(const Options& options, Settings& settings) {
  if (options.given("prune")) {
    settings.prune = options.choice<Prune>("prune");
  }
  if (options.given("recursive")) {
    settings.recursive = options.flag("recursive");
  }
  if (settings.prune != Prune::reached) {
    settings.budget = default_tree_budget;
    settings.reopen = false;
    settings.records_discards = false;
  }
  settings.mark_on_pop &= settings.prune == Prune::reached && !settings.recursive;
}

/// The value of an option whose default depends on the world; null to leave it out.
std::optional<Value> value_in_force(std::string_view name, const SearchSetup& setup) {
  const Settings& settings = setup.settings;
  const auto limit = [](std::int64_t most) {
    return most == no_limit ? Value() : Value::integer(most);
  };
  if (name == "order") {
    Value order = Value::list();
    for (const std::string& move : settings.order) {
      order.items.push_back(Value::string(move));
    }
    return order.items.size() == 1 ? order.items.front() : order;
  }
  if (name == "heuristic" && settings.estimates.empty()) {
    return Value::string(settings.heuristic);
  }
  if (name == "prune") {
    const bool fixed = setup.algorithm.deepening && settings.prune == Prune::reached;
    return fixed ? Value()
                 : Value::string(std::string(name_in(trace::prune_names, settings.prune)));
  }
  if (name == "recursive") {
    return Value::flag(settings.recursive);
  }
  if (name == "budget" || name == "record") {
    return limit(name == "budget" ? settings.budget : settings.record);
  }
  return std::nullopt;
}

void check_entry(const SearchSetup& setup, const trace::World& world, Errors& errors,
                 Notices& notices) {
  const worlds::WorldSearch& kind = worlds::kind_of(world).search;
  const Options& options = setup.entry.options;
  if (const std::string_view only = setup.algorithm.only_for;
      !only.empty() && only != world.kind()) {
    setup.refuse(errors, fmt::format("searches only {}s; for a {} use astar or idastar", only,
                                     world.kind()));
    return;
  }
  if (!setup.settings.has_goal && setup.algorithm.needs_goal) {
    return setup.refuse(errors, "needs a goal; name one, or use bfs, dfs or dijkstra");
  }
  if (!setup.settings.has_goal && options.given("heuristic") &&
      setup.settings.heuristic != "zero") {
    return setup.refuse(errors, "has no goal to aim at; name one, or leave heuristic out",
                        "heuristic");
  }
  if (const std::vector<std::string> names = row_names(kind.heuristics);
      std::ranges::count(names, setup.settings.heuristic) == 0) {
    errors.add(
        options.where("heuristic"),
        fmt::format("{} is not a heuristic for {}s; set heuristic to {}",
                    setup.settings.heuristic == "table" ? "a table" : setup.settings.heuristic,
                    world.kind(), listing(names)));
  }
  if (options.given("order")) {
    kind.check_order(options.value("order"), errors);
  }
  kind.check(world, setup, errors, notices);
}

}  // namespace

Value default_lineup(const worlds::WorldKind& kind) { return kind.search.default_lineup(); }

SearchSetup set_up(const Entry& entry, const trace::World& world) {
  const Options& options = entry.options;
  const Algorithm& algorithm = algorithm_of(entry);
  Settings settings = worlds::kind_of(world).search.base_settings(world, entry, algorithm);
  settings.test_on_push = is_chosen(options, "goal_test", "push") && settings.has_goal;
  settings.mark_on_pop = is_chosen(options, "mark", "pop");
  settings.reopen = options.given("reopen") && options.flag("reopen");
  if (options.given("ties")) {
    settings.ties = options.choice<Ties>("ties");
  }
  if (options.given("heuristic")) {
    settings.heuristic = options.value("heuristic").is_map() ? "table" : options.text("heuristic");
  }
  choose_pruning(options, settings);
  if (options.given("limit")) {
    settings.limit = options.integer("limit");
  }
  if (options.takes("width")) {
    settings.width = options.integer("width");
  }
  if (options.given("weight")) {
    settings.weight = std::llround(options.number("weight") * 1e9);
  }
  if (options.given("greed")) {
    settings.coin_factor = unit_cost - std::llround(options.number("greed") * 0.0095e9);
  }
  if (options.given("budget")) {
    settings.budget = options.integer("budget");
  }
  if (options.given("record")) {
    settings.record = options.integer("record");
  }
  return {entry, algorithm, std::move(settings)};
}

void check_lineup(std::span<const Entry> lineup, const trace::World& world, Notices& notices) {
  Errors errors;
  for (const Entry& entry : lineup) {
    if (!entry.is_trace()) {
      check_entry(set_up(entry, world), world, errors, notices);
    } else if (const auto fault = claimed_path_fault(run_of_trace_entry(entry, world), world)) {
      // A trace need not hold its world, and then this is the only sign of another one.
      notices.warn(fmt::format(
          "the path in {} is illegal: {}; if the world has changed, record the trace again",
          in_quotes(entry.options.text("trace")), *fault));
    }
  }
  errors.throw_if_any();
}

std::optional<Entry> entry_for(const Value& item, const trace::World& world) {
  Errors errors;
  std::vector<Entry> lineup = read_lineup(item, {}, errors);
  if (Notices unheard; errors.empty()) {
    check_entry(set_up(lineup.front(), world), world, errors, unheard);
  }
  return errors.empty() ? std::optional(std::move(lineup.front())) : std::nullopt;
}

Value resolved(const Entry& entry, const trace::World& world) {
  Value mapping = Value::map();
  mapping.set(entry.is_trace() ? "trace" : "use",
              Value::string(entry.is_trace() ? entry.options.text("trace") : entry.algorithm));
  mapping.set("id", Value::string(entry.id));
  mapping.set("label", Value::string(entry.label));
  if (entry.is_trace()) {
    return mapping;
  }
  const SearchSetup setup = set_up(entry, world);
  for (const OptionSpec& spec : algorithm_of(entry).options) {
    Value value = value_in_force(spec.name, setup).value_or(entry.options.value(spec.name));
    if (!value.is_null()) {
      mapping.set(spec.name, std::move(value));
    }
  }
  return mapping;
}

void describe_moves(const Entry& entry, const trace::World& world, trace::Method& method) {
  if (entry.is_trace()) {
    return;
  }
  const SearchSetup setup = set_up(entry, world);
  method.neighbour_order = setup.settings.order;
  worlds::kind_of(world).search.describe_costs(world, setup, method);
}

std::uint64_t memory_needed(std::span<const Entry> lineup, const trace::World& world) {
  return worlds::kind_of(world).search.memory_needed(world, lineup.size());
}

std::vector<trace::Run> run_lineup(std::span<const Entry> lineup, const trace::World& world,
                                   const RunSettings& settings) {
  std::vector<SearchSetup> setups;
  setups.reserve(lineup.size());
  std::vector<trace::Run> recorded;
  for (const Entry& entry : lineup) {
    if (entry.is_trace()) {
      recorded.push_back(run_of_trace_entry(entry, world));
      continue;
    }
    SearchSetup& setup = setups.emplace_back(set_up(entry, world));
    if (settings.stored && !entry.options.given("record")) {
      setup.settings.record = no_limit;
    }
  }
  std::vector<trace::Run> runs;
  if (!setups.empty()) {
    runs = worlds::kind_of(world).search.run(world, setups, settings);
  }
  for (trace::Run& run : runs) {
    run.has_terrain = world.traits().has_terrain;
  }
  judge_runs(recorded, world);
  auto next = recorded.begin();
  for (std::ptrdiff_t index = 0; index < std::ssize(lineup); ++index) {
    if (lineup[index].is_trace()) {
      runs.insert(runs.begin() + index, std::move(*next++));
    }
  }
  for (std::size_t index = 0; settings.record && index < runs.size(); ++index) {
    describe_moves(lineup[index], world, runs[index].method);
  }
  return runs;
}

}  // namespace pathreel::search
