#include "timeline/runs/panel_run.hpp"

#include <algorithm>
#include <string_view>

#include "language/phrase.hpp"
#include "trace/samples.hpp"

namespace pathreel::timeline {
namespace {

/// Words of the line of pseudocode on which a run ends like this. Empty if there is no such line.
std::string_view last_words(trace::Outcome outcome) {
  switch (outcome) {
    case trace::Outcome::found:
      return "return";
    case trace::Outcome::complete:
      return ": stop";
    case trace::Outcome::negative_cycle:
      return "negative cycle";
    default:
      return {};
  }
}

}  // namespace

PanelRun::PanelRun(const trace::Trace& trace, const trace::RunSummaries& summaries,
                   const story::Panel& panel)
    : world(trace.problems.at(panel.problem).world.get()), label(panel.label) {
  if (panel.run) {
    run = &trace.problems[panel.problem].runs.at(*panel.run);
    label = translated_label(label.empty() ? run->label : label);
  }
  summary = &summaries.of(run);
}

std::int64_t PanelRun::steps() const {
  return run == nullptr || run->samples.empty() ? recorded()
                                                : std::max(recorded(), run->samples.back().step);
}

std::int64_t PanelRun::slides() const {
  const bool played = !world->traits().is_map && run != nullptr && run->result.found();
  return played ? std::ssize(run->result.path) : 0;
}

Position PanelRun::after(std::int64_t step) const {
  Position position;
  if (run == nullptr) {
    return position;
  }
  position.step = std::clamp<std::int64_t>(step, 0, recorded());
  position.events = summary->step_ends[position.step];
  if (const trace::Sample* latest = trace::latest_sample(*run, step)) {
    position.step = std::max(position.step, latest->step);
  }
  position.finished = step >= steps();
  const std::vector<std::int64_t>& late = run->late_steps;
  position.events += position.finished
                         ? late.size()
                         : std::ranges::lower_bound(late, position.step) - late.begin();
  return position;
}

std::int64_t PanelRun::late_step(std::size_t events) const {
  return run == nullptr || events <= run->full_events()
             ? 0
             : run->late_steps[events - run->full_events() - 1];
}

int PanelRun::lit_line(const Position& position, std::size_t since) const {
  if (run == nullptr) {
    return 0;
  }
  const std::vector<std::string>& code = run->method.pseudocode;
  const std::string_view ending = position.finished ? last_words(run->result.outcome) : "";
  for (std::size_t line = code.size(); line > 0 && !ending.empty(); --line) {
    if (code[line - 1].find(ending) != std::string::npos) {
      return static_cast<int>(line);
    }
  }
  // Once a step is over, an improvement in it matters more than any push that came after.
  for (std::size_t event = position.events; event > 0 && since == 0 && sample(position) == nullptr;
       --event) {
    const trace::Event& latest = run->events[event - 1];
    if (latest.kind == trace::EventKind::improve && latest.line != 0) {
      return latest.line;
    }
    if (latest.kind == trace::EventKind::expand) {
      break;
    }
  }
  for (std::size_t event = position.events; event > since && sample(position) == nullptr; --event) {
    if (const int line = run->events[event - 1].line; line != 0) {
      return line;
    }
  }
  return 0;
}

bool PanelRun::names_next(const Position& position) const {
  if (run == nullptr || run->method.frontier != trace::FrontierKind::path || position.finished ||
      position.events == 0) {
    return false;
  }
  const trace::Event& latest = run->events[position.events - 1];
  return latest.kind == trace::EventKind::push && latest.parent != trace::no_node;
}

const trace::Sample* PanelRun::sample(const Position& position) const {
  return position.step > recorded() ? trace::latest_sample(*run, position.step) : nullptr;
}

}  // namespace pathreel::timeline
