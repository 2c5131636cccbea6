#include "timeline/pacing/schedule_builder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "language/phrase.hpp"

namespace pathreel::timeline {
namespace {

std::string question_subtitle(const Question& question) {
  if (has_lettered_choices(question)) {
    return question.ask + "\n" + any_of_list(question.choices);
  }
  std::string subtitle = question.ask;
  for (std::size_t choice = 0; choice < question.choices.size(); ++choice) {
    subtitle +=
        (choice == 0 ? "\n" : "  ") + choice_letter(choice) + ") " + question.choices[choice];
  }
  return subtitle;
}

std::string answer_subtitle(const Question& question) {
  return phrase("quiz.answer", {{"answer", question.explanation.empty() && question.answer
                                               ? question.choices.at(*question.answer)
                                               : question.explanation}});
}

void cut_spoilers(std::vector<words::Caption>& captions) {
  for (words::Caption& caption : captions) {
    caption.cut_spoiler();
  }
}

class ScheduleBuilder {
 public:
  ScheduleBuilder(const ScheduleInputs& inputs, std::int64_t captions)
      : inputs_(inputs),
        runs_(inputs.runs),
        captions_left_(runs_.explains() ? captions : 0),
        captions_pauses_(captions_left_ > 0),
        speed_(runs_.scene().speed),
        tick_(runs_.first()) {}

  BuiltSchedule build() && {
    if (runs_.plays()) {
      play();
    } else {
      add_still_scene();
    }
    return {Schedule(runs_, std::move(segments_)), hurried_, skimmed_};
  }

 private:
  using Kind = SceneSegment::Kind;
  using Flex = SceneSegment::Flex;

  SceneSegment& add(Kind kind, Flex flex, double seconds, std::int64_t to) {
    if (to != tick_) {
      showing_.clear();
      slid_ = closed_ = paths_shown_ = false;
    }
    segments_.push_back({kind, flex, seconds, tick_, to, slid_, closed_, showing_});
    tick_ = to;
    return segments_.back();
  }
  SceneSegment& hold(Flex flex, double seconds) { return add(Kind::hold, flex, seconds, tick_); }

  void add_still_scene() {
    constexpr double seconds_for_image = 3;
    const SceneTexts& texts = inputs_.texts;
    if (runs_.scene().show == story::Show::card) {
      // A film's first frame is its thumbnail, so an opening card is there from the start.
      add(inputs_.opens_film ? Kind::hold : Kind::enter, Flex::trim, 0.6, tick_);
      hold(Flex::none, reading_seconds(texts.title + texts.subtitle + texts.text) +
                           (runs_.scene().image ? seconds_for_image : 0));
    } else {
      add(Kind::enter, Flex::trim, 1.5, tick_);
      hold(Flex::trim, inputs_.firings.empty() ? 7 : 2);
    }
    for (const FiredCue& firing : inputs_.firings) {
      add_cue(firing);
    }
    hold(Flex::trim, 1);
  }

  void play() {
    open();
    const std::span<const FiredCue> firings = inputs_.firings;
    for (const FiredCue& firing : firings) {
      advance(firing.tick, firing.pauses() || firing.tick == runs_.last());
      if (firing.at_end) {
        show_paths();
      }
      // The last words are said over the closing picture, and their hold is the closing hold.
      if (&firing == &firings.back() && firing.at_end && !firing.quiz && !firing.rewind &&
          firing.pauses()) {
        close();
        add_cue(firing, closing_seconds());
        return;
      }
      add_cue(firing);
    }
    advance(runs_.last(), true);
    show_paths();
    close();
    hold(Flex::trim, closing_seconds());
  }

  void open() {
    const std::size_t carvings = runs_.carvings();
    if (runs_.scene().look.carving == story::Carving::before && !runs_.only_carves() &&
        carvings > 0 && tick_ == 0) {
      add(Kind::carve, Flex::stretch, std::min(1 + static_cast<double>(carvings) / 40, 7.0), tick_);
    }
    if (captions_left_ == 0 || !explain(tick_)) {
      hold(Flex::trim, 0.8);
    }
  }

