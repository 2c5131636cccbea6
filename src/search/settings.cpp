#include "search/settings.hpp"

#include <cmath>

#include "search/algorithm.hpp"
#include "search/lineup.hpp"
#include "worlds/grid/search/grid_space.hpp"

namespace pathreel::search {
namespace {

bool is_chosen(const Options& options, std::string_view name, std::string_view choice) {
  return options.given(name) && options.text(name) == choice;
}

Heuristic heuristic_for(const Entry& entry, const Algorithm& algorithm, const worlds::Grid* grid) {
  if (entry.options.given("heuristic")) {
    const std::string& name = entry.options.text("heuristic");
    for (std::size_t index = 0; index < heuristics.size(); ++index) {
      if (heuristics[index].name == name) {
        return static_cast<Heuristic>(index);
      }
    }
  }
  if (grid == nullptr) {
    return Heuristic::manhattan;
  }
  return algorithm.any_angle ? Heuristic::euclidean : natural_heuristic(*grid);
}

std::int64_t budget_for(const Entry& entry, const Algorithm& algorithm, bool puzzle) {
  if (entry.options.given("budget")) {
    return entry.options.integer("budget");
  }
  if (algorithm.deepening && puzzle) {
    return default_deep_puzzle_budget;
  }
  return algorithm.deepening || puzzle ? default_budget : no_limit;
}

}  // namespace

Heuristic natural_heuristic(const worlds::Grid& grid) {
  if (grid.diagonal == worlds::Diagonal::never) {
    return Heuristic::manhattan;
  }
  return grid.diagonal_cost == unit_cost ? Heuristic::chebyshev : Heuristic::octile;
}

Settings settings_for(const Entry& entry, const trace::World& world) {
  const Options& options = entry.options;
  const Algorithm& algorithm = algorithm_of(entry);
  const auto* grid = worlds::as_grid(world);
  Settings settings;
  settings.order = grid != nullptr ? grid_order : puzzle_order;
  if (options.given("order")) {
    Errors reported_already;
    settings.order = read_order(options.value("order"), reported_already);
  }
  settings.test_on_push = is_chosen(options, "goal_test", "push");
  settings.mark_on_pop = is_chosen(options, "mark", "pop");
  settings.reopen = options.given("reopen") && options.flag("reopen");
  if (options.given("ties") && !is_chosen(options, "ties", "low-h")) {
    settings.ties = is_chosen(options, "ties", "fifo") ? Ties::fifo : Ties::lifo;
  }
  settings.heuristic = heuristic_for(entry, algorithm, grid);
  if (options.given("weight")) {
    settings.weight = std::llround(options.number("weight") * 1e9);
  }
  if (options.given("greed")) {
    settings.coin_factor = unit_cost - std::llround(options.number("greed") * 0.0095e9);
  }
  settings.budget = budget_for(entry, algorithm, grid == nullptr);
  if (options.given("record")) {
    settings.record = options.integer("record");
  } else if (algorithm.deepening || grid == nullptr) {
    settings.record = default_record;
  }
  return settings;
}

void describe_moves(const Entry& entry, const trace::World& world, trace::Method& method) {
  const Settings settings = settings_for(entry, world);
  const auto* grid = worlds::as_grid(world);
  const bool diagonals = grid != nullptr && grid->diagonal != worlds::Diagonal::never;
  method.neighbour_order.clear();
  const Value order = order_value(settings.order, diagonals);
  for (const Value& move : order.items) {
    method.neighbour_order.push_back(move.text);
  }
  if (grid != nullptr && grid->coins() > 0) {
    method.coin_factor = settings.coin_factor;
  }
  if (grid != nullptr && entry.options.takes("heuristic") &&
      settings.heuristic != Heuristic::zero) {
    method.heuristic_scale = heuristic_scale(*grid, settings);
  }
}

Value resolved(const Entry& entry, const trace::World& world) {
  const Settings settings = settings_for(entry, world);
  const auto* grid = worlds::as_grid(world);
  Value mapping = Value::map();
  mapping.set("use", Value::string(entry.algorithm));
  mapping.set("id", Value::string(entry.id));
  mapping.set("label", Value::string(entry.label));
  for (const OptionSpec& spec : algorithm_of(entry).options) {
    if (spec.name == "order") {
      const bool diagonals = grid != nullptr && grid->diagonal != worlds::Diagonal::never;
      mapping.set(spec.name, order_value(settings.order, diagonals));
    } else if (spec.name == "heuristic") {
      mapping.set(spec.name, Value::string(std::string(info(settings.heuristic).name)));
    } else if (spec.name == "budget" || spec.name == "record") {
      const std::int64_t limit = spec.name == "budget" ? settings.budget : settings.record;
      if (limit != no_limit) {
        mapping.set(spec.name, Value::integer(limit));
      }
    } else {
      mapping.set(spec.name, entry.options.value(spec.name));
    }
  }
  return mapping;
}

}  // namespace pathreel::search
