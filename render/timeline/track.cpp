#include "timeline/track.hpp"

#include <algorithm>

#include "trace/replay.hpp"

namespace pathreel::timeline {
namespace {

const trace::Sample* last_sample_by(const trace::Run& run, std::int64_t step) {
  const auto later = std::partition_point(run.samples.begin(), run.samples.end(),
                                          [&](const trace::Sample& s) { return s.step <= step; });
  return later == run.samples.begin() ? nullptr : &*(later - 1);
}

}  // namespace

Track::Track(const trace::Trace& trace, const story::Panel& panel)
    : world(&trace.problems.at(panel.problem).world), label(panel.label) {
  if (panel.run) {
    run = &trace.problems[panel.problem].runs.at(*panel.run);
    ends = trace::step_ends(*run);
    label = label.empty() ? run->label : label;
  }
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
  position.events = ends[position.step];
  if (const trace::Sample* latest = last_sample_by(*run, step)) {
    position.step = std::max(position.step, latest->step);
  }
  position.finished = step >= steps();
  return position;
}

const trace::Sample* Track::sample(const Position& position) const {
  return position.step > recorded() ? last_sample_by(*run, position.step) : nullptr;
}

}  // namespace pathreel::timeline
