#include "timeline/pacing/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pathreel::timeline {
namespace {

using Flex = SceneSegment::Flex;
using Kind = SceneSegment::Kind;

/// 20 steps take 6 seconds, 300 take 11, and a million take 24.
double pleasant_seconds(const SceneRuns& runs, std::int64_t ticks) {
  const auto count = static_cast<double>(ticks);
  const double searching = std::min({count / 2.5, 2 * std::log1p(count), 24.0});
  if (runs.clock().turns() == 0) {
    return searching;
  }
  const double turns = static_cast<double>(runs.clock().turns()) * count /
                       static_cast<double>(std::max<std::int64_t>(1, runs.end()));
  return std::max(searching, std::min(4 + 0.4 * turns, 40.0));
}

/// The share of the time that is spent speeding up. Where one run is far shorter than another, the
/// pace rises almost to the end, so that the short one can be seen too.
double ramp_share(const SceneRuns& runs) {
  constexpr std::int64_t lopsided = 40;
  for (std::size_t panel = 0; panel < runs.entries().size(); ++panel) {
    const PanelRun& entry = runs.entries()[panel];
    const std::int64_t finish = runs.clock().finish(panel);
    if (entry.recorded() < entry.steps() || (finish > 0 && finish * lopsided < runs.end())) {
      return 0.85;
    }
  }
  return runs.clock().turns() > 0 ? 0.12 : 0.25;
}

/// How far a motion has come after `seconds`, if the next begins after `slot`.
double settled_after(double seconds, double usual, double slot) {
  // Anything shorter would be seen as a flicker.
  constexpr double briefest = 0.1;
  return slot < briefest ? 1 : eased(seconds / std::min(usual, slot));
}

/// Shows the expansion first, and then what follows from it, an event at a time.
void unfold(const SceneRuns& runs, const SceneSegment& segment, double share, std::size_t panel,
            Position& position) {
  const PanelRun& entry = runs.entries()[panel];
  const Position before = runs.clock().position(panel, static_cast<double>(segment.from));
  if (entry.run == nullptr || before.events >= position.events) {
    return;
  }
  const std::vector<trace::Event>& events = entry.run->events;
  const std::size_t all = position.events;
  std::size_t shown = before.events;
  while (shown < all && events[shown].kind != trace::EventKind::expand) {
    ++shown;
  }
  if (shown == all) {
    constexpr double glide_seconds = 0.5;
    const double glide = std::min(1.0, share * segment.seconds / glide_seconds);
    const double tick = static_cast<double>(segment.from) + std::max(glide, 1e-6);
    position.glide = runs.clock().position(panel, tick).glide;
  } else {
    const Unfolding span = unfolding(segment, panel);
    position.lead_only = share <= span.from;
    const double part = std::clamp((share - span.from) / (span.to - span.from), 0.0, 1.0);
    ++shown;
    const auto count = static_cast<double>(all - shown);
    const double begun = std::ceil(part * count);
    position.events = shown + static_cast<std::size_t>(begun);
    constexpr double expansion_seconds = 0.8;
    constexpr double arrival_seconds = 0.4;
    if (begun == 0) {
      position.settled =
          settled_after(share * segment.seconds, expansion_seconds, span.from * segment.seconds);
    } else {
      const double slot = (span.to - span.from) * segment.seconds / count;
      position.settled = settled_after((part * count - begun + 1) * slot, arrival_seconds, slot);
    }
  }
  position.finished = position.finished && share >= unfolding(segment, panel).to;
  // A step ends on the line that its still shows.
  const bool over = shown < all && share >= unfolding(segment, panel).to;
  position.line = entry.lit_line(position, over ? 0 : before.events);
}

/// Holds back the event that would answer "which comes next?".
void withhold_next(const SceneRuns& runs, const SceneSegment& segment, std::size_t panel,
                   Position& position) {
  const bool asking =
      segment.question && segment.question->unanswered && segment.question->about_next;
  if (!asking && !segment.quiz_ahead) {
    return;
  }
  const Position asked = runs.clock().position(panel, static_cast<double>(segment.to));
  if (position.events == asked.events && runs.entries()[panel].names_next(asked)) {
    --position.events;
    position.settled = 1;
  }
}

/// How many moves a panel has played. All solutions play at one rate, except that a very long one
/// goes faster.
double slid_moves(const SceneRuns& runs, std::size_t panel, double share) {
  constexpr std::int64_t most_in_step = 90;
  const std::int64_t moves = runs.entries()[panel].slides();
  std::int64_t span = moves;
  for (const PanelRun& entry : runs.entries()) {
    span = entry.slides() <= most_in_step ? std::max(span, entry.slides()) : span;
  }
  const double played = std::min(static_cast<double>(moves), share * static_cast<double>(span));
  const double whole = std::floor(played);
  return whole + eased((played - whole) * 1.25);
}

void carve(const SceneRuns& runs, double share, double seconds, Moment& moment) {
  const std::size_t most = runs.carvings();
  const double cells =
      SpeedCurve(static_cast<double>(most), seconds, 0.2).ticks_at(share * seconds);
  for (std::size_t panel = 0; panel < moment.panels.size(); ++panel) {
    const std::size_t all = runs.entries()[panel].carvings();
    moment.panels[panel] = {};
    if (all > 0) {
      moment.panels[panel].carved = std::min(all, static_cast<std::size_t>(std::max(0.0, cells)));
    }
  }
}

}  // namespace

