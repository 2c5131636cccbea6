#include "timeline/track.hpp"

#include <algorithm>

#include "trace/samples.hpp"

namespace pathreel::timeline {

Track::Track(const trace::Trace& trace, const trace::RunSummaries& summaries,
             const story::Panel& panel)
    : world(trace.problems.at(panel.problem).world.get()), label(panel.label) {
  if (panel.run) {
    run = &trace.problems[panel.problem].runs.at(*panel.run);
    label = label.empty() ? run->label : label;
  }
  summary = &summaries.of(run);
}

std::int64_t Track::steps() const {
  return run == nullptr || run->samples.empty() ? recorded()
                                                : std::max(recorded(), run->samples.back().step);
}

std::size_t Track::carvings() const { return grid() == nullptr ? 0 : grid()->carving.size(); }

Position Track::after(std::int64_t step) const {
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
  return position;
}

int Track::lit_line(const Position& position, std::size_t since) const {
  if (run == nullptr) {
    return 0;
  }
  const std::vector<std::string>& code = run->method.pseudocode;
  for (std::size_t line = code.size(); line > 0 && position.finished; --line) {
    if (run->result.found() && code[line - 1].find("return") != std::string::npos) {
      return static_cast<int>(line);
    }
  }
  // At rest, an improvement is what its step is remembered for.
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

bool Track::foretells(const Position& position) const {
  if (run == nullptr || run->method.frontier != trace::FrontierKind::path || position.finished ||
      position.events == 0) {
    return false;
  }
  const trace::Event& latest = run->events[position.events - 1];
  return latest.kind == trace::EventKind::push && latest.parent != trace::no_node;
}

const trace::Sample* Track::sample(const Position& position) const {
  return position.step > recorded() ? trace::latest_sample(*run, position.step) : nullptr;
}

}  // namespace pathreel::timeline
