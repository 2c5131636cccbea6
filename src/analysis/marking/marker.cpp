#include "analysis/marking/marker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "analysis/compare/compare.hpp"
#include "analysis/compare/diff.hpp"
#include "analysis/marking/run_checker.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "worlds/kinds.hpp"
#include "worlds/world_search.hpp"

namespace pathreel::marking {
namespace {

using trace::EventKind;

struct CheckerRow {
  std::string_view algorithm;
  std::unique_ptr<RunChecker> (*make)(MoveRules& rules);
};

/// The algorithms that can be marked with their ties left open. In the others, a choice among ties
/// changes which steps are legal later in ways that a list of expansions does not show: a jump's
/// direction, a line of sight, which side goes next.
constexpr std::array<CheckerRow, 7> checker_table{{
    {"bfs", [](MoveRules& rules) { return frontier_checker(rules, Priority::depth); }},
    {"dfs", [](MoveRules& rules) { return frontier_checker(rules, Priority::newest); }},
    {"dijkstra", [](MoveRules& rules) { return frontier_checker(rules, Priority::g); }},
    {"greedy", [](MoveRules& rules) { return frontier_checker(rules, Priority::h); }},
    {"astar", [](MoveRules& rules) { return frontier_checker(rules, Priority::f); }},
    {"iddfs", [](MoveRules& rules) { return deepening_checker(rules, false); }},
    {"idastar", [](MoveRules& rules) { return deepening_checker(rules, true); }},
}};

const CheckerRow* find_checker(std::string_view algorithm) {
  const auto* row =
      std::find_if(checker_table.begin(), checker_table.end(),
                   [&](const CheckerRow& known) { return known.algorithm == algorithm; });
  return row != checker_table.end() ? row : nullptr;
}

/// Names a search that no checker can follow; empty if one can.
std::string needs_strict(const search::SearchSetup& setup, const trace::World& world) {
  const std::string obstacle = worlds::kind_of(world).search.needs_strict_marking(world, setup);
  const std::string& algorithm = setup.entry.algorithm;
  return obstacle.empty() && find_checker(algorithm) == nullptr ? algorithm : obstacle;
}

std::optional<Mistake> follow(RunChecker& checker, MoveRules& rules, const trace::Run& run) {
  std::int64_t step = 0;
  for (const trace::Event& event : run.events) {
    check_interrupt();
    Objection objection;
    if (event.kind == EventKind::expand) {
      objection = checker.expand(rules.renumbered(event), ++step);
    } else if (event.kind <= EventKind::reopen) {
      objection = checker.push(rules.renumbered(event));
    }
    if (objection) {
      return Mistake{step, *objection};
    }
  }
  if (run.result.expanded > step) {
    return Mistake{step + 1, "the trace records no more steps, so the rest cannot be marked"};
  }
  if (step == rules.settings().budget && !run.result.found()) {
    return std::nullopt;
  }
  if (const Objection objection = checker.stop()) {
    return Mistake{step + 1, *objection};
  }
  if (const Objection objection = check_result(checker, rules, run.result)) {
    return Mistake{step, *objection};
  }
  return std::nullopt;
}

std::optional<Mistake> compare_with_model(const compare::RunView& view,
                                          const compare::RunView& model) {
  const std::optional<compare::Parting> parting = compare::find_parting(view, model);
  if (!parting) {
    return std::nullopt;
  }
  if (parting->first == trace::no_node || parting->second == trace::no_node ||
      compare::same_node(*view.run, parting->first, *model.run, parting->second)) {
    return Mistake{parting->step, parting->reason};
  }
  return Mistake{parting->step, fmt::format("it expands {} where {} expands {}; likely {}",
                                            view.text(parting->first), model.name,
                                            model.text(parting->second), parting->reason)};
}

}  // namespace

Marker::Marker(const search::Entry& entry, const trace::World& world, bool strict)
    : setup_(search::set_up(entry, world)), world_(&world) {
  const std::string obstacle = needs_strict(setup_, world);
  has_checker_ = obstacle.empty();
  if (!has_checker_ && !strict) {
    throw InputError(fmt::format(
        "{} cannot be marked with its ties left open; add --strict to ask for pathreel's own steps",
        obstacle));
  }
  if (strict) {
    model_ = std::move(search::run_lineup({&entry, 1}, world, {.judge = false}).front());
  }
}

std::optional<Mistake> Marker::mark(const compare::RunView& view) const {
  if (const auto difference = compare::world_difference(*view.world, *world_)) {
    return Mistake{0, "its world is not the scenario's: " + *difference};
  }
  std::optional<Mistake> mistake;
  if (has_checker_) {
    const std::unique_ptr<MoveRules> rules =
        worlds::kind_of(*world_).search.move_rules(*world_, setup_.settings, *view.run);
    mistake = follow(*find_checker(setup_.entry.algorithm)->make(*rules), *rules, *view.run);
  }
  if (model_) {
    std::optional<Mistake> departure = compare_with_model({view.world, view.run, "the trace"},
                                                          {world_, &*model_, setup_.entry.id});
    if (departure && (!mistake || departure->step < mistake->step)) {
      return departure;
    }
  }
  return mistake;
}

}  // namespace pathreel::marking
