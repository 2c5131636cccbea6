#include "analysis/marking/mark.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "analysis/compare/compare.hpp"
#include "analysis/compare/diff.hpp"
#include "analysis/marking/referee.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::marking {
namespace {

using trace::EventKind;

struct RefereeRow {
  std::string_view algorithm;
  std::unique_ptr<Referee> (*make)(Rules& rules);
  bool on_grids = true;
};

/// In the others, a choice among ties changes which steps are legal later in ways that a list of
/// expansions does not show: a jump's direction, a line of sight, which side goes next.
constexpr std::array<RefereeRow, 7> referees{{
    {"bfs", [](Rules& rules) { return frontier_referee(rules, Priority::depth); }},
    {"dfs", [](Rules& rules) { return frontier_referee(rules, Priority::newest); }},
    {"dijkstra", [](Rules& rules) { return frontier_referee(rules, Priority::g); }},
    {"greedy", [](Rules& rules) { return frontier_referee(rules, Priority::h); }},
    {"astar", [](Rules& rules) { return frontier_referee(rules, Priority::f); }},
    {"iddfs", [](Rules& rules) { return deepening_referee(rules, false); }},
    // On a grid, the neighbour order decides which cuts set the next bound.
    {"idastar", [](Rules& rules) { return deepening_referee(rules, true); }, false},
}};

const RefereeRow* find_referee(std::string_view algorithm) {
  const auto* row = std::find_if(referees.begin(), referees.end(), [&](const RefereeRow& known) {
    return known.algorithm == algorithm;
  });
  return row != referees.end() ? row : nullptr;
}

/// Why no referee can follow this search; empty if one can.
std::string beyond_referees(const search::Entry& entry, const trace::World& world) {
  const auto* grid = worlds::as_grid(world);
  if (grid != nullptr && (grid->changing() || grid->goals.size() > 1)) {
    return grid->changing() ? "a search of a changing grid" : "a search with several goals";
  }
  const RefereeRow* row = find_referee(entry.algorithm);
  if (row == nullptr) {
    return entry.algorithm;
  }
  return grid != nullptr && !row->on_grids ? entry.algorithm + " on a grid" : "";
}

std::optional<Mistake> follow(Referee& referee, Rules& rules, const trace::Run& run) {
  std::int64_t step = 0;
  for (const trace::Event& event : run.events) {
    check_interrupt();
    Objection objection;
    if (event.kind == EventKind::expand) {
      objection = referee.expand(rules.own(event), ++step);
    } else if (event.kind <= EventKind::reopen) {
      objection = referee.push(rules.own(event));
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
  if (const Objection objection = referee.stop()) {
    return Mistake{step + 1, *objection};
  }
  if (const Objection objection = judge_path(referee, rules, run.result)) {
    return Mistake{step, *objection};
  }
  return std::nullopt;
}

std::optional<Mistake> hold_against(const compare::RunView& view, const compare::RunView& model) {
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
    : entry_(&entry), world_(&world) {
  const std::string obstacle = beyond_referees(entry, world);
  refereed_ = obstacle.empty();
  if (!refereed_ && !strict) {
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
  if (refereed_) {
    const std::unique_ptr<Rules> rules = rules_for(*entry_, *world_, *view.run);
    mistake = follow(*find_referee(entry_->algorithm)->make(*rules), *rules, *view.run);
  }
  if (model_) {
    std::optional<Mistake> departure =
        hold_against({view.world, view.run, "the trace"}, {world_, &*model_, entry_->id});
    if (departure && (!mistake || departure->step < mistake->step)) {
      return departure;
    }
  }
  return mistake;
}

}  // namespace pathreel::marking
