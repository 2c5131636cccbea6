#pragma once

#include <string>
#include <vector>

#include "timeline/director.hpp"
#include "timeline/lengths.hpp"

namespace pathreel::timeline {

/// One scene in time: first it says what it needs, and then it is fitted to its frames.
class ScenePlan {
 public:
  /// All faults in its cues and figures come in one InputError.
  ScenePlan(const trace::Trace& trace, const trace::RunSummaries& summaries,
            const story::Storyboard& storyboard, std::size_t index);

  Need need();
  /// Warns if that leaves too little time for its words.
  void fit(double seconds, Notices& notices);

  [[nodiscard]] const Cast& cast() const { return cast_; }
  [[nodiscard]] const SceneTexts& texts() const { return texts_; }
  [[nodiscard]] Moment moment(double seconds) const;
  /// The scene when a step is over: nothing in motion, its captions, and what a cue says there.
  [[nodiscard]] Moment after_step(std::int64_t step) const;
  /// In seconds from the scene's start.
  [[nodiscard]] std::vector<story::TimedText> subtitles() const;

 private:
  /// A cue's words and highlights, which may outlast its hold.
  struct Remark {
    story::TimedText passage;
    std::vector<Point> highlights;
  };

  Direction with_captions(std::int64_t captions);
  void time_remarks(double seconds);
  void report_haste(double seconds, bool hurried, Notices& notices);
  void report_skimming(Notices& notices);
  [[nodiscard]] std::string name() const;

  std::size_t index_;
  Cast cast_;
  Commentary commentary_;
  SceneTexts texts_;
  std::vector<Firing> firings_;
  std::int64_t read_until_ = INT64_MAX;
  Schedule schedule_;
  std::vector<Remark> remarks_;
};

}  // namespace pathreel::timeline