Schedule::Schedule(const SceneRuns& runs, std::vector<SceneSegment> segments)
    : runs_(&runs), segments_(std::move(segments)), paced_from_(runs.end()) {
  for (const SceneSegment& segment : segments_) {
    if (segment.kind == Kind::race) {
      paced_from_ = std::min(paced_from_, segment.from);
      paced_to_ = std::max(paced_to_, segment.to);
    }
  }
  if (paced_to_ > paced_from_) {
    pace_races(pleasant_seconds(runs, paced_to_ - paced_from_));
  }
  set_start_times();
}

double Schedule::total(Flex flex) const {
  double sum = 0;
  for (const SceneSegment& segment : segments_) {
    sum += segment.flex == flex ? segment.seconds : 0;
  }
  return sum;
}

double Schedule::seconds() const {
  return total(Flex::none) + total(Flex::trim) + total(Flex::stretch);
}

double Schedule::least_seconds() const {
  return total(Flex::none) + (total(Flex::trim) + total(Flex::stretch)) / 4;
}

double Schedule::word_seconds() const {
  double sum = 0;
  for (const SceneSegment& segment : segments_) {
    sum += segment.flex == Flex::none && segment.kind != Kind::steady ? segment.seconds : 0;
  }
  return sum;
}

void Schedule::scale(Flex flex, double factor) {
  for (SceneSegment& segment : segments_) {
    segment.seconds *= segment.flex == flex ? factor : 1;
  }
  if (flex == Flex::trim) {
    trace_back_ *= std::min(factor, 1.0);
  }
}

void Schedule::pace_races(double seconds) {
  pace_ = SpeedCurve(static_cast<double>(paced_to_ - paced_from_), seconds, ramp_share(*runs_));
  for (SceneSegment& segment : segments_) {
    if (segment.kind == Kind::race) {
      segment.seconds = pace_.seconds_at(static_cast<double>(segment.to - paced_from_)) -
                        pace_.seconds_at(static_cast<double>(segment.from - paced_from_));
    }
  }
}

void Schedule::fit(double seconds) {
  const double fixed = total(Flex::none);
  const double trim = total(Flex::trim);
  const double stretch = total(Flex::stretch);
  // Words keep their time for as long as anything at all is left for the rest.
  const double left = std::max(seconds - fixed, std::min(seconds / 10, trim + stretch));
  const double trimmed = std::min(trim, stretch > 0 ? std::max(0.4 * left, left - stretch) : left);
  scale(Flex::none, fixed > 0 ? (seconds - left) / fixed : 1);
  scale(Flex::trim, trim > 0 ? trimmed / trim : 1);
  const double spare = left - trimmed;
  if (stretch > 0) {
    if (paced_to_ > paced_from_) {
      const double before = pace_.seconds_at(static_cast<double>(paced_to_ - paced_from_));
      scale(Flex::stretch, spare / stretch);
      pace_races(before * spare / stretch);
    }
    scale(Flex::stretch, spare / total(Flex::stretch));
  } else {
    spend_spare_time(spare);
  }
  drop_unreadable();
  set_start_times();
}

void Schedule::wait_for(const story::Voice& voice, const std::string& card_line) {
  constexpr double breath_seconds = 0.5;
  if (!card_line.empty()) {
    // A card comes in, and is then held to be read.
    segments_.at(1).spoken = card_line;
  }
  for (SceneSegment& segment : segments_) {
    if (const auto clip = voice.clips.find(segment.spoken); clip != voice.clips.end()) {
      const bool asks = segment.question && segment.question->unanswered;
      const double after = asks ? segment.question->countdown : breath_seconds;
      segment.seconds = std::max(segment.seconds, clip->second.seconds + after);
    }
  }
  set_start_times();
}

/// Time to spare goes to the captions, or else to the last picture.
void Schedule::spend_spare_time(double seconds) {
  double reading = 0;
  for (const SceneSegment& segment : segments_) {
    reading += segment.kind == Kind::explain ? segment.seconds : 0;
  }
  if (reading == 0 || runs_->scene().speed) {
    segments_.back().seconds += seconds;
    return;
  }
  for (SceneSegment& segment : segments_) {
    segment.seconds *= segment.kind == Kind::explain ? 1 + seconds / reading : 1;
  }
}

