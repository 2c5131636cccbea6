#include "analysis/marking/likely_mistakes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/marking/mistaken_rules.hpp"
#include "language/phrase.hpp"
#include "search/lineup.hpp"
#include "worlds/world_search.hpp"

namespace pathreel::marking {
namespace {

/// Each with the key of its words.
constexpr auto misreadings = std::to_array<std::pair<Misreading, std::string_view>>({
    {Misreading::swapped_heuristic, "cause.swapped_heuristic"},
    {Misreading::swapped_map, "cause.swapped_map"},
    {Misreading::cost_of_leaving, "cause.cost_of_leaving"},
    {Misreading::unit_costs, "cause.unit_costs"},
});

/// The result with the figures of its path, whatever the run claimed.
trace::Result repriced(const trace::World& world, trace::Result result) {
  world.price_path(result, /*any_angle=*/false);
  return result;
}

/// Tries explanations for one wrong run. Each method gives its words, or nothing.
class Explainer {
 public:
  Explainer(const CheckerRow& row, const search::SearchSetup& setup, const trace::World& world,
            const trace::Run& run)
      : row_(row),
        setup_(setup),
        world_(world),
        run_(run),
        result_(repriced(world, run.result)),
        rules_(rules_with(setup.settings)),
        habits_(habits_of(*rules_)) {
    habits_.lenient = true;
  }

  std::string explain() {
    // A search that is right but for the total that it states needs no other explanation.
    if (passes(row_, *rules_, habits_)) {
      return "";
    }
    // A short run may fit several, so the smaller slips come first.
    for (const auto attempt :
         {&Explainer::path_listing, &Explainer::unsound_habit, &Explainer::misread_world,
          &Explainer::other_algorithm, &Explainer::other_heuristic}) {
      if (std::string words = (this->*attempt)(); !words.empty()) {
        return words;
      }
    }
    return "";
  }

 private:
  [[nodiscard]] std::unique_ptr<MoveRules> rules_with(const search::Settings& settings) const {
    return worlds::kind_of(world_).search.move_rules(world_, settings, run_);
  }

  bool passes(const CheckerRow& row, MoveRules& rules, Habits habits) const {
    return !follow(row, rules, habits, run_, result_).mistake;
  }

  std::string path_listing() {
    return likely_path_mistake(world_, result_, [&](const trace::Result& mended) {
      return !follow(row_, *rules_, habits_, run_, mended).mistake;
    });
  }

  std::string other_algorithm() {
    // Without its figures the run may be right, and then its order tells of no other algorithm.
    Habits by_order = habits_;
    by_order.figures = false;
    if (passes(row_, *rules_, by_order)) {
      return "";
    }
    for (const CheckerRow& other : checker_rows()) {
      if (&other != &row_ && passes(other, *rules_, by_order)) {
        return phrase("cause.other_algorithm",
                      {{"found", translated_label(search::find_algorithm(other.algorithm)->label)},
                       {"wanted", translated_label(setup_.algorithm.label)}});
      }
    }
    return "";
  }

  std::string misread_world() {
    for (const auto& [misreading, key] : misreadings) {
      MistakenRules mistaken(*rules_, misreading);
      const bool applies = misreading == Misreading::unit_costs || world_.traits().has_terrain;
      if (applies && passes(row_, mistaken, habits_)) {
        // Without its costs, a search often takes the very steps of a simpler one.
        const std::string other = misreading == Misreading::unit_costs ? other_algorithm() : "";
        return other.empty() ? phrase(key)
                             : phrase("cause.either", {{"first", other}, {"second", phrase(key)}});
      }
    }
    return "";
  }

  std::string unsound_habit() {
    const auto passes_with = [&](bool Habits::*habit, bool value) {
      Habits habits = habits_;
      return std::exchange(habits.*habit, value) != value && passes(row_, *rules_, habits);
    };
    if (passes_with(&Habits::test_on_push, true)) {
      return phrase("cause.early_test");
    }
    if (passes_with(&Habits::improves, false)) {
      return phrase("cause.never_improves");
    }
    return passes_with(&Habits::reopen, false) ? phrase("cause.never_reopens") : "";
  }

  std::string other_heuristic() {
    if (!setup_.entry.options.takes("heuristic")) {
      return "";
    }
    for (const worlds::HeuristicInfo& heuristic : worlds::kind_of(world_).search.heuristics) {
      Value item = Value::map();
      item.set("use", Value::string(setup_.entry.algorithm));
      item.set("heuristic", Value::string(std::string(heuristic.name)));
      if (const auto entry = search::entry_for(item, world_);
          entry && passes(row_, *rules_with(search::set_up(*entry, world_).settings), habits_)) {
        const std::string& wanted = setup_.settings.heuristic;
        return phrase(!setup_.settings.estimates.empty() ? "cause.no_table"
                      : heuristic.name == wanted         ? "cause.no_weight"
                                                         : "cause.other_heuristic",
                      {{"found", heuristic.name}, {"wanted", wanted}});
      }
    }
    return "";
  }

  const CheckerRow& row_;
  const search::SearchSetup& setup_;
  const trace::World& world_;
  const trace::Run& run_;
  trace::Result result_;
  std::unique_ptr<MoveRules> rules_;
  Habits habits_;
};

}  // namespace

std::string likely_mistake(const CheckerRow& row, const search::SearchSetup& setup,
                           const trace::World& world, const trace::Run& run) {
  return Explainer(row, setup, world, run).explain();
}

std::string likely_path_mistake(const trace::World& world, const trace::Result& result,
                                const std::function<bool(const trace::Result&)>& passes) {
  if (!world.traits().is_map || !result.found() || world.goal_nodes().empty()) {
    return "";
  }
  // Each bit stands for one fault: reversed, without the start, without the goal.
  for (std::size_t bits = 1; bits < 7; ++bits) {
    trace::Result mended = result;
    if ((bits & 1U) != 0) {
      std::ranges::reverse(mended.path);
    }
    if ((bits & 2U) != 0) {
      mended.path.insert(mended.path.begin(), world.start_node());
    }
    if ((bits & 4U) != 0) {
      mended.path.push_back(world.goal_nodes().back());
    }
    if (passes(repriced(world, std::move(mended)))) {
      return phrase("cause.path", {{"fault", bits}});
    }
  }
  return "";
}

}  // namespace pathreel::marking
