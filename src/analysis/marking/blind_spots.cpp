#include "analysis/marking/blind_spots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "trace/world_difference.hpp"

namespace pathreel::marking {
namespace {

/// What some world has been seen to put to the test.
struct Coverage {
  bool improvement = false;
  bool unequal_costs = false;
  bool goal_off_diagonal = false;

  [[nodiscard]] bool whole() const { return improvement && unequal_costs && goal_off_diagonal; }
};

void add_coverage(const Marker& marker, Coverage& coverage) {
  const trace::Run run = marker.own_run();
  const std::unique_ptr<MoveRules> rules = marker.rules_for(run);
  for (const trace::Node goal : marker.world().goal_nodes()) {
    coverage.goal_off_diagonal = coverage.goal_off_diagonal || rules->mirrored(goal) != goal;
  }
  std::optional<trace::Cost> first_cost;
  for (const trace::Event& event : run.events) {
    coverage.improvement = coverage.improvement || event.kind == trace::EventKind::improve ||
                           event.kind == trace::EventKind::reopen;
    if (event.kind == trace::EventKind::expand && !coverage.unequal_costs) {
      for (const search::Edge& edge : rules->neighbours(event.node)) {
        first_cost = first_cost.value_or(edge.cost);
        coverage.unequal_costs = coverage.unequal_costs || edge.cost != first_cost;
      }
    }
  }
}

void warn_of_search(std::span<const Marker* const> markers, Notices& notices) {
  const Marker& first = *markers.front();
  const CheckerRow* row = find_checker(first.setup().entry.algorithm);
  const trace::WorldTraits traits = first.world().traits();
  if (row == nullptr || row->deepening || !traits.is_map || traits.changes) {
    return;
  }
  const search::Settings& settings = first.setup().settings;
  const bool adds_costs = row->priority == Priority::g || row->priority == Priority::f;
  const bool aims = row->priority >= Priority::h && settings.heuristic != "zero";
  Coverage coverage{!adds_costs || settings.prune != trace::Prune::reached, !adds_costs, !aims};
  for (const Marker* marker : markers) {
    if (!coverage.whole()) {
      add_coverage(*marker, coverage);
    }
  }
  if (!coverage.goal_off_diagonal) {
    notices.warn(
        "the goal is on the diagonal, so a heuristic with x and y swapped passes; move the goal, "
        "or use --run with --vary-ends");
  }
  if (!coverage.unequal_costs) {
    notices.warn(fmt::format(
        "every move costs the same, so a search that ignores costs passes; {}",
        traits.has_terrain ? "add terrain, as with generator: city" : "give the edges costs"));
  }
  if (!coverage.improvement) {
    notices.warn(fmt::format(
        "no node ever improves, so a search that keeps the first way to each node passes; {}",
        traits.has_terrain ? "use terrain with diagonal: no-cut, and several seeds"
                           : "add a dear edge beside a cheaper way round"));
  }
}

}  // namespace

void warn_of_blind_spots(std::span<const Marker* const> markers, Notices& notices) {
  const auto like_the_first = [&](const Marker* marker) {
    return !trace::world_difference(marker->world(), markers.front()->world());
  };
  if (markers.size() > 1 && std::ranges::all_of(markers, like_the_first)) {
    notices.warn("every seed gives the same world; add --vary-ends, or use a generator");
  }
  if (markers.front()->judge() == nullptr) {
    warn_of_search(markers, notices);
  } else if (std::ranges::none_of(
                 markers, [](const Marker* marker) { return marker->judge()->best().found(); })) {
    notices.warn("there is no path, so a program that never finds one passes; open a way");
  }
}

}  // namespace pathreel::marking
