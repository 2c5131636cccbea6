#pragma once

#include <cstdint>
#include <vector>

#include "timeline/pacing/pace.hpp"
#include "timeline/pacing/scene_segment.hpp"
#include "timeline/runs/scene_runs.hpp"

namespace pathreel::timeline {

/// Seconds. What starts exactly on a frame must not miss it through rounding.
inline constexpr double rounding_slack = 1e-9;

inline constexpr double trace_back_seconds = 1.2;

/// A scene's segments in order, and the time that each takes.
class Schedule {
 public:
  Schedule() = default;
  /// Gives the `race` segments a pleasant length. The runs must outlive it.
  Schedule(const SceneRuns& runs, std::vector<SceneSegment> segments);

  [[nodiscard]] const std::vector<SceneSegment>& segments() const { return segments_; }
  [[nodiscard]] double seconds() const;
  /// The shortest length at which all of its words can be read.
  [[nodiscard]] double least_seconds() const;
  /// The time that its words and holds take.
  [[nodiscard]] double word_seconds() const;
  /// Makes it last exactly this long. Captions that could then not be read are dropped.
  void fit(double seconds);

  /// Lengthens whatever is over before its words have been spoken. On a card, `card_line` is.
  void wait_for(const story::Voice& voice, const std::string& card_line);

  [[nodiscard]] Moment moment(double seconds) const;

 private:
  [[nodiscard]] double total(SceneSegment::Flex flex) const;
  void scale(SceneSegment::Flex flex, double factor);
  void pace_races(double seconds);
  void spend_spare_time(double seconds);
  void drop_unreadable();
  void set_start_times();
  [[nodiscard]] double tick_at(const SceneSegment& segment, double share) const;
  [[nodiscard]] double share_at(const SceneSegment& segment, std::int64_t tick) const;

  const SceneRuns* runs_ = nullptr;
  std::vector<SceneSegment> segments_;
  SpeedCurve pace_;
  std::int64_t paced_from_ = 0;
  std::int64_t paced_to_ = 0;
  double trace_back_ = trace_back_seconds;
};

/// The part of an `explain` segment in which the expansion's consequences appear, as shares.
struct Unfolding {
  double from = 0;
  double to = 0;
};
Unfolding unfolding(const SceneSegment& segment, std::size_t panel);

}  // namespace pathreel::timeline