  /// Plays one tick under its captions, for `seconds` or else for as long as they take to read.
  /// False if there is nothing to say.
  bool explain(std::int64_t tick, std::optional<double> seconds = std::nullopt) {
    std::vector<words::Caption> captions = inputs_.scene_captions.at(tick);
    std::string spoken = inputs_.scene_captions.subtitle(captions);
    if (spoken.empty() && runs_.clock().turns() == 0) {
      return false;
    }
    if (seconds && reading_seconds(spoken) > *seconds) {
      for (words::Caption& caption : captions) {
        if (caption.fresh) {
          caption.shorten();
        }
        caption.fresh = caption.fresh && !caption.text.empty();
      }
      spoken = inputs_.scene_captions.subtitle(captions);
      hurried_ = true;
    }
    SceneSegment& segment = add(Kind::explain, Flex::none,
                                seconds.value_or(std::max(1.0, reading_seconds(spoken))), tick);
    segment.captions = showing_ = std::move(captions);
    segment.spoken = std::move(spoken);
    return true;
  }

  void advance(std::int64_t to, bool pauses) {
    const std::optional<double> each = speed_ ? std::optional(1 / *speed_) : std::nullopt;
    const bool readable = each.value_or(2) >= 1.25;
    const std::int64_t read_to = speed_ ? to : std::min(to, inputs_.read_until);
    while (tick_ < read_to && readable && captions_left_ > 0 && explain(tick_ + 1, each)) {
      --captions_left_;
    }
    if (tick_ < to && pauses && captions_pauses_) {
      play_without_captions(to - 1);
      explain(to);
    }
    play_without_captions(to);
  }

  void play_without_captions(std::int64_t to) {
    if (to <= tick_) {
      return;
    }
    const std::int64_t first_step = runs_.step_at(tick_ + 1);
    SceneSegment& segment =
        speed_ ? add(Kind::steady, Flex::none, static_cast<double>(to - tick_) / *speed_, to)
               : add(Kind::race, Flex::stretch, 0, to);
    if (runs_.explains()) {
      hurried_ = true;
      skimmed_ = skimmed_ || !speed_;
      if (first_step < runs_.step_at(to)) {
        segment.spoken =
            phrase("caption.skip", {{"first", first_step}, {"last", runs_.step_at(to)}});
        segment.captions.assign(runs_.entries().size(), {segment.spoken});
      }
    }
  }

  /// The last paths are traced back, and puzzles are solved on screen.
  void show_paths() {
    if (std::exchange(paths_shown_, true)) {
      return;
    }
    hold(Flex::trim, trace_back_seconds);
    std::int64_t moves = 0;
    for (const PanelRun& entry : runs_.entries()) {
      moves = std::max(moves, entry.slides());
    }
    if (moves > 0 && tick_ == runs_.end()) {
      add(Kind::slide, Flex::stretch, std::min(0.4 * static_cast<double>(moves), 24.0), tick_);
      slid_ = true;
      hold(Flex::trim, 0.5);
    }
  }

  void close() {
    if (tick_ != runs_.end()) {
      return;
    }
    // Where no comparison comes in, waiting for one would only lengthen the closing hold.
    if (runs_.entries().size() > 1 && runs_.scene().look.layout == story::Layout::race) {
      add(Kind::close, Flex::trim, 0.5, tick_);
    }
    closed_ = true;
  }

  [[nodiscard]] double closing_seconds() const {
    const auto panels = static_cast<double>(runs_.entries().size());
    if (!closed_) {
      return 1;
    }
    return runs_.steps() == 0 ? 7 : std::max(3.0, 1.5 + 0.35 * panels);
  }

