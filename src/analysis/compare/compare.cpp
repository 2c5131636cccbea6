#include "analysis/compare/compare.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/compare/run_view.hpp"
#include "base/text.hpp"
#include "trace/names.hpp"
#include "trace/world_difference.hpp"

namespace pathreel::compare {
namespace {

using trace::Event;

std::string event_text(const RunView& view, std::size_t index) {
  if (index >= view.run->events.size()) {
    return "no more events";
  }
  const Event& event = view.run->events[index];
  std::string text(name_in(trace::event_names, event.kind));
  text += event.node != trace::no_node ? fmt::format(" {}", view.text(event.node)) : "";
  text += event.parent != trace::no_node ? " from " + view.text(event.parent) : "";
  text += event.g != trace::unknown_cost ? ", g " + trace::exact_text(event.g) : "";
  text += event.h != trace::unknown_cost ? ", h " + trace::exact_text(event.h) : "";
  return text + (event.side == trace::Side::backward ? ", backward" : "");
}

std::optional<std::string> run_difference(const RunView& recorded, const RunView& fresh) {
  const trace::Run& one = *recorded.run;
  const trace::Run& other = *fresh.run;
  const auto same = [&](const Event& a, const Event& b) {
    return a.kind == b.kind && a.side == b.side && a.node == b.node && a.parent == b.parent &&
           a.g == b.g && a.h == b.h && same_node(one, a.node, other, b.node);
  };
  const auto [mine, theirs] = std::mismatch(one.events.begin(), one.events.end(),
                                            other.events.begin(), other.events.end(), same);
  if (mine != one.events.end() || theirs != other.events.end()) {
    const auto index = static_cast<std::size_t>(mine - one.events.begin());
    const auto step =
        std::count_if(one.events.begin(), mine == one.events.end() ? mine : mine + 1,
                      [](const Event& event) { return event.kind == trace::EventKind::expand; });
    return fmt::format("{}, step {}: the trace has \"{}\" where a fresh run has \"{}\"", one.id,
                       with_commas(step), event_text(recorded, index), event_text(fresh, index));
  }
  const auto ending = [](const trace::Result& result) {
    return fmt::format("{} after {}", result_text(result), counted(result.expanded, "step"));
  };
  if (ending(one.result) != ending(other.result)) {
    return fmt::format("{}: the trace ends with {}, and a fresh run with {}", one.id,
                       ending(one.result), ending(other.result));
  }
  if (one.result != other.result || one.samples != other.samples ||
      one.late_steps != other.late_steps) {
    return fmt::format(
        "{}: the events agree, but the {} of a fresh run", one.id,
        one.result.path != other.result.path ? "path is not that" : "totals are not those");
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> first_difference(const trace::Trace& recorded,
                                            const trace::Trace& fresh) {
  if (recorded.problems.size() != fresh.problems.size()) {
    return fmt::format("the trace has {} and its scenario {}",
                       counted(std::ssize(recorded.problems), "world"), fresh.problems.size());
  }
  for (std::size_t index = 0; index < fresh.problems.size(); ++index) {
    const trace::Problem& one = recorded.problems[index];
    const trace::Problem& other = fresh.problems[index];
    const std::string place = fresh.problems.size() > 1 ? fmt::format("world {}, ", index + 1) : "";
    if (const auto difference = trace::world_difference(*one.world, *other.world)) {
      return fmt::format("{}step 0: the trace's world is not its scenario's: {}", place,
                         *difference);
    }
    if (one.runs.size() != other.runs.size()) {
      return fmt::format("{}the trace has {} and its scenario {}", place,
                         counted(std::ssize(one.runs), "run"), other.runs.size());
    }
    for (std::size_t run = 0; run < one.runs.size(); ++run) {
      if (const auto difference = run_difference({one.world.get(), &one.runs[run]},
                                                 {other.world.get(), &other.runs[run]})) {
        return place + *difference;
      }
    }
  }
  return std::nullopt;
}

}  // namespace pathreel::compare
