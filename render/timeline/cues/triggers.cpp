#include "timeline/cues/triggers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"
#include "trace/replay.hpp"
#include "words/terms.hpp"

namespace pathreel::timeline {
namespace {

using story::Trigger;

/// The first expansions that had to break a tie, as event indices.
std::vector<std::size_t> tie_breaks(const PanelRun& entry, std::size_t most) {
  const trace::Run& run = *entry.run;
  std::vector<std::size_t> breaks;
  if (run.method.frontier != trace::FrontierKind::heap) {
    return breaks;
  }
  trace::Replay replay(*entry.world, run);
  std::array<std::map<trace::Cost, int>, 2> waiting;
  const auto count = [&](const trace::Event& event, int change) {
    if (replay.state(event.node, event.side).status != trace::NodeStatus::frontier) {
      return 0;
    }
    const trace::Event& arrival = *replay.arrival(event.node, event.side);
    const trace::Cost value = trace::key_value(arrival, words::leading_key(run.method), run.method);
    return waiting[static_cast<std::size_t>(event.side)][value] += change;
  };
  for (std::size_t index = 0; index < run.events.size() && breaks.size() < most; ++index) {
    check_interrupt();
    const trace::Event& event = run.events[index];
    if (count(event, -1) > 0 && event.kind == trace::EventKind::expand) {
      breaks.push_back(index);
    }
    const std::uint64_t epoch = replay.epoch();
    replay.seek(index + 1);
    if (replay.epoch() != epoch) {
      waiting = {};
    }
    count(event, 1);
  }
  return breaks;
}

/// The first events of the trigger's kind. The first iteration and the first plan are not new.
std::vector<std::size_t> trigger_events(Trigger trigger, const PanelRun& entry, std::size_t most) {
  using Kind = trace::EventKind;
  std::vector<std::size_t> found;
  bool planned = false;
  bool iterated = false;
  const bool weighs = entry.run->method.frontier == trace::FrontierKind::heap;
  const std::vector<trace::Event>& events = entry.run->events;
  for (std::size_t index = 0; index < events.size() && found.size() < most; ++index) {
    const Kind kind = events[index].kind;
    const bool plans = kind == Kind::plan || kind == Kind::repair;
    if ((trigger == Trigger::improvement && weighs &&
         (kind == Kind::improve || kind == Kind::reopen)) ||
        (trigger == Trigger::iteration && kind == Kind::iteration && iterated) ||
        (trigger == Trigger::replan && plans && planned)) {
      found.push_back(index);
    }
    planned = planned || plans;
    iterated = !plans && (iterated || kind == Kind::iteration);
  }
  return found;
}

/// The ticks of the trigger's first occurrences in one panel.
std::vector<std::int64_t> trigger_ticks(Trigger trigger, const SceneRuns& runs, std::size_t panel,
                                        std::size_t most) {
  const PanelRun& entry = runs.entries()[panel];
  const std::int64_t finish = runs.clock().finish(panel);
  std::vector<std::int64_t> ticks;
  if (trigger == Trigger::found) {
    return entry.run->result.found() ? std::vector{finish} : ticks;
  }
  const bool tie = trigger == Trigger::tie;
  for (const std::size_t event :
       tie ? tie_breaks(entry, most) : trigger_events(trigger, entry, most)) {
    const std::int64_t tick = first_tick(finish, [&](std::int64_t at) {
      return runs.clock().position(panel, static_cast<double>(at)).events > event;
    });
    ticks.push_back(tie ? std::max<std::int64_t>(0, tick - 1) : tick);
  }
  if (trigger == Trigger::iteration) {
    for (const trace::Sample& sample : entry.run->samples) {
      while (ticks.size() < most &&
             static_cast<std::int64_t>(ticks.size()) + 1 < sample.iteration) {
        ticks.push_back(runs.tick_of(sample.step));
      }
    }
  }
  return ticks;
}

[[noreturn]] void refuse_event_cue(const story::Cue& cue, std::size_t occurred) {
  struct Absence {
    std::string_view noun;
    std::string_view remedy;
  };
  static const std::map<Trigger, Absence> absences{
      {Trigger::found, {"found path", "use 'at: end'"}},
      {Trigger::tie, {"tie", "use an algorithm that goes by g, h or f, or another world"}},
      {Trigger::improvement, {"improvement", "try a weighted grid with diagonals"}},
      {Trigger::iteration, {"new iteration", "use iddfs or idastar"}},
      {Trigger::replan, {"replan", "give the grid changes or guards that cross the route"}}};
  const Absence& absence = absences.at(cue.trigger);
  const std::string who = cue.of.empty() ? "the scene" : in_quotes(cue.of);
  throw InputError(
      cue.where,
      occurred == 0
          ? fmt::format("this cue never fires: {} has no {}; {}", who, absence.noun, absence.remedy)
          : fmt::format("this cue never fires: {} has only {}; lower 'nth'", who,
                        counted(static_cast<std::int64_t>(occurred), absence.noun)));
}

}  // namespace

const std::vector<std::int64_t>& CueTimes::ticks_of(Trigger trigger, std::size_t panel) {
  const auto [found, is_new] = ticks_.try_emplace({trigger, panel});
  if (is_new) {
    int most = 1;
    for (const story::Cue& cue : runs_.scene().cues) {
      most = std::max(most, cue.trigger == trigger ? cue.nth : 1);
    }
    found->second = trigger_ticks(trigger, runs_, panel, static_cast<std::size_t>(most));
  }
  return found->second;
}

CueTime CueTimes::of_event(const story::Cue& cue, std::optional<std::size_t> named) {
  const auto nth = static_cast<std::size_t>(std::max(1, cue.nth));
  std::vector<std::pair<std::int64_t, std::size_t>> all;
  for (std::size_t panel = 0; panel < runs_.entries().size() && !runs_.only_carves(); ++panel) {
    if (runs_.entries()[panel].run != nullptr && named.value_or(panel) == panel) {
      for (const std::int64_t tick : ticks_of(cue.trigger, panel)) {
        all.emplace_back(tick, panel);
      }
    }
  }
  if (all.size() < nth) {
    refuse_event_cue(cue, all.size());
  }
  const auto wanted = all.begin() + static_cast<std::ptrdiff_t>(nth - 1);
  std::nth_element(all.begin(), wanted, all.end());
  return {wanted->first, wanted->second};
}

CueTime CueTimes::of(const story::Cue& cue) {
  const std::optional<std::size_t> named = runs_.panel_named(cue.of);
  if (!cue.of.empty() && !named) {
    throw InputError(
        cue.where, fmt::format("this scene has no entry {}; {}", in_quotes(cue.of),
                               runs_.ids().empty() ? "remove 'of'" : suggest(cue.of, runs_.ids())));
  }
  if (cue.trigger == Trigger::end ||
      (!runs_.plays() && cue.trigger == Trigger::step && cue.step == 0)) {
    return {runs_.last(), named};
  }
  if (!runs_.plays()) {
    throw InputError(cue.where, "this cue never fires: the scene plays no steps; use 'at: end'");
  }
  if (cue.trigger != Trigger::step) {
    return of_event(cue, named);
  }
  if (cue.step > runs_.steps()) {
    throw InputError(cue.where,
                     fmt::format("this cue never fires: the scene ends at step {}; use an earlier "
                                 "step, or 'at: end'",
                                 with_commas(runs_.steps())));
  }
  return {runs_.tick_of(cue.step), named};
}

}  // namespace pathreel::timeline
