#include "layouts/race/counters.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "language/units.hpp"
#include "paint/numbers.hpp"
#include "paint/panels.hpp"
#include "trace/samples.hpp"
#include "views/view_kinds.hpp"

namespace pathreel::paint::race {
namespace {

using Kind = Counter::Kind;

/// Moves, cost, coins and score. A walking agent runs them up; a search knows them at its end.
std::string path_figure(Kind kind, const trace::World& world, const trace::Run& run,
                        const trace::Replay& replay, const timeline::Position& position) {
  const trace::Result& result = run.result;
  auto moves = result.moves;
  auto coins = result.coins;
  double cost = result.cost;
  const auto coins_on = view_kind(world).coins_on;
  const bool counts_coins = kind >= Kind::coins && coins_on != nullptr;
  if (world.traits().changes && !(position.finished && result.found())) {
    moves = std::ssize(replay.walked()) - 1;
    cost = trace::to_number(replay.walked_cost());
    coins = counts_coins ? coins_on(world, replay.walked()) : 0;
  } else if (!position.finished || !result.found()) {
    return no_figure;
  } else if (counts_coins && position.traced < 1 && world.goal_nodes().size() == 1) {
    coins = std::min(coins, coins_on(world, traced_nodes(run, position)));
  }
  if (kind == Kind::moves || kind == Kind::coins) {
    return local_count(kind == Kind::moves ? moves : coins);
  }
  return kind == Kind::cost ? cost_figure(world, cost)
                            : number_text(100 * static_cast<double>(coins) - cost);
}

class CounterList {
 public:
  void want(Kind kind, const std::string& name, int rank, const std::string& value) {
    auto counter =
        std::find_if(list.begin(), list.end(), [&](const Counter& c) { return c.kind >= kind; });
    if (counter == list.end() || counter->kind != kind) {
      counter = list.insert(counter, {kind, name, "00", rank});
    }
    if (count_characters(value) > count_characters(counter->widest)) {
      counter->widest = value;
    }
  }

  std::vector<Counter> list;
};

bool has_bounds(const SceneContext& context, const trace::Run* run) {
  return run != nullptr && run->method.frontier == trace::FrontierKind::path &&
         !context.summaries.of(run).bounds.empty();
}

std::string bound_figure(const trace::World& world, const trace::Run& run, trace::Cost bound) {
  const bool has_unit = !world.traits().cost_unit.empty() && !run.method.counts_moves;
  return has_unit && bound != trace::unknown_cost && bound != trace::infinite_cost
             ? cost_figure(world, trace::to_number(bound))
             : grouped_cost(bound);
}

void want_bound(CounterList& counters, const SceneContext& context, const trace::World& world,
                const trace::Run& run) {
  if (!has_bounds(context, &run)) {
    return;
  }
  // A counter that is blank on some cards gives way to the cost, which all of them have.
  int rank = 1;
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    rank = has_bounds(context, panel_run(context, panel)) ? rank : 2;
  }
  for (const trace::Cost bound : context.summaries.of(&run).bounds) {
    counters.want(Kind::bound, phrase("counter.bound"), rank, bound_figure(world, run, bound));
  }
  for (const trace::Sample& sample : run.samples) {
    counters.want(Kind::bound, phrase("counter.bound"), rank,
                  bound_figure(world, run, sample.bound));
  }
}

void want_path_figures(CounterList& counters, const trace::World& world,
                       const trace::Result& result) {
  const bool walks = world.traits().changes;
  // On the way a number may have decimals that its final value lacks.
  const bool fractions = walks && view_kind(world).walks_in_fractions(world);
  const auto widest = [&](double figure) {
    return cost_figure(world, fractions ? std::trunc(figure) + 0.25 : figure);
  };
  counters.want(Kind::cost, cost_name(world), 1, widest(result.cost));
  if (world.coins() > 0) {
    counters.want(Kind::coins, phrase("counter.coins"), 2, local_count(result.coins));
    counters.want(Kind::score, phrase("counter.score"), 2, widest(result.score()));
    counters.want(Kind::score, phrase("counter.score"), 2, widest(-result.cost));
  }
  if (walks || result.plans > 1) {
    counters.want(Kind::plans, walks ? phrase("counter.plans") : phrase("counter.legs"), 2,
                  local_count(result.plans));
  }
}

}  // namespace

