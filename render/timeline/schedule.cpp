#include "timeline/schedule.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pathreel::timeline {
namespace {

using Give = Segment::Give;
using Kind = Segment::Kind;

/// Twenty steps take six seconds, three hundred eleven, and a million twenty-four.
double pleasant_seconds(const Cast& cast, std::int64_t ticks) {
  const auto count = static_cast<double>(ticks);
  const double searching = std::min({count / 2.5, 2 * std::log1p(count), 24.0});
  if (cast.course().turns() == 0) {
    return searching;
  }
  const double turns = static_cast<double>(cast.course().turns()) * count /
                       static_cast<double>(std::max<std::int64_t>(1, cast.end()));
  return std::max(searching, std::min(4 + 0.4 * turns, 40.0));
}

/// Runs of very different lengths each get their share of time only if the pace never settles.
double ramp_share(const Cast& cast) {
  constexpr std::int64_t lopsided = 40;
  for (std::size_t panel = 0; panel < cast.tracks().size(); ++panel) {
    const Track& track = cast.tracks()[panel];
    const std::int64_t finish = cast.course().finish(panel);
    if (track.recorded() < track.steps() || (finish > 0 && finish * lopsided < cast.end())) {
      return 0.85;
    }
  }
  return cast.course().turns() > 0 ? 0.12 : 0.25;
}

}  // namespace

Schedule::Schedule(const Cast& cast, std::vector<Segment> segments)
    : cast_(&cast), segments_(std::move(segments)), paced_from_(cast.end()) {
  for (const Segment& segment : segments_) {
    if (segment.kind == Kind::race) {
      paced_from_ = std::min(paced_from_, segment.from);
      paced_to_ = std::max(paced_to_, segment.to);
    }
  }
  if (paced_to_ > paced_from_) {
    pace_races(pleasant_seconds(cast, paced_to_ - paced_from_));
  }
  stamp();
}

double Schedule::total(Give give) const {
  double sum = 0;
  for (const Segment& segment : segments_) {
    sum += segment.give == give ? segment.seconds : 0;
  }
  return sum;
}

double Schedule::seconds() const {
  return total(Give::none) + total(Give::trim) + total(Give::stretch);
}

double Schedule::least_seconds() const {
  return total(Give::none) + (total(Give::trim) + total(Give::stretch)) / 4;
}

double Schedule::word_seconds() const {
  double sum = 0;
  for (const Segment& segment : segments_) {
    sum += segment.give == Give::none && segment.kind != Kind::steady ? segment.seconds : 0;
  }
  return sum;
}

void Schedule::scale(Give give, double factor) {
  for (Segment& segment : segments_) {
    segment.seconds *= segment.give == give ? factor : 1;
  }
  if (give == Give::trim) {
    trace_back_ *= std::min(factor, 1.0);
  }
}

void Schedule::pace_races(double seconds) {
  pace_ = Pace(static_cast<double>(paced_to_ - paced_from_), seconds, ramp_share(*cast_));
  for (Segment& segment : segments_) {
    if (segment.kind == Kind::race) {
      segment.seconds = pace_.seconds_at(static_cast<double>(segment.to - paced_from_)) -
                        pace_.seconds_at(static_cast<double>(segment.from - paced_from_));
    }
  }
}

void Schedule::fit(double seconds) {
  const double fixed = total(Give::none);
  const double trim = total(Give::trim);
  const double stretch = total(Give::stretch);
  // Words keep their time for as long as anything at all is left for the rest.
  const double left = std::max(seconds - fixed, std::min(seconds / 10, trim + stretch));
  const double trimmed = std::min(trim, stretch > 0 ? std::max(0.4 * left, left - stretch) : left);
  scale(Give::none, fixed > 0 ? (seconds - left) / fixed : 1);
  scale(Give::trim, trim > 0 ? trimmed / trim : 1);
  const double spare = left - trimmed;
  if (stretch > 0) {
    if (paced_to_ > paced_from_) {
      const double before = pace_.seconds_at(static_cast<double>(paced_to_ - paced_from_));
      scale(Give::stretch, spare / stretch);
      pace_races(before * spare / stretch);
    }
    scale(Give::stretch, spare / total(Give::stretch));
  } else {
    linger(spare);
  }
  drop_unreadable();
  stamp();
}

/// Time to spare goes to the captions, or else to the last picture.
void Schedule::linger(double seconds) {
  double reading = 0;
  for (const Segment& segment : segments_) {
    reading += segment.kind == Kind::explain ? segment.seconds : 0;
  }
  if (reading == 0 || cast_->scene().speed) {
    segments_.back().seconds += seconds;
    return;
  }
  for (Segment& segment : segments_) {
    segment.seconds *= segment.kind == Kind::explain ? 1 + seconds / reading : 1;
  }
}

void Schedule::drop_unreadable() {
  bool dropped = false;
  for (Segment& segment : segments_) {
    if (segment.kind == Kind::explain || segment.from != segment.to) {
      dropped = !is_readable(segment.spoken, segment.seconds);
      segment.spoken = dropped ? "" : segment.spoken;
    }
    if (dropped) {
      segment.captions.clear();
    }
  }
}

void Schedule::stamp() {
  constexpr double long_ago = -std::numeric_limits<double>::infinity();
  std::vector<double> finished_at(cast_->tracks().size(), cast_->end() == 0 ? 0 : long_ago);
  double start = 0;
  for (Segment& segment : segments_) {
    for (std::size_t panel = 0; panel < finished_at.size(); ++panel) {
      const std::int64_t finish = cast_->course().finish(panel);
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

double Schedule::tick_at(const Segment& segment, double share) const {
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

double Schedule::share_at(const Segment& segment, std::int64_t tick) const {
  const auto when = [&](std::int64_t at) {
    return segment.kind == Kind::race ? pace_.seconds_at(static_cast<double>(at - paced_from_))
                                      : static_cast<double>(at);
  };
  return (when(tick) - when(segment.from)) / (when(segment.to) - when(segment.from));
}

}  // namespace pathreel::timeline
