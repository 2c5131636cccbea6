#include <algorithm>

#include "timeline/course.hpp"
#include "timeline/pace.hpp"

namespace pathreel::timeline {
namespace {

bool is_move(const trace::Event& event) {
  return event.kind == trace::EventKind::move || event.kind == trace::EventKind::wait;
}

bool is_change(const trace::Event& event) {
  return event.kind == trace::EventKind::guard || event.kind == trace::EventKind::wall ||
         event.kind == trace::EventKind::clear;
}

/// One agent's planning and the move that follows it. Its last turn has no move.
struct Turn {
  std::int64_t steps_before = 0;
  std::int64_t steps = 0;
  std::size_t begin = 0;    ///< Event counts: before the planning,
  std::size_t planned = 0;  ///< after it,
  std::size_t moved = 0;    ///< and after the agent and the guards have moved.
};

std::vector<Turn> turns_of(const Track& track) {
  std::vector<Turn> turns(1);
  if (track.run == nullptr) {
    return turns;
  }
  const std::vector<trace::Event>& events = track.run->events;
  std::size_t next = 0;
  while (next < events.size()) {
    Turn& turn = turns.back();
    if (!is_move(events[next])) {
      turn.steps += events[next++].kind == trace::EventKind::expand ? 1 : 0;
      continue;
    }
    turn.planned = next++;
    for (std::size_t later = next; later < events.size() && is_change(events[later]); ++later) {
      next = events[later].kind == trace::EventKind::guard ? later + 1 : next;
    }
    turn.moved = next;
    turns.push_back({turn.steps_before + turn.steps, 0, next});
  }
  turns.back().planned = turns.back().moved = events.size();
  return turns;
}

class WalkingCourse final : public Course {
 public:
  WalkingCourse(std::span<const Track> tracks, std::int64_t move_ticks) : tracks_(tracks) {
    for (const Track& track : tracks) {
      turns_.push_back(turns_of(track));
      planning_.resize(std::max(planning_.size(), turns_.back().size()));
      for (std::size_t turn = 0; turn < turns_.back().size(); ++turn) {
        planning_[turn] = std::max(planning_[turn], planning_ticks(turns_.back()[turn]));
      }
    }
    std::int64_t work = 0;
    for (const std::int64_t ticks : planning_) {
      work += ticks;
    }
    const auto count = static_cast<std::int64_t>(planning_.size());
    move_ticks_ = move_ticks > 0 ? move_ticks : 1 + 3 * work / (2 * count);
    std::int64_t start = 0;
    for (const std::int64_t ticks : planning_) {
      starts_.push_back(start);
      start += ticks + move_ticks_;
    }
  }

  [[nodiscard]] std::int64_t finish(std::size_t panel) const override {
    return starts_[turns_[panel].size() - 1] + planning_ticks(turns_[panel].back());
  }

  [[nodiscard]] Position position(std::size_t panel, double tick) const override {
    const Track& track = tracks_[panel];
    if (tick >= static_cast<double>(finish(panel))) {
      return track.after(track.steps());
    }
    const std::size_t index =
        std::upper_bound(starts_.begin(), starts_.end(), static_cast<std::int64_t>(tick)) -
        starts_.begin() - 1;
    const Turn& turn = turns_[panel][index];
    const double into = tick - static_cast<double>(starts_[index]);
    const auto done = static_cast<std::int64_t>(into);
    Position position;
    position.step = turn.steps_before + std::min(done, turn.steps);
    if (into > static_cast<double>(planning_[index])) {
      position.events = turn.moved;
      position.glide =
          eased((into - static_cast<double>(planning_[index])) / static_cast<double>(move_ticks_));
    } else if (done >= planning_ticks(turn)) {
      position.events = turn.planned;
    } else if (done == 0 && index > 0) {
      position.events = turn.begin;
    } else {
      position.events =
          std::min<std::size_t>(track.summary->step_ends[position.step], turn.planned);
    }
    return position;
  }

  [[nodiscard]] std::int64_t turns() const override {
    return static_cast<std::int64_t>(planning_.size()) - 1;
  }

 private:
  /// A change that needs no search still takes a tick, so that it is seen before the move.
  static std::int64_t planning_ticks(const Turn& turn) {
    return std::max<std::int64_t>(turn.steps, turn.planned > turn.begin ? 1 : 0);
  }

  std::span<const Track> tracks_;
  std::vector<std::vector<Turn>> turns_;  ///< For each panel.
  std::vector<std::int64_t> planning_;    ///< For each turn, the ticks of the slowest.
  std::vector<std::int64_t> starts_;
  std::int64_t move_ticks_ = 1;
};

}  // namespace

std::unique_ptr<Course> walking_course(std::span<const Track> tracks, std::int64_t move_ticks) {
  return std::make_unique<WalkingCourse>(tracks, move_ticks);
}

}  // namespace pathreel::timeline