std::string cost_name(const trace::World& world) {
  const std::string_view unit = world.traits().cost_unit;
  return unit.empty() ? phrase("counter.cost") : quantity_name(unit);
}

bool knows_frontier(const SceneContext& context, const trace::Run& run) {
  return run.method.frontier != trace::FrontierKind::unknown || context.summaries.of(&run).pushes;
}

std::vector<Counter> counters_for(const SceneContext& context) {
  if (context.scene.look.hides(story::Part::counters)) {
    return {};
  }
  CounterList counters;
  for (std::size_t panel = 0; panel < context.scene.panels.size(); ++panel) {
    const trace::World& world = panel_world(context, panel);
    const trace::WorldTraits traits = world.traits();
    const trace::Run* run = panel_run(context, panel);
    if (run == nullptr) {
      if (traits.carving_steps > 0) {
        counters.want(Kind::carved, phrase("counter.steps"), 0,
                      local_count(static_cast<std::int64_t>(traits.carving_steps)));
      }
      continue;
    }
    const trace::Result& result = run->result;
    counters.want(Kind::expanded, phrase("counter.expanded"), 0, local_count(result.expanded));
    if (knows_frontier(context, *run)) {
      counters.want(Kind::frontier, phrase("counter.frontier"), 3,
                    local_count(result.peak_frontier));
    }
    want_bound(counters, context, world, *run);
    const std::int64_t moves = std::max<std::int64_t>(result.moves, std::ssize(result.path) - 1);
    // Nobody measures a route through a town by its junctions.
    if (traits.cost_unit.empty()) {
      counters.want(Kind::moves, phrase("counter.moves"), traits.has_costs ? 4 : 1,
                    local_count(moves));
    }
    if (traits.has_costs) {
      want_path_figures(counters, world, result);
    }
  }
  return context.storyboard.for_phone ? most_important(counters.list, 2) : counters.list;
}

std::vector<Counter> most_important(std::vector<Counter> counters, std::size_t count) {
  while (counters.size() > count) {
    const auto least =
        std::max_element(counters.rbegin(), counters.rend(),
                         [](const auto& a, const auto& b) { return a.rank < b.rank; });
    counters.erase(std::next(least).base());
  }
  return counters;
}

std::string counter_value(Kind kind, const SceneContext& context, std::size_t panel,
                          const trace::Replay* replay, const timeline::Position& position) {
  const trace::World& world = panel_world(context, panel);
  const trace::Run* run = panel_run(context, panel);
  if (kind == Kind::carved) {
    const trace::WorldTraits traits = world.traits();
    const auto carved = static_cast<std::int64_t>(position.carved.value_or(traits.carving_steps));
    return traits.is_map ? local_count(carved) : no_figure;
  }
  if (run == nullptr) {
    return no_figure;
  }
  const trace::Sample* sample =
      position.step > replay->step() ? trace::latest_sample(*run, position.step) : nullptr;
  switch (kind) {
    case Kind::expanded:
      return local_count(position.finished ? run->result.expanded : position.step);
    case Kind::frontier:
      if (replay->frontier_size() == 0 && !knows_frontier(context, *run)) {
        return no_figure;
      }
      return local_count(sample != nullptr ? sample->frontier : replay->frontier_size());
    case Kind::bound:
      return bound_figure(world, *run, sample != nullptr ? sample->bound : replay->bound());
    case Kind::plans:
      return local_count(position.finished ? run->result.plans : replay->plans());
    default:
      return path_figure(kind, world, *run, *replay, position);
  }
}

}  // namespace pathreel::paint::race
