#pragma once

#include <string>
#include <vector>

#include "timeline/pacing/scene_lengths.hpp"
#include "timeline/pacing/schedule_builder.hpp"

namespace pathreel::timeline {

/// One scene laid out in time. Ask how long it needs to be, `fit` it to the time that it gets, and
/// then ask for its moments.
class TimedScene {
 public:
  /// All faults in its cues and figures come in one InputError.
  TimedScene(const trace::Trace& trace, const trace::RunSummaries& summaries,
             const story::Storyboard& storyboard, std::size_t index);

  TimeNeeded need();
  /// Warns if that leaves too little time for its words. Returns how long it lasts, which is longer
  /// where it waits for a voice.
  double fit(double seconds, const std::optional<story::Voice>& voice, Notices& notices);
  /// Lengthens the fitted scene where a line takes longer to speak, and returns how long it lasts.
  double wait_for(const story::Voice& voice);

  [[nodiscard]] const SceneRuns& runs() const { return runs_; }
  [[nodiscard]] const SceneTexts& texts() const { return texts_; }
  [[nodiscard]] Moment moment(double seconds) const;
  /// The scene when a step is over: nothing in motion, its captions, and what a cue says there.
  [[nodiscard]] Moment after_step(std::int64_t step) const;
  /// In seconds from the scene's start.
  [[nodiscard]] std::vector<story::TimedText> subtitles() const;

 private:
  /// A cue's words and highlights, which may outlast its hold.
  struct Remark {
    story::TimedText timed;
    std::vector<PlaceName> highlights;
  };

  BuiltSchedule with_captions(std::int64_t captions);
  void time_remarks(double seconds);
  void report_too_fast(double seconds, bool hurried, Notices& notices);
  void report_uncaptioned(Notices& notices);
  [[nodiscard]] std::string name() const;

  std::size_t index_;
  SceneRuns runs_;
  SceneCaptions captions_;
  SceneTexts texts_;
  std::vector<FiredCue> firings_;
  std::int64_t read_until_ = INT64_MAX;
  Schedule schedule_;
  std::vector<Remark> remarks_;
};

}  // namespace pathreel::timeline
