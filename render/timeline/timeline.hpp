#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "storyboard/formula.hpp"
#include "storyboard/output.hpp"
#include "storyboard/timed_text.hpp"
#include "timeline/moment.hpp"
#include "trace/run_summary.hpp"
#include "trace/trace.hpp"

namespace pathreel::timeline {

/// The words of a scene, with figures filled in, so that a layout can make room for the longest.
struct SceneTexts {
  std::string title;
  std::string subtitle;
  std::string text;
  story::CardWords card;  ///< Those three again, if the scene is a card.
  std::vector<std::string> sayings;
  std::vector<Question> questions;  ///< With their answers.
  std::string longest_caption;
  std::vector<std::int64_t> remarked_steps;  ///< Those at which a cue says something.
};

/// Says which moment each frame shows. The trace and the storyboard must outlive it.
class Timeline {
 public:
  /// A cue that never fires and an unknown `{figure}` are InputErrors.
  Timeline(const trace::Trace& trace, const story::Storyboard& storyboard, Notices& notices);
  ~Timeline();
  Timeline(const Timeline&) = delete;
  Timeline& operator=(const Timeline&) = delete;

  /// Lengthens each moment whose line takes longer to speak.
  void wait_for(const story::Voice& voice);

  [[nodiscard]] std::int64_t frame_count() const;
  /// The time `index / fps`; the last frame shows the final state. Quickest in rising order.
  [[nodiscard]] Moment frame(std::int64_t index) const;
  /// A step is one of the first scene that shows a search, and any past its last is its end.
  /// A time past the end of the film is an InputError.
  [[nodiscard]] Moment still(const story::At& at) const;

  [[nodiscard]] const SceneTexts& texts(std::size_t scene) const;
  /// For painters, so that they need not scan a run again.
  [[nodiscard]] const trace::RunSummaries& summaries() const;
  /// One for each scene, titled, without gaps from 0.
  [[nodiscard]] std::vector<story::TimedText> chapters() const;
  /// Every cue's words and every caption, in order and without overlap.
  [[nodiscard]] std::vector<story::TimedText> subtitles() const;

 private:
  struct Plan;
  std::unique_ptr<Plan> plan_;
};

}  // namespace pathreel::timeline
