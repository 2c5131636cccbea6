#include "timeline/runs/scene_clock.hpp"

#include <algorithm>

#include "timeline/pacing/pace.hpp"

namespace pathreel::timeline {
namespace {

class SearchClock final : public SceneClock {
 public:
  explicit SearchClock(std::span<const PanelRun> entries) : entries_(entries) {}

  [[nodiscard]] std::int64_t finish(std::size_t panel) const override {
    return entries_[panel].steps();
  }
  [[nodiscard]] Position position(std::size_t panel, double tick) const override {
    return entries_[panel].after(static_cast<std::int64_t>(tick));
  }

 private:
  std::span<const PanelRun> entries_;
};

class StretchedClock final : public SceneClock {
 public:
  explicit StretchedClock(std::span<const PanelRun> entries) : entries_(entries) {
    for (const PanelRun& entry : entries) {
      longest_ = std::max(longest_, entry.steps());
    }
  }

  [[nodiscard]] std::int64_t finish(std::size_t panel) const override {
    return entries_[panel].steps() > 0 ? longest_ : 0;
  }
  [[nodiscard]] Position position(std::size_t panel, double tick) const override {
    const PanelRun& entry = entries_[panel];
    const auto whole = static_cast<std::int64_t>(tick);
    if (whole >= longest_ || entry.steps() == longest_) {
      return entry.after(whole);
    }
    return entry.after(
        static_cast<std::int64_t>(static_cast<double>(whole) * static_cast<double>(entry.steps()) /
                                  static_cast<double>(longest_)));
  }

 private:
  std::span<const PanelRun> entries_;
  std::int64_t longest_ = 0;
};

class CarvingClock final : public SceneClock {
 public:
  explicit CarvingClock(std::span<const PanelRun> entries) : entries_(entries) {}

  [[nodiscard]] std::int64_t finish(std::size_t panel) const override {
    return static_cast<std::int64_t>(entries_[panel].carvings());
  }
  [[nodiscard]] Position position(std::size_t panel, double tick) const override {
    Position position;
    position.step = std::min(finish(panel), static_cast<std::int64_t>(tick));
    position.finished = position.step == finish(panel);
    if (finish(panel) > 0) {
      position.carved = static_cast<std::size_t>(position.step);
    }
    return position;
  }

 private:
  std::span<const PanelRun> entries_;
};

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

std::vector<Turn> turns_of(const PanelRun& entry) {
  std::vector<Turn> turns(1);
  if (entry.run == nullptr) {
    return turns;
  }
  const std::vector<trace::Event>& events = entry.run->events;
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

class WalkingClock final : public SceneClock {
 public:
  WalkingClock(std::span<const PanelRun> entries, std::int64_t move_ticks) : entries_(entries) {
    for (const PanelRun& entry : entries) {
      turns_.push_back(turns_of(entry));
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
    const PanelRun& entry = entries_[panel];
    if (tick >= static_cast<double>(finish(panel))) {
      return entry.after(entry.steps());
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
          std::min<std::size_t>(entry.summary->step_ends[position.step], turn.planned);
    }
    position.step = std::max(position.step, entry.late_step(position.events));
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

  std::span<const PanelRun> entries_;
  std::vector<std::vector<Turn>> turns_;  ///< For each panel.
  std::vector<std::int64_t> planning_;    ///< For each turn, the ticks of the slowest.
  std::vector<std::int64_t> starts_;
  std::int64_t move_ticks_ = 1;
};

}  // namespace

std::unique_ptr<SceneClock> search_clock(std::span<const PanelRun> entries) {
  return std::make_unique<SearchClock>(entries);
}

std::unique_ptr<SceneClock> stretched_clock(std::span<const PanelRun> entries) {
  return std::make_unique<StretchedClock>(entries);
}

std::unique_ptr<SceneClock> carving_clock(std::span<const PanelRun> entries) {
  return std::make_unique<CarvingClock>(entries);
}

std::unique_ptr<SceneClock> walking_clock(std::span<const PanelRun> entries,
                                          std::int64_t move_ticks) {
  return std::make_unique<WalkingClock>(entries, move_ticks);
}

}  // namespace pathreel::timeline