  void add_cue(const FiredCue& firing, double least = 0) {
    const story::Cue& cue = *firing.cue;
    if (firing.pauses() && (!firing.quiz || !firing.say.empty())) {
      const double reading = reading_seconds(firing.say);
      const double usual = std::max(least, firing.say.empty() ? 2 : reading + 0.7);
      const double asked = firing.quiz ? usual : cue.hold.value_or(usual);
      // After a short hold, words stay up while the search goes on. Where they cannot, because a
      // caption needs their place or nothing follows, the hold lasts until they are read.
      const bool crowded = runs_.explains() || !runs_.plays() || firing.at_end;
      SceneSegment& segment = hold(Flex::none, crowded ? std::max(asked, reading) : asked);
      segment.say = segment.spoken = firing.say;
      segment.highlights = firing.highlights;
    }
    if (firing.quiz) {
      add_quiz(firing);
    }
    speed_ = cue.speed ? cue.speed : speed_;
    if (firing.rewind) {
      add(Kind::rewind, Flex::trim, 0.8, *firing.rewind);
      hold(Flex::trim, 0.5);
    }
  }

  /// The step that leads up to "which comes next?" must not answer it.
  void conceal_next() {
    cut_spoilers(showing_);
    for (auto lead_in = segments_.rbegin();
         lead_in != segments_.rend() && lead_in->to == tick_ && !lead_in->question; ++lead_in) {
      lead_in->quiz_ahead = true;
      cut_spoilers(lead_in->captions);
      if (lead_in->kind == Kind::explain) {
        lead_in->spoken = inputs_.scene_captions.subtitle(lead_in->captions);
      }
    }
  }

  void add_quiz(const FiredCue& firing) {
    const PosedQuiz& quiz = *firing.quiz;
    if (quiz.question.about_next) {
      conceal_next();
    }
    Question asked = quiz.question;
    asked.unanswered = true;
    asked.answer.reset();
    asked.explanation.clear();
    asked.mentions.clear();
    const std::string question = question_subtitle(asked);
    asked.countdown = std::max(asked.countdown, std::ceil(reading_seconds(question)));
    SceneSegment& asking = hold(Flex::none, asked.countdown);
    asking.spoken = question;
    asking.question = std::move(asked);
    asking.highlights = firing.highlights.empty() ? quiz.candidates : firing.highlights;

    const std::string answer = answer_subtitle(quiz.question);
    SceneSegment& telling =
        hold(Flex::none, std::max(reading_seconds(answer), firing.cue->hold.value_or(3)));
    telling.spoken = answer;
    telling.question = quiz.question;
    telling.highlights = quiz.solution.empty() ? firing.highlights : quiz.solution;
  }

  const ScheduleInputs& inputs_;
  const SceneRuns& runs_;
  std::int64_t captions_left_;
  bool captions_pauses_;
  std::optional<double> speed_;
  std::int64_t tick_;
  std::vector<words::Caption> showing_;  ///< They stay up for as long as the tick does.
  bool paths_shown_ = false;
  bool slid_ = false;
  bool closed_ = false;
  bool hurried_ = false;
  bool skimmed_ = false;
  std::vector<SceneSegment> segments_;
};

}  // namespace

std::int64_t end_of_opening(const SceneRuns& runs, std::span<const FiredCue> firings) {
  constexpr std::int64_t opening = 12;
  constexpr std::int64_t a_few_more = 6;
  std::int64_t end = runs.first() + opening;
  for (const FiredCue& firing : firings) {
    if (firing.tick <= runs.first() + opening + a_few_more) {
      // The step that answers "which comes next?" belongs to its quiz.
      const bool asks_next = firing.quiz && firing.quiz->question.about_next;
      end = std::max(end, firing.tick + (asks_next ? 1 : 0));
    }
  }
  // An agent's walk comes after its first plan, and is what the scene is about.
  constexpr std::int64_t a_short_walk = 24;
  const std::int64_t little = runs.clock().turns() > 0 ? a_short_walk : a_few_more;
  return runs.last() - end <= little ? runs.last() : end;
}

BuiltSchedule build_schedule(const ScheduleInputs& inputs, std::int64_t captions) {
  return ScheduleBuilder(inputs, captions).build();
}

}  // namespace pathreel::timeline