void Schedule::drop_unreadable() {
  bool dropped = false;
  for (SceneSegment& segment : segments_) {
    if (segment.kind == Kind::explain || segment.from != segment.to) {
      dropped = !is_readable(segment.spoken, segment.seconds);
      segment.spoken = dropped ? "" : segment.spoken;
    }
    if (dropped) {
      segment.captions.clear();
    }
  }
}

void Schedule::set_start_times() {
  constexpr double long_ago = -std::numeric_limits<double>::infinity();
  std::vector<double> finished_at(runs_->entries().size(), runs_->end() == 0 ? 0 : long_ago);
  double start = 0;
  for (SceneSegment& segment : segments_) {
    for (std::size_t panel = 0; panel < finished_at.size(); ++panel) {
      const std::int64_t finish = runs_->clock().finish(panel);
      if (segment.from < finish && finish <= segment.to) {
        const double share = segment.kind == Kind::explain ? unfolding(segment, panel).to
                                                           : share_at(segment, finish);
        finished_at[panel] = start + share * segment.seconds;
      }
    }
    segment.start = start;
    segment.finished_at = finished_at;
    start += segment.seconds;
  }
}

double Schedule::tick_at(const SceneSegment& segment, double share) const {
  const auto from = static_cast<double>(segment.from);
  const auto to = static_cast<double>(segment.to);
  // A tick that falls exactly on a frame must not be lost to rounding.
  constexpr double nudge = 1e-6;
  if (share >= 1 || segment.from == segment.to || segment.kind == Kind::explain) {
    return to;
  }
  if (segment.kind == Kind::rewind) {
    return std::floor(std::lerp(from, to, eased(share)));
  }
  if (segment.kind != Kind::race) {
    return share <= 0 ? from : std::min(to, std::lerp(from, to, share) + nudge);
  }
  const auto base = static_cast<double>(paced_from_);
  const double when = std::lerp(pace_.seconds_at(from - base), pace_.seconds_at(to - base), share);
  return std::clamp(base + pace_.ticks_at(when), from, to);
}

double Schedule::share_at(const SceneSegment& segment, std::int64_t tick) const {
  const auto when = [&](std::int64_t at) {
    return segment.kind == Kind::race ? pace_.seconds_at(static_cast<double>(at - paced_from_))
                                      : static_cast<double>(at);
  };
  return (when(tick) - when(segment.from)) / (when(segment.to) - when(segment.from));
}

Unfolding unfolding(const SceneSegment& segment, std::size_t panel) {
  const double lead = panel < segment.captions.size() ? segment.captions[panel].lead : 0.3;
  const double from = std::clamp(lead, 0.15, 0.6);
  return {from, from + (1 - from) / 2};
}

Moment Schedule::moment(double seconds) const {
  const auto later = std::partition_point(
      segments_.begin() + 1, segments_.end(),
      [&](const SceneSegment& s) { return s.start <= seconds + rounding_slack; });
  const SceneSegment& segment = *(later - 1);
  const double into = seconds - segment.start;
  const double share = segment.seconds > 0 ? std::clamp(into / segment.seconds, 0.0, 1.0) : 1;

  Moment moment = runs_->moment(tick_at(segment, share));
  for (std::size_t panel = 0; panel < moment.panels.size(); ++panel) {
    Position& position = moment.panels[panel];
    if (segment.kind == Kind::explain && segment.from < segment.to) {
      unfold(*runs_, segment, share, panel, position);
    } else if (runs_->explains() && segment.from == segment.to && !segment.question) {
      position.line = runs_->entries()[panel].lit_line(position);
    }
    withhold_next(*runs_, segment, panel, position);
    if (panel < segment.captions.size()) {
      position.caption = segment.captions[panel].text;
      position.mentions = segment.captions[panel].mentions;
      position.lead_end = segment.captions[panel].lead_end;
    }
    if (position.finished) {
      position.traced = eased((seconds - segment.finished_at[panel]) / trace_back_);
      const double slid = segment.kind == Kind::slide ? share : (segment.slid ? 1 : 0);
      position.played = slid_moves(*runs_, panel, slid);
    }
  }
  if (segment.kind == Kind::carve) {
    carve(*runs_, share, segment.seconds, moment);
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
  if (moment.question && moment.question->unanswered) {
    // The countdown waits while the question is spoken.
    const double countdown = moment.question->countdown;
    moment.question->seconds_left =
        std::min(countdown, std::max(countdown, segment.seconds) * (1 - share));
  }
  return moment;
}

}  // namespace pathreel::timeline
