#include "search/foreign_runs.hpp"

#include <array>
#include <utility>

#include "language/phrase.hpp"
#include "search/core/run_builder.hpp"
#include "search/lineup.hpp"
#include "worlds/world_search.hpp"

namespace pathreel::search {
namespace {

using trace::Outcome;

/// A search that finds the optimum. Its budget keeps a hard puzzle from holding up a picture.
struct ExactSearch {
  const char* algorithm;
  const char* heuristic = nullptr;
  std::int64_t budget = 0;
};
constexpr std::array<ExactSearch, 3> exact_searches{
    {{"idastar", "linear-conflict", 50'000'000}, {"dijkstra"}, {"bellman-ford"}}};

Value exact_item(const ExactSearch& search) {
  Value item = Value::map();
  item.set("use", Value::string(search.algorithm));
  if (search.heuristic != nullptr) {
    item.set("heuristic", Value::string(search.heuristic));
    item.set("budget", Value::integer(search.budget));
  }
  return item;
}

/// The first exact search that the world takes.
Entry exact_entry(const trace::World& world) {
  for (const ExactSearch& search : exact_searches) {
    if (std::optional<Entry> entry = entry_for(exact_item(search), world)) {
      return std::move(*entry);
    }
  }
  throw InputError(
      "no search finds the cheapest path of this world, so no run on it can be judged; with a "
      "negative cost, set goal_order to given");
}

}  // namespace

std::optional<std::string> path_fault(MoveRules& rules, const Route& route, bool any_angle) {
  if (route.front() != rules.start()) {
    return phrase("mistake.path.start",
                  {{"node", rules.text(route.front())}, {"start", rules.text(rules.start())}});
  }
  for (std::size_t move = 1; move < route.size(); ++move) {
    if (const std::string why = rules.why_not_taken(route, move, any_angle); !why.empty()) {
      return phrase("mistake.path.move", {{"number", move}, {"why", why}});
    }
  }
  if (rules.meets_goals(route)) {
    return std::nullopt;
  }
  return rules.is_goal(route.back())
             ? phrase("mistake.path.goals")
             : phrase("mistake.path.end", {{"node", rules.text(route.back())}});
}

std::optional<std::string> claimed_path_fault(const trace::Run& run, const trace::World& world) {
  if (!run.result.found()) {
    return std::nullopt;
  }
  const Entry exact = exact_entry(world);
  const std::unique_ptr<MoveRules> rules =
      worlds::kind_of(world).search.move_rules(world, set_up(exact, world).settings, run);
  return path_fault(*rules, rules->route(run.result), run.method.any_angle);
}

PathJudge::PathJudge(const trace::World& world)
    : world_(&world),
      entry_(exact_entry(world)),
      best_(run_lineup({&entry_, 1}, world, {.record = false}).front().result) {}

std::unique_ptr<MoveRules> PathJudge::rules_for(const trace::Run& run) const {
  return worlds::kind_of(*world_).search.move_rules(*world_, set_up(entry_, *world_).settings, run);
}

trace::Result PathJudge::judged(const trace::Run& run) const {
  trace::Result result = run.result;
  result.optimal.reset();
  result.best_cost.reset();
  if (!result.found()) {
    // Where the world changes, one agent may be shut in although another gets through.
    const bool solvable =
        best_.outcome == Outcome::budget || (best_.found() && !world_->traits().changes);
    const bool denies = result.outcome == Outcome::no_path || result.outcome == Outcome::unsolvable;
    result.outcome = solvable && denies ? Outcome::stopped : result.outcome;
    return result;
  }
  const bool any_angle = run.method.any_angle;
  world_->price_path(result, any_angle);
  const std::unique_ptr<MoveRules> rules = rules_for(run);
  if (path_fault(*rules, rules->route(result), any_angle)) {
    result.outcome = Outcome::illegal;
  }
  judge_cost(result, any_angle ? std::nullopt : best_.best_cost);
  return result;
}

void judge_runs(std::span<trace::Run> runs, const trace::World& world) {
  if (runs.empty()) {
    return;
  }
  const PathJudge judge(world);
  for (trace::Run& run : runs) {
    run.result = judge.judged(run);
  }
}

}  // namespace pathreel::search
