#pragma once

#include <memory>
#include <string>
#include <vector>

#include "timeline/lengths.hpp"
#include "timeline/schedule.hpp"
#include "timeline/timeline.hpp"

namespace pathreel::timeline {

/// One scene in time. It is first made at its natural length, and then fitted to its frames.
class ScenePlan {
 public:
  ScenePlan(const trace::Trace& trace, const story::Storyboard& storyboard, std::size_t index);

  [[nodiscard]] Need need() const;
  void fit(double seconds, Notices& notices);

  [[nodiscard]] const Cast& cast() const { return cast_; }
  [[nodiscard]] const Script& script() const { return script_; }
  [[nodiscard]] Moment moment(double seconds) const;
  /// The scene when a step is over, with nothing in motion.
  [[nodiscard]] Moment after_step(std::int64_t step) const;
  /// In seconds from the scene's start.
  [[nodiscard]] std::vector<story::Passage> subtitles() const;

 private:
  std::size_t index_;
  Cast cast_;
  Script script_;
  Schedule schedule_;
};

}  // namespace pathreel::timeline
