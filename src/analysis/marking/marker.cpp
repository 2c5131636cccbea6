#include "analysis/marking/marker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "analysis/compare/diff.hpp"
#include "analysis/marking/likely_mistakes.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"
#include "search/core/run_builder.hpp"
#include "trace/file/completion.hpp"
#include "trace/world_difference.hpp"
#include "worlds/kinds.hpp"
#include "worlds/world_search.hpp"

namespace pathreel::marking {
namespace {

/// Names a search that no checker can follow; empty if one can.
std::string needs_strict(const search::SearchSetup& setup, const trace::World& world) {
  std::string obstacle = worlds::kind_of(world).search.needs_strict_marking(world, setup);
  const std::string& algorithm = setup.entry.algorithm;
  if (!obstacle.empty()) {
    return obstacle;
  }
  if (setup.settings.limit != search::no_limit) {
    return algorithm + " with a limit";
  }
  if (setup.settings.prune != trace::Prune::reached && !setup.algorithm.deepening) {
    return "a tree search";
  }
  return find_checker(algorithm) == nullptr ? algorithm : "";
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
  return Mistake{parting->step,
                 phrase("parting.other_node", {{"node", view.text(parting->first)},
                                               {"name", model.name},
                                               {"other", model.text(parting->second)},
                                               {"why", parting->reason}})};
}

std::string excess_words(double cost, double best) {
  const double excess = cost - best;
  // However small the excess, it must not read as none.
  const int decimals = excess < 0.001 ? 9 : 3;
  const double percent = best > 0 ? 100 * excess / best : 0;
  const std::string share =
      phrase("number.percent", {{"number", local_digits(short_number(percent, 1))}});
  return phrase("mistake.path.dearer", {{"cost", local_digits(short_number(cost, decimals))},
                                        {"excess", local_digits(short_number(excess, decimals)) +
                                                       (percent >= 0.05 ? " (" + share + ")" : "")},
                                        {"least", local_digits(short_number(best, decimals))}});
}

/// `no_node` if the run has no such step.
trace::Node expanded_at(const trace::Run& run, std::int64_t step) {
  const auto found = std::ranges::find_if(run.events, [&](const trace::Event& event) {
    return event.kind == trace::EventKind::expand && --step == 0;
  });
  return found != run.events.end() ? found->node : trace::no_node;
}

/// Gives a run of `corrected_run` the names and totals that a picture needs.
void complete_correction(trace::Run& run, const trace::Run& own, const MoveRules& rules,
                         const trace::World& world) {
  run.id = own.id;
  run.label = own.label;
  run.method = own.method;
  run.method.pseudocode.clear();
  if (run.method.frontier == trace::FrontierKind::path) {
    run.method.frontier = trace::FrontierKind::stack;
    run.method.recursive = false;
  }
  for (trace::Event& event : run.events) {
    event.node = rules.add_to(run, event.node);
  }
  trace::Result result{.outcome = own.result.outcome};
  trace::file::count_nodes(run, result);
  result.path = world.traits().is_map ? run.result.path : own.result.path;
  world.price_path(result, /*any_angle=*/false);
  run.result = std::move(result);
}

/// The two ends of a path's first move that is not allowed, if it has one.
std::vector<trace::Node> illegal_move(search::MoveRules& rules, const trace::Result& result) {
  const search::Route route = result.found() ? rules.route(result) : search::Route();
  for (std::size_t move = 1; move < route.size() && route.front() == rules.start(); ++move) {
    if (!rules.why_not_taken(route, move, /*any_angle=*/false).empty()) {
      return {route[move - 1], route[move]};
    }
  }
  return {};
}

}  // namespace

Marker::Marker(const search::Entry& entry, const trace::World& world, Standard standard)
    : world_(&world), standard_(standard), setup_(search::set_up(entry, world)) {
  const std::string obstacle = needs_strict(setup_, world);
  if (obstacle.empty()) {
    checker_ = find_checker(entry.algorithm);
  } else if (standard != Standard::strict) {
    throw InputError(fmt::format(
        "{} cannot be marked with its ties left open; add --strict to ask for pathreel's own steps",
        obstacle));
  }
  if (standard == Standard::strict) {
    model_ = own_run();
  }
}

Marker::Marker(const trace::World& world)
    : world_(&world),
      standard_(Standard::cheapest),
      judge_(std::in_place, world),
      setup_(search::set_up(judge_->entry(), world)) {
  const trace::Result& best = judge_->best();
  const bool hopeless =
      best.outcome == trace::Outcome::no_path || best.outcome == trace::Outcome::unsolvable;
  if (!best.best_cost && (!hopeless || world.traits().changes)) {
    throw InputError(
        best.outcome == trace::Outcome::budget
            ? "the cheapest path here takes too long to find; use an easier world for --as cheapest"
            : "--as cheapest needs a world with one cheapest cost: a goal to reach, no tour of "
              "several, no changes and no negative cycle");
  }
}

std::unique_ptr<MoveRules> Marker::rules_for(const trace::Run& run) const {
  return worlds::kind_of(*world_).search.move_rules(*world_, setup_.settings, run);
}

trace::Run Marker::own_run() const {
  return std::move(search::run_lineup({&setup_.entry, 1}, *world_, {.judge = false}).front());
}

std::optional<Mistake> Marker::mark_path(const trace::Run& run, trace::Result result) const {
  const trace::Result& best = judge_->best();
  const auto wrong = [&](std::string reason) {
    return Mistake{result.expanded, std::move(reason)};
  };
  if (result.outcome == trace::Outcome::stopped) {
    return wrong(phrase("mistake.path.unsaid"));
  }
  if (!result.found()) {
    return best.found() ? std::optional(wrong(phrase("mistake.path.denied",
                                                     {{"result", compare::result_text(best)}})))
                        : std::nullopt;
  }
  const std::unique_ptr<MoveRules> rules = rules_for(run);
  if (const auto fault = search::path_fault(*rules, rules->route(result))) {
    return wrong(*fault);
  }
  world_->price_path(result, /*any_angle=*/false);
  search::judge_cost(result, best.best_cost);
  return result.optimal.value_or(false)
             ? std::nullopt
             : std::optional(wrong(excess_words(result.cost, best.cost)));
}

Followed Marker::follow_steps(const trace::Run& run, bool lenient) const {
  const std::unique_ptr<MoveRules> rules = rules_for(run);
  Habits habits = habits_of(*rules);
  habits.lenient = lenient;
  return follow(*checker_, *rules, habits, run, run.result);
}

Followed Marker::mark(const compare::RunView& view) const {
  if (const auto difference = trace::world_difference(*view.world, *world_)) {
    return {Mistake{0, "its world is not the scenario's: " + *difference}};
  }
  if (judge_) {
    return {.mistake = mark_path(*view.run, view.run->result), .in_path = true};
  }
  Followed followed;
  if (checker_ != nullptr) {
    followed = follow_steps(*view.run, standard_ == Standard::lenient);
  }
  if (model_) {
    std::optional<Mistake> departure = compare_with_model(
        {view.world, view.run, phrase("parting.trace")}, {world_, &*model_, setup_.entry.id});
    if (departure && (!followed.mistake || departure->step < followed.mistake->step)) {
      return {std::move(departure)};
    }
  }
  return followed;
}

std::string Marker::explain(const compare::RunView& view) const {
  const trace::Run& run = *view.run;
  if (trace::world_difference(*view.world, *world_)) {
    return "";
  }
  if (judge_) {
    return likely_path_mistake(
        *world_, run.result, [&](const trace::Result& mended) { return !mark_path(run, mended); });
  }
  if (checker_ == nullptr) {
    return "";
  }
  if (standard_ != Standard::lenient && !follow_steps(run, true).mistake) {
    return standard_ == Standard::strict ? "" : phrase("cause.sound_variant");
  }
  return likely_mistake(*checker_, setup_, *world_, run);
}

Correction Marker::correct(const compare::RunView& view, const Followed& marked) const {
  const trace::Run& theirs = *view.run;
  const std::int64_t step = marked.mistake.value().step;
  Correction correction{model_ ? *model_ : own_run()};
  if (checker_ != nullptr && !checker_->deepening && !model_) {
    const std::unique_ptr<MoveRules> rules = rules_for(theirs);
    const std::int64_t enough =
        step + (world_->traits().is_map ? static_cast<std::int64_t>(world_->node_count(theirs)) * 4
                                        : search::default_record);
    trace::Run run = corrected_run(*rules, checker_->priority, marked.habits, theirs, enough);
    complete_correction(run, correction.run, *rules, *world_);
    correction.run = std::move(run);
  }
  if (marked.in_path) {
    correction.disputed = illegal_move(*rules_for(theirs), theirs.result);
    return correction;
  }
  correction.step =
      std::min(step, std::max(theirs.result.expanded, correction.run.result.expanded));
  correction.disputed = {marked.node, expanded_at(theirs, step), expanded_at(correction.run, step)};
  return correction;
}

}  // namespace pathreel::marking
