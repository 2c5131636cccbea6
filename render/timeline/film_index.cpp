#include "timeline/film_index.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/interrupt.hpp"

namespace pathreel::timeline {
namespace {

bool all_finished(const Moment& moment) {
  return std::ranges::all_of(moment.panels, &Position::finished);
}

/// The comparison has begun to come in, or a puzzle's solution to play.
bool is_ending(const Moment& moment) {
  return moment.closing > 0 ||
         std::ranges::any_of(moment.panels, [](const Position& at) { return at.played > 0; });
}

bool remarks(const Moment& moment) {
  return !moment.question && (!moment.say.empty() || !moment.highlights.empty());
}

/// A cue that only holds the picture leaves no mark on a moment.
bool has_silent_hold(const story::Scene& scene, std::int64_t step) {
  return std::ranges::any_of(scene.cues, [step](const story::Cue& cue) {
    return cue.trigger == story::Trigger::step && cue.step == step && cue.hold.value_or(0) > 0 &&
           cue.say.empty() && cue.highlight.empty() && !cue.quiz;
  });
}

/// Takes the moments of a film in order.
class FilmIndexer {
 public:
  explicit FilmIndexer(const story::Storyboard& storyboard) : storyboard_(storyboard) {}

  void add(std::int64_t frame, Moment moment) {
    const bool new_scene = frame == 0 || moment.scene != before_.scene;
    if (new_scene) {
      index_.scenes.push_back({frame, frame});
      before_ = {.scene = moment.scene, .step = moment.step - 1};
    }
    if (moment.fade == 0) {
      index_.scenes.back().rest = frame;
    }
    if (moment.step != before_.step) {
      begin_step(frame, moment, new_scene);
    }
    follow_cue(frame, moment);
    follow_quiz(frame, moment);
    follow_step(frame, moment);
    before_ = std::move(moment);
  }

  FilmIndex finish() && {
    add_endings();
    add_silent_holds();
    std::erase_if(index_.quizzes, [](const IndexedQuiz& quiz) { return quiz.reveal == 0; });
    return std::move(index_);
  }

 private:
  /// Of a step's frames, the latest of the highest rank is the most like the still of that step.
  using Rank = std::tuple<bool, bool, bool, bool>;

  void begin_step(std::int64_t frame, const Moment& moment, bool new_scene) {
    // A rewind passes through steps on its way back, and only the one that it ends on counts.
    const bool rewinds = moment.step < before_.step;
    if (rewinds && rewinding_) {
      index_.steps.pop_back();
    }
    rewinding_ = rewinds;
    const bool plays = storyboard_.scenes[moment.scene].show == story::Show::search;
    const std::int64_t first = rewinds || new_scene ? moment.step : before_.step + 1;
    index_.steps.push_back({plays ? IndexedStep::Kind::step : IndexedStep::Kind::still,
                            moment.scene, first, moment.step, frame, frame});
    cues_before_step_ = index_.cues.size();
    best_rank_ = {};
  }

  void follow_step(std::int64_t frame, const Moment& moment) {
    // The still shows the step's first cue, but none that waits for the end of the search.
    const bool in_first_cue = remarks(moment) && index_.cues.size() == cues_before_step_ + 1;
    const bool right_words = all_finished(moment) ? !remarks(moment) : in_first_cue;
    const Rank rank{!moment.question, moment.fade == 0, !is_ending(moment), right_words};
    if (rank >= best_rank_) {
      best_rank_ = rank;
      index_.steps.back().rest = frame;
    }
  }

  void follow_cue(std::int64_t frame, const Moment& moment) {
    if (!remarks(moment)) {
      return;
    }
    if (!remarks(before_) || moment.say != before_.say || moment.highlights != before_.highlights) {
      index_.cues.push_back({frame, frame});
      cue_step_ = moment.step;
    }
    // Its words may stay up while the search goes on.
    if (moment.step == cue_step_ && moment.fade == 0) {
      index_.cues.back().rest = frame;
    }
  }

  void follow_quiz(std::int64_t frame, const Moment& moment) {
    if (!moment.question) {
      return;
    }
    const bool was_asking = before_.question && before_.question->unanswered;
    if (moment.question->unanswered) {
      if (!was_asking) {
        index_.quizzes.push_back({{}, frame, 0, frame});
      }
    } else if (was_asking) {
      index_.quizzes.back() = {*moment.question, index_.quizzes.back().begin, frame, frame};
    } else if (moment.fade == 0 && !index_.quizzes.empty()) {
      index_.quizzes.back().rest = frame;
    }
  }

  void add_endings() {
    std::vector<IndexedStep> steps;
    for (std::size_t i = 0; i < index_.steps.size(); ++i) {
      const IndexedStep& step = index_.steps[i];
      steps.push_back(step);
      const bool last = i + 1 == index_.steps.size() || index_.steps[i + 1].scene != step.scene;
      const std::int64_t end = index_.scenes[step.scene].rest;
      if (last && step.kind == IndexedStep::Kind::step && step.rest < end) {
        steps.push_back(
            {IndexedStep::Kind::ending, step.scene, step.step, step.step, step.rest + 1, end});
      }
    }
    index_.steps = std::move(steps);
  }

  void add_silent_holds() {
    for (const IndexedStep& step : index_.steps) {
      if (step.kind == IndexedStep::Kind::step &&
          has_silent_hold(storyboard_.scenes[step.scene], step.step)) {
        index_.cues.push_back({step.begin, step.rest});
      }
    }
    std::ranges::sort(index_.cues, {}, &IndexedCue::rest);
  }

  const story::Storyboard& storyboard_;
  FilmIndex index_;
  Moment before_;
  Rank best_rank_;
  std::size_t cues_before_step_ = 0;
  std::int64_t cue_step_ = 0;
  bool rewinding_ = false;
};

}  // namespace

FilmIndex index_film(const Timeline& timeline, const story::Storyboard& storyboard) {
  FilmIndexer indexer(storyboard);
  for (std::int64_t frame = 0; frame < timeline.frame_count(); ++frame) {
    check_interrupt();
    indexer.add(frame, timeline.frame(frame));
  }
  return std::move(indexer).finish();
}

}  // namespace pathreel::timeline
