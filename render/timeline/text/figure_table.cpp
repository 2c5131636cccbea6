#include "timeline/text/figure_table.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "language/phrase.hpp"
#include "trace/branching.hpp"
#include "words/expansion_reason.hpp"
#include "words/terms.hpp"

namespace pathreel::timeline {
namespace {

std::string no_such_figure() { return phrase("figure.none"); }

std::string cost_or_none(const RunAtTick& at, trace::Cost cost) {
  return cost == trace::unknown_cost
             ? no_such_figure()
             : words::amount(*at.entry.world, cost, at.entry.run->method.counts_moves);
}

/// The latest expansion, from a sample beyond the recorded steps.
std::optional<trace::Event> latest_expansion(RunAtTick& at) {
  if (const trace::Sample* sample = at.entry.sample(at.position)) {
    return trace::Event{.node = sample->node, .g = sample->g, .h = sample->h};
  }
  const trace::Event* current = at.replay().current();
  return current == nullptr ? std::nullopt : std::optional(*current);
}

template <trace::SortKey Key>
std::string current_value(RunAtTick& at) {
  const std::optional<trace::Event> event = latest_expansion(at);
  const trace::Cost value =
      event ? trace::key_value(*event, Key, at.entry.run->method) : trace::unknown_cost;
  return cost_or_none(at, value);
}

std::string generated_so_far(RunAtTick& at) {
  const trace::Sample* sample = at.entry.sample(at.position);
  if (at.position.finished || sample != nullptr) {
    return local_count(at.position.finished ? at.result().generated : sample->generated);
  }
  std::int64_t count = 0;
  bool started = false;
  for (const trace::Event& event : std::span(at.entry.run->events).first(at.position.events)) {
    count += event.kind == trace::EventKind::push || event.kind == trace::EventKind::cut ? 1 : 0;
    // Every iteration pushes the start, which counts once.
    count -= event.kind == trace::EventKind::iteration && std::exchange(started, true) ? 1 : 0;
    started = started && event.kind != trace::EventKind::plan;
  }
  return local_count(count);
}

std::string frontier_so_far(RunAtTick& at) {
  const trace::Sample* sample = at.entry.sample(at.position);
  return local_count(sample != nullptr ? sample->frontier : at.replay().frontier_size());
}

/// Someone else's trace may hold only its expansions, which tell nothing of a frontier.
std::string if_pushes_known(RunAtTick& at, const std::string& figure) {
  return at.result().peak_frontier == 0 && at.result().expanded > 0 ? no_such_figure() : figure;
}

bool is_under_way(RunAtTick& at) {
  return !at.position.finished && at.entry.world->traits().changes;
}

std::string of_the_path(RunAtTick& at, double figure) {
  return at.result().found() ? local_digits(short_number(figure, 2)) : no_such_figure();
}

std::string branching_figure(RunAtTick& at) {
  const std::optional<double> factor = trace::effective_branching(at.result());
  return factor ? of_the_path(at, *factor) : no_such_figure();
}

std::string overestimated_node(RunAtTick& at) {
  const auto fault = at.result().heuristic_check.value_or(trace::HeuristicCheck()).overestimate;
  return fault ? words::name_of(*at.entry.world, fault->node) : no_such_figure();
}

std::string inconsistent_edge(RunAtTick& at) {
  const auto fault = at.result().heuristic_check.value_or(trace::HeuristicCheck()).inconsistency;
  const trace::World& world = *at.entry.world;
  return fault ? words::name_of(world, fault->from) + " → " + words::name_of(world, fault->to)
               : no_such_figure();
}

constexpr auto entry_figure_table = std::to_array<EntryFigure>({
    {"label", [](RunAtTick& at) { return at.entry.label; }},
    {"expanded",
     [](RunAtTick& at) {
       return local_count(at.position.finished ? at.result().expanded : at.position.step);
     }},
    {"generated", [](RunAtTick& at) { return if_pushes_known(at, generated_so_far(at)); }},
    {"frontier", [](RunAtTick& at) { return if_pushes_known(at, frontier_so_far(at)); }},
    {"current",
     [](RunAtTick& at) -> std::string {
       const std::optional<trace::Event> event = latest_expansion(at);
       return event ? words::name_of(*at.entry.world, event->node) : no_such_figure();
     }},
    {"g", current_value<trace::SortKey::g>},
    {"h", current_value<trace::SortKey::h>},
    {"f", current_value<trace::SortKey::f>},
    {"next",
     [](RunAtTick& at) -> std::string {
       const std::optional<std::size_t> next = at.next_expansion();
       return next ? words::name_of(*at.entry.world, at.entry.run->events[*next].node)
                   : no_such_figure();
     }},
    {"tied",
     [](RunAtTick& at) -> std::string {
       const std::optional<std::size_t> next = at.next_expansion();
       if (!next) {
         return no_such_figure();
       }
       const auto frontier = at.replay().frontier(at.entry.run->events[*next].side);
       const auto tied =
           static_cast<std::int64_t>(words::count_tied(frontier, at.entry.run->method));
       return if_pushes_known(at, local_count(tied));
     }},
    {"iteration",
     [](RunAtTick& at) {
       const trace::Sample* sample = at.entry.sample(at.position);
       return local_count(sample != nullptr ? sample->iteration : at.replay().iteration());
     }},
    {"bound",
     [](RunAtTick& at) -> std::string {
       const trace::Sample* sample = at.entry.sample(at.position);
       const trace::Cost bound = sample != nullptr ? sample->bound : at.replay().bound();
       return cost_or_none(at, bound);
     }},
    {"plans",
     [](RunAtTick& at) {
       return local_count(at.position.finished ? at.result().plans
                                               : std::max<std::int64_t>(1, at.replay().plans()));
     }},
    {"moves",
     [](RunAtTick& at) -> std::string {
       if (is_under_way(at)) {
         return local_count(static_cast<std::int64_t>(at.replay().walked().size()) - 1);
       }
       return at.result().found() ? local_count(at.result().moves) : no_such_figure();
     }},
    {"cost",
     [](RunAtTick& at) {
       if (is_under_way(at)) {
         return words::local_cost(at.replay().walked_cost());
       }
       return at.result().found() ? words::path_amount(*at.entry.world, at.result().cost)
                                  : no_such_figure();
     }},
    {"steps", [](RunAtTick& at) { return local_count(at.result().expanded); }},
    {"peak_frontier",
     [](RunAtTick& at) { return if_pushes_known(at, local_count(at.result().peak_frontier)); }},
    {"peak_memory",
     [](RunAtTick& at) { return if_pushes_known(at, local_count(at.result().peak_memory)); }},
    {"branching", branching_figure},
    {"pass", [](RunAtTick& at) { return local_count(at.replay().pass()); }},
    {"overestimated", overestimated_node},
    {"inconsistent", inconsistent_edge},
    {"coins",
     [](RunAtTick& at) { return of_the_path(at, static_cast<double>(at.result().coins)); }},
    {"score", [](RunAtTick& at) { return of_the_path(at, at.result().score()); }},
    {"penalty", [](RunAtTick& at) { return of_the_path(at, at.result().penalty); }},
});

/// A scene's figures are those of its first world.
const trace::World* first_world(const SceneRuns& runs) {
  return runs.entries().empty() ? nullptr : runs.entries().front().world;
}

template <int Size::*Side>
std::string world_side(const SceneRuns& runs, std::int64_t /*tick*/) {
  const trace::World* world = first_world(runs);
  const std::optional<Size> size = world == nullptr ? std::nullopt : world->size();
  return size ? std::to_string((*size).*Side) : no_such_figure();
}

std::string start_name(const SceneRuns& runs, std::int64_t /*tick*/) {
  const trace::World* world = first_world(runs);
  return world != nullptr && world->traits().is_map ? words::name_of(*world, world->start_node())
                                                    : no_such_figure();
}

std::string goal_name(const SceneRuns& runs, std::int64_t /*tick*/) {
  const trace::World* world = first_world(runs);
  return world != nullptr && !world->goal_nodes().empty()
             ? words::name_of(*world, world->goal_nodes().back())
             : no_such_figure();
}

constexpr auto scene_figure_table = std::to_array<SceneFigure>({
    {"step",
     [](const SceneRuns& runs, std::int64_t tick) { return local_count(runs.step_at(tick)); }},
    {"steps", [](const SceneRuns& runs, std::int64_t) { return local_count(runs.steps()); }},
    {"seed", [](const SceneRuns& runs, std::int64_t) { return std::to_string(runs.scene().seed); }},
    {"width", world_side<&Size::width>},
    {"height", world_side<&Size::height>},
    {"start", start_name},
    {"goal", goal_name},
});

}  // namespace

const trace::Replay& RunAtTick::replay_at(std::size_t events) {
  trace::Replay& replay = replays_.try_emplace(entry.run, *entry.world, *entry.run).first->second;
  replay.seek(events);
  return replay;
}

std::optional<std::size_t> RunAtTick::next_expansion() const {
  const std::vector<trace::Event>& events = entry.run->events;
  for (std::size_t index = position.events; index < events.size(); ++index) {
    if (events[index].kind == trace::EventKind::expand) {
      return index;
    }
  }
  return std::nullopt;
}

std::span<const EntryFigure> entry_figures() { return entry_figure_table; }
std::span<const SceneFigure> scene_figures() { return scene_figure_table; }

}  // namespace pathreel::timeline
