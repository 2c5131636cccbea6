#pragma once

#include <cstdint>
#include <vector>

#include "storyboard/storyboard.hpp"
#include "timeline/timeline.hpp"

namespace pathreel::timeline {

/// A picture that stepping through a film lands on.
struct IndexedStep {
  enum class Kind : std::uint8_t {
    step,
    still,   ///< A card or a chart.
    ending,  ///< What follows a search's last step, such as the comparison.
  };
  Kind kind = Kind::step;
  std::size_t scene = 0;
  std::int64_t first_step = 0;  ///< Lower than `step` where several steps share the frame.
  std::int64_t step = 0;
  std::int64_t begin = 0;  ///< The frame on which it begins.
  std::int64_t rest = 0;   ///< The frame on which it has come to rest.
};

struct IndexedCue {
  std::int64_t begin = 0;
  std::int64_t rest = 0;
};

struct IndexedQuiz {
  Question question;  ///< With its answer.
  std::int64_t begin = 0;
  std::int64_t reveal = 0;  ///< The first frame that shows the answer.
  std::int64_t rest = 0;
};

struct IndexedScene {
  std::int64_t begin = 0;
  std::int64_t rest = 0;  ///< Its last frame before it fades.
};

/// The frames on which things happen in a film. Each list is in the order of its frames.
struct FilmIndex {
  std::vector<IndexedStep> steps;
  std::vector<IndexedCue> cues;
  std::vector<IndexedQuiz> quizzes;
  std::vector<IndexedScene> scenes;
};

/// It reads the moment of every frame, so it is true of the film whatever sets the pace.
FilmIndex index_film(const Timeline& timeline, const story::Storyboard& storyboard);

}  // namespace pathreel::timeline
