#include "timeline/scene_plan.hpp"

namespace pathreel::timeline {

ScenePlan::ScenePlan(const trace::Trace& trace, const story::Storyboard& storyboard,
                     std::size_t index)
    : index_(index), cast_(trace, storyboard.scenes[index]) {
  using Kind = Segment::Kind;
  using Give = Segment::Give;
  const story::Scene& scene = cast_.scene();
  script_ = {scene.title, scene.subtitle, scene.text};
  const std::int64_t first = cast_.first();
  const std::int64_t last = cast_.last();
  const bool whole = last == cast_.end();
  std::vector<Segment> segments;
  if (!cast_.plays()) {
    segments = {{Kind::enter, Give::trim, 1, last, last}, {Kind::hold, Give::trim, 5, last, last}};
  } else {
    if (scene.look.carving == story::Carving::before) {
      segments.push_back({Kind::carve, Give::stretch, 5, first, first});
    }
    segments.push_back({Kind::hold, Give::trim, 0.8, first, first});
    if (scene.speed) {
      segments.push_back({Kind::steady, Give::none,
                          static_cast<double>(last - first) / *scene.speed, first, last});
    } else if (last > first) {
      segments.push_back({Kind::race, Give::stretch, 0, first, last});
    }
    segments.push_back({Kind::hold, Give::trim, trace_back_seconds, last, last});
    if (whole) {
      if (slides(cast_.tracks().front()) > 0) {
        segments.push_back({Kind::slide, Give::stretch, 8, last, last});
      }
      segments.push_back({Kind::close, Give::trim, 0.5, last, last, true});
      segments.push_back({Kind::hold, Give::trim, 3, last, last, true, true});
    }
  }
  schedule_ = Schedule(cast_, std::move(segments));
}

Need ScenePlan::need() const { return {schedule_.seconds(), schedule_.least_seconds()}; }

void ScenePlan::fit(double seconds, Notices& /*notices*/) { schedule_.fit(seconds); }

Moment ScenePlan::moment(double seconds) const {
  Moment moment = schedule_.moment(seconds);
  moment.scene = index_;
  return moment;
}

Moment ScenePlan::after_step(std::int64_t step) const {
  Moment moment = cast_.moment(static_cast<double>(cast_.tick_of(step)));
  moment.scene = index_;
  for (Position& position : moment.panels) {
    position.traced = position.finished ? 1 : 0;
  }
  return moment;
}

std::vector<story::Passage> ScenePlan::subtitles() const {
  std::vector<story::Passage> passages;
  for (const Segment& segment : schedule_.segments()) {
    if (!segment.spoken.empty()) {
      passages.push_back({segment.start, segment.start + segment.seconds, segment.spoken});
    }
  }
  return passages;
}

}  // namespace pathreel::timeline
