#include "analysis/marking/follower.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/interrupt.hpp"
#include "language/phrase.hpp"

namespace pathreel::marking {
namespace {

/// Likely mistakes are sought in this order. Many runs fit a blind search by chance.
constexpr std::array<CheckerRow, 7> checker_table{{
    {"dijkstra", Priority::g},
    {"greedy", Priority::h},
    {"astar", Priority::f},
    {"bfs", Priority::depth},
    {"dfs", Priority::newest},
    {"iddfs", Priority::depth, true},
    {"idastar", Priority::f, true},
}};

/// In the order of `Variant`.
constexpr auto variant_table = std::to_array<std::string_view>({
    "tests for the goal on a push",
    "tests for the goal on a pop",
    "does not list the goal as expanded",
    "searches on past the goal",
    "marks a node when it is pushed",
    "marks a node when it is popped",
    "expands stale entries again",
    "reopens nodes",
    "skips nodes that it has reached",
    "skips only nodes on its own path",
    "skips only the way back",
    "skips no node",
});

std::optional<Mistake> check_steps(RunChecker& checker, MoveRules& rules, const trace::Run& run,
                                   std::int64_t& step, trace::Node& node) {
  for (const trace::Event& event : run.events) {
    check_interrupt();
    Objection objection;
    if (event.kind == trace::EventKind::expand) {
      objection = checker.expand(rules.renumbered(event), ++step);
    } else if (event.kind <= trace::EventKind::reopen) {
      objection = checker.push(rules.renumbered(event));
    }
    if (objection) {
      node = event.node;
      return Mistake{step, *objection};
    }
  }
  if (run.result.expanded > step) {
    return Mistake{step + 1, phrase("mistake.unrecorded")};
  }
  return std::nullopt;
}

std::optional<Mistake> check_stop(RunChecker& checker, const trace::Result& result,
                                  std::int64_t steps, bool lenient) {
  const Objection objection = checker.stop();
  if (result.outcome == trace::Outcome::stopped) {
    return Mistake{steps + 1, phrase(objection ? "mistake.stops" : "mistake.stops_pathless",
                                     {{"count", steps}})};
  }
  if (!objection) {
    return std::nullopt;
  }
  return Mistake{steps + 1, phrase(lenient ? "mistake.stops_because" : "mistake.stops_early",
                                   {{"count", steps}, {"why", *objection}})};
}

Followed follow_once(const CheckerRow& row, MoveRules& rules, Habits habits, const trace::Run& run,
                     const trace::Result& result) {
  const std::unique_ptr<RunChecker> checker =
      row.deepening ? deepening_checker(rules, row.priority == Priority::f, habits)
                    : frontier_checker(rules, row.priority, habits);
  Followed followed{.habits = habits};
  std::int64_t steps = 0;
  followed.mistake = check_steps(*checker, rules, run, steps, followed.node);
  if (followed.mistake || (steps == rules.settings().budget && !result.found())) {
    return followed;
  }
  followed.mistake = check_stop(*checker, result, steps, habits.lenient);
  if (const Objection objection =
          followed.mistake ? Objection() : check_result(*checker, rules, result)) {
    followed.mistake = {steps, *objection};
    followed.in_path = true;
  }
  followed.variants = std::move(checker->variants);
  return followed;
}

/// The variants that change which steps come later, so that each needs a pass of its own.
std::vector<std::pair<Variant, Habits>> other_habits(const CheckerRow& row, Habits habits) {
  std::vector<std::pair<Variant, Habits>> others;
  if (row.deepening) {
    const Skipping own = habits.skipping;
    for (const auto& [variant, skipping] : {std::pair{Variant::skips_parent, Skipping::parent},
                                            {Variant::skips_own_path, Skipping::own_path},
                                            {Variant::skips_reached, Skipping::reached},
                                            {Variant::skips_nothing, Skipping::nothing}}) {
      habits.skipping = skipping;
      if (skipping != own) {
        others.emplace_back(variant, habits);
      }
    }
  } else if (row.priority == Priority::newest) {
    habits.mark_on_pop = !habits.mark_on_pop;
    others.emplace_back(habits.mark_on_pop ? Variant::marks_on_pop : Variant::marks_on_push,
                        habits);
  } else if (row.priority == Priority::f && !std::exchange(habits.reopen, true)) {
    others.emplace_back(Variant::reopens, habits);
  }
  return others;
}

}  // namespace

std::span<const CheckerRow> checker_rows() { return checker_table; }

const CheckerRow* find_checker(std::string_view algorithm) {
  const auto* row = std::ranges::find(checker_table, algorithm, &CheckerRow::algorithm);
  return row != checker_table.end() ? row : nullptr;
}

Habits habits_of(const MoveRules& rules) {
  const search::Settings& settings = rules.settings();
  const Skipping by_default = rules.skips_revisits() ? Skipping::reached : Skipping::parent;
  return {.test_on_push = settings.test_on_push,
          .mark_on_pop = settings.mark_on_pop || settings.recursive,
          .reopen = settings.reopen,
          .recursive = settings.recursive,
          .skipping = settings.prune == trace::Prune::cycles ? Skipping::own_path
                      : settings.prune == trace::Prune::none ? Skipping::nothing
                                                             : by_default};
}

Followed follow(const CheckerRow& row, MoveRules& rules, Habits habits, const trace::Run& run,
                const trace::Result& result) {
  Followed furthest = follow_once(row, rules, habits, run, result);
  if (!habits.lenient) {
    return furthest;
  }
  for (const auto& [variant, other] : other_habits(row, habits)) {
    if (!furthest.mistake) {
      break;
    }
    Followed followed = follow_once(row, rules, other, run, result);
    followed.variants.insert(variant);
    if (!followed.mistake || followed.mistake->step > furthest.mistake->step) {
      furthest = std::move(followed);
    }
  }
  return furthest;
}

std::string_view variant_words(Variant variant) {
  return variant_table.at(static_cast<std::size_t>(variant));
}

}  // namespace pathreel::marking
