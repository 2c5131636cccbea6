#include "words/figures.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "words/reason.hpp"
#include "words/terms.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::timeline {
namespace {

constexpr const char* no_such_figure = "none";

/// The latest expansion, from a sample beyond the recorded steps.
std::optional<trace::Event> latest_expansion(Standing& at) {
  if (const trace::Sample* sample = at.track.sample(at.position)) {
    return trace::Event{.node = sample->node, .g = sample->g, .h = sample->h};
  }
  const trace::Event* current = at.replay().current();
  return current == nullptr ? std::nullopt : std::optional(*current);
}

template <trace::SortKey Key>
std::string current_value(Standing& at) {
  const std::optional<trace::Event> event = latest_expansion(at);
  const trace::Cost value =
      event ? trace::key_value(*event, Key, at.track.run->method) : trace::unknown_cost;
  return value == trace::unknown_cost ? no_such_figure : words::cost_text(value);
}

std::string generated_so_far(Standing& at) {
  const trace::Sample* sample = at.track.sample(at.position);
  if (at.position.finished || sample != nullptr) {
    return with_commas(at.position.finished ? at.result().generated : sample->generated);
  }
  std::int64_t count = 0;
  bool started = false;
  for (const trace::Event& event : std::span(at.track.run->events).first(at.position.events)) {
    count += event.kind == trace::EventKind::push || event.kind == trace::EventKind::cut ? 1 : 0;
    // Every iteration pushes the start, which counts once.
    count -= event.kind == trace::EventKind::iteration && std::exchange(started, true) ? 1 : 0;
    started = started && event.kind != trace::EventKind::plan;
  }
  return with_commas(count);
}

std::string frontier_so_far(Standing& at) {
  const trace::Sample* sample = at.track.sample(at.position);
  return with_commas(sample != nullptr ? sample->frontier : at.replay().frontier_size());
}

/// Someone else's trace may hold only its expansions, which tell nothing of a frontier.
std::string if_pushes_known(Standing& at, const std::string& figure) {
  return at.result().peak_frontier == 0 && at.result().expanded > 0 ? no_such_figure : figure;
}

bool is_under_way(Standing& at) {
  return !at.position.finished && at.track.grid() != nullptr && at.track.grid()->changing();
}

std::string of_the_path(Standing& at, double figure) {
  return at.result().found() ? short_number(figure, 2) : no_such_figure;
}

constexpr auto entry_figure_table = std::to_array<EntryFigure>({
    {"label", [](Standing& at) { return at.track.label; }},
    {"expanded",
     [](Standing& at) {
       return with_commas(at.position.finished ? at.result().expanded : at.position.step);
     }},
    {"generated", [](Standing& at) { return if_pushes_known(at, generated_so_far(at)); }},
    {"frontier", [](Standing& at) { return if_pushes_known(at, frontier_so_far(at)); }},
    {"current",
     [](Standing& at) -> std::string {
       const std::optional<trace::Event> event = latest_expansion(at);
       return event ? words::node_name(*at.track.world, event->node) : no_such_figure;
     }},
    {"g", current_value<trace::SortKey::g>},
    {"h", current_value<trace::SortKey::h>},
    {"f", current_value<trace::SortKey::f>},
    {"next",
     [](Standing& at) -> std::string {
       const std::optional<std::size_t> next = at.next_expansion();
       return next ? words::node_name(*at.track.world, at.track.run->events[*next].node)
                   : no_such_figure;
     }},
    {"tied",
     [](Standing& at) -> std::string {
       const std::optional<std::size_t> next = at.next_expansion();
       if (!next) {
         return no_such_figure;
       }
       const auto frontier = at.replay().frontier(at.track.run->events[*next].side);
       const auto tied = static_cast<std::int64_t>(count_tied(frontier, at.track.run->method));
       return if_pushes_known(at, with_commas(tied));
     }},
    {"iteration",
     [](Standing& at) {
       const trace::Sample* sample = at.track.sample(at.position);
       return with_commas(sample != nullptr ? sample->iteration : at.replay().iteration());
     }},
    {"bound",
     [](Standing& at) -> std::string {
       const trace::Sample* sample = at.track.sample(at.position);
       const trace::Cost bound = sample != nullptr ? sample->bound : at.replay().bound();
       return bound == trace::unknown_cost ? no_such_figure : words::cost_text(bound);
     }},
    {"plans",
     [](Standing& at) {
       return with_commas(at.position.finished ? at.result().plans
                                               : std::max<std::int64_t>(1, at.replay().plans()));
     }},
    {"moves",
     [](Standing& at) -> std::string {
       if (is_under_way(at)) {
         return with_commas(static_cast<std::int64_t>(at.replay().walked().size()) - 1);
       }
       return at.result().found() ? with_commas(at.result().moves) : no_such_figure;
     }},
    {"cost",
     [](Standing& at) {
       return is_under_way(at) ? words::cost_text(at.replay().walked_cost())
                               : of_the_path(at, at.result().cost);
     }},
    {"steps", [](Standing& at) { return with_commas(at.result().expanded); }},
    {"peak_frontier",
     [](Standing& at) { return if_pushes_known(at, with_commas(at.result().peak_frontier)); }},
    {"peak_memory",
     [](Standing& at) { return if_pushes_known(at, with_commas(at.result().peak_memory)); }},
    {"coins", [](Standing& at) { return of_the_path(at, static_cast<double>(at.result().coins)); }},
    {"score", [](Standing& at) { return of_the_path(at, at.result().score()); }},
    {"penalty", [](Standing& at) { return of_the_path(at, at.result().penalty); }},
});

template <typename Read>
std::string of_the_grid(const Cast& cast, Read read) {
  const worlds::Grid* grid = cast.tracks().empty() ? nullptr : cast.tracks().front().grid();
  return grid == nullptr ? no_such_figure
                         : words::node_name(*cast.tracks().front().world, read(*grid));
}

template <typename Read>
std::string of_the_world(const Cast& cast, Read read) {
  return cast.tracks().empty() ? no_such_figure
                               : std::to_string(read(cast.tracks().front().world->size().value()));
}

constexpr auto scene_figure_table = std::to_array<SceneFigure>({
    {"step", [](const Cast& cast, std::int64_t tick) { return with_commas(cast.step_at(tick)); }},
    {"steps", [](const Cast& cast, std::int64_t) { return with_commas(cast.steps()); }},
    {"seed", [](const Cast& cast, std::int64_t) { return std::to_string(cast.scene().seed); }},
    {"width",
     [](const Cast& cast, std::int64_t) {
       return of_the_world(cast, [](const auto& world) { return world.width; });
     }},
    {"height",
     [](const Cast& cast, std::int64_t) {
       return of_the_world(cast, [](const auto& world) { return world.height; });
     }},
    {"start",
     [](const Cast& cast, std::int64_t) {
       return of_the_grid(cast, [](const worlds::Grid& grid) { return grid.start; });
     }},
    {"goal",
     [](const Cast& cast, std::int64_t) {
       return of_the_grid(cast, [](const worlds::Grid& grid) { return grid.goals.back(); });
     }},
});

}  // namespace

const trace::Replay& Standing::replay() {
  if (!replay_) {
    replay_.emplace(*track.world, *track.run);
    replay_->seek(position.events);
  }
  return *replay_;
}

std::optional<std::size_t> Standing::next_expansion() const {
  const std::vector<trace::Event>& events = track.run->events;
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
