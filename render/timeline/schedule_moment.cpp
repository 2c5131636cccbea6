#include <algorithm>
#include <cmath>

#include "timeline/schedule.hpp"

namespace pathreel::timeline {
namespace {

/// Shows the expansion first, and then what follows from it, an event at a time.
void unfold(const Cast& cast, const Segment& segment, double share, std::size_t panel,
            Position& position) {
  const Track& track = cast.tracks()[panel];
  const Position before = cast.course().position(panel, static_cast<double>(segment.from));
  if (track.run == nullptr || before.events >= position.events) {
    return;
  }
  const std::vector<trace::Event>& events = track.run->events;
  const std::size_t all = position.events;
  std::size_t shown = before.events;
  while (shown < all && events[shown].kind != trace::EventKind::expand) {
    ++shown;
  }
  if (shown == all) {
    constexpr double glide_seconds = 0.5;
    const double glide = std::min(1.0, share * segment.seconds / glide_seconds);
    const double tick = static_cast<double>(segment.from) + std::max(glide, 1e-6);
    position.glide = cast.course().position(panel, tick).glide;
  } else {
    const Unfolding span = unfolding(segment, panel);
    const double part = std::clamp((share - span.from) / (span.to - span.from), 0.0, 1.0);
    ++shown;
    position.events =
        shown + static_cast<std::size_t>(std::ceil(part * static_cast<double>(all - shown)));
  }
  position.finished = position.finished && share >= unfolding(segment, panel).to;
  position.line = track.lit_line(position, before.events);
}

/// Holds back the event that would answer "which comes next?".
void withhold_next(const Cast& cast, const Segment& segment, std::size_t panel,
                   Position& position) {
  const bool asking =
      segment.question && segment.question->standing && segment.question->about_next;
  if (!asking && !segment.quiz_ahead) {
    return;
  }
  const Position asked = cast.course().position(panel, static_cast<double>(segment.to));
  if (position.events == asked.events && cast.tracks()[panel].foretells(asked)) {
    --position.events;
  }
}

/// All solutions slide at one rate, but one that is far too long for that hurries.
double slid_moves(const Cast& cast, std::size_t panel, double share) {
  constexpr std::int64_t most_in_step = 90;
  const std::int64_t moves = slides(cast.tracks()[panel]);
  std::int64_t span = moves;
  for (const Track& track : cast.tracks()) {
    span = slides(track) <= most_in_step ? std::max(span, slides(track)) : span;
  }
  const double played = std::min(static_cast<double>(moves), share * static_cast<double>(span));
  const double whole = std::floor(played);
  return whole + eased((played - whole) * 1.25);
}

void carve(const Cast& cast, double share, double seconds, Moment& moment) {
  std::size_t most = 0;
  for (const Track& track : cast.tracks()) {
    most = std::max(most, track.carvings());
  }
  const double cells = Pace(static_cast<double>(most), seconds, 0.2).ticks_at(share * seconds);
  for (std::size_t panel = 0; panel < moment.panels.size(); ++panel) {
    const std::size_t all = cast.tracks()[panel].carvings();
    moment.panels[panel] = {};
    if (all > 0) {
      moment.panels[panel].carved = std::min(all, static_cast<std::size_t>(std::max(0.0, cells)));
    }
  }
}

}  // namespace

Unfolding unfolding(const Segment& segment, std::size_t panel) {
  const double lead = panel < segment.captions.size() ? segment.captions[panel].lead : 0.3;
  const double from = std::clamp(lead, 0.15, 0.6);
  return {from, from + (1 - from) / 2};
}

Moment Schedule::moment(double seconds) const {
  using Kind = Segment::Kind;
  const auto later =
      std::partition_point(segments_.begin() + 1, segments_.end(),
                           [&](const Segment& s) { return s.start <= seconds + rounding_slack; });
  const Segment& segment = *(later - 1);
  const double into = seconds - segment.start;
  const double share = segment.seconds > 0 ? std::clamp(into / segment.seconds, 0.0, 1.0) : 1;

  Moment moment = cast_->moment(tick_at(segment, share));
  for (std::size_t panel = 0; panel < moment.panels.size(); ++panel) {
    Position& position = moment.panels[panel];
    if (segment.kind == Kind::explain && segment.from < segment.to) {
      unfold(*cast_, segment, share, panel, position);
    } else if (cast_->explains() && segment.from == segment.to && !segment.question) {
      position.line = cast_->tracks()[panel].lit_line(position);
    }
    withhold_next(*cast_, segment, panel, position);
    if (panel < segment.captions.size()) {
      position.caption = segment.captions[panel].text;
    }
    if (position.finished) {
      position.traced = eased((seconds - segment.finished_at[panel]) / trace_back_);
      const double slid = segment.kind == Kind::slide ? share : (segment.slid ? 1 : 0);
      position.played = slid_moves(*cast_, panel, slid);
    }
  }
  if (segment.kind == Kind::carve) {
    carve(*cast_, share, segment.seconds, moment);
  }
  if (segment.from != segment.to && share < 1) {
    constexpr double instant = 1e-3;
    const double from = std::min(share, 1 - instant);
    const double ticks = segment.kind == Kind::race
                             ? (tick_at(segment, from + instant) - tick_at(segment, from)) / instant
                             : static_cast<double>(std::abs(segment.to - segment.from));
    moment.pace = ticks / segment.seconds;
  }
  moment.entrance = segment.kind == Kind::enter ? eased(share) : 1;
  moment.closing = segment.kind == Kind::close ? eased(share) : (segment.closed ? 1 : 0);
  moment.question = segment.question;
  moment.quiz_ahead = segment.quiz_ahead;
  if (moment.question && moment.question->standing) {
    moment.question->seconds_left = moment.question->countdown * (1 - share);
  }
  return moment;
}

}  // namespace pathreel::timeline
