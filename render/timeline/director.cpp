#include "timeline/director.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace pathreel::timeline {
namespace {

std::string question_subtitle(const Question& question) {
  std::string subtitle = question.ask;
  for (std::size_t choice = 0; choice < question.choices.size(); ++choice) {
    subtitle +=
        (choice == 0 ? "\n" : "  ") + choice_letter(choice) + ") " + question.choices[choice];
  }
  return subtitle;
}

std::string answer_subtitle(const Question& question) {
  return "Answer: " + (question.explanation.empty() && question.answer
                           ? question.choices.at(*question.answer)
                           : question.explanation);
}

void cut_spoilers(std::vector<Caption>& captions) {
  for (Caption& caption : captions) {
    caption.text.resize(std::min(caption.text.size(), caption.spoiler));
  }
}

class Director {
 public:
  Director(const Production& production, std::int64_t captions)
      : production_(production),
        cast_(production.cast),
        captions_left_(cast_.explains() ? captions : 0),
        captions_pauses_(captions_left_ > 0),
        speed_(cast_.scene().speed),
        tick_(cast_.first()) {}

  Direction direct() && {
    if (cast_.plays()) {
      play();
    } else {
      present();
    }
    return {Schedule(cast_, std::move(segments_)), hurried_, skimmed_};
  }

 private:
  using Kind = Segment::Kind;
  using Give = Segment::Give;

  Segment& add(Kind kind, Give give, double seconds, std::int64_t to) {
    if (to != tick_) {
      showing_.clear();
      slid_ = closed_ = settled_ = false;
    }
    segments_.push_back({kind, give, seconds, tick_, to, slid_, closed_, showing_});
    tick_ = to;
    return segments_.back();
  }
  Segment& hold(Give give, double seconds) { return add(Kind::hold, give, seconds, tick_); }

  void present() {
    const SceneTexts& texts = production_.texts;
    if (cast_.scene().show == story::Show::card) {
      // A film's first frame is its thumbnail, so an opening card is there from the start.
      add(production_.opens_film ? Kind::hold : Kind::enter, Give::trim, 0.6, tick_);
      hold(Give::none, reading_seconds(texts.title + texts.subtitle + texts.text));
    } else {
      add(Kind::enter, Give::trim, 1.5, tick_);
      hold(Give::trim, production_.firings.empty() ? 7 : 2);
    }
    for (const Firing& firing : production_.firings) {
      perform(firing);
    }
    hold(Give::trim, 1);
  }

  void play() {
    open();
    const std::span<const Firing> firings = production_.firings;
    for (const Firing& firing : firings) {
      advance(firing.tick, firing.pauses() || firing.tick == cast_.last());
      if (firing.at_end) {
        settle();
      }
      // The last words are said over the closing picture, and their hold is the closing hold.
      if (&firing == &firings.back() && firing.at_end && !firing.riddle && !firing.rewind &&
          firing.pauses()) {
        close();
        perform(firing, closing_seconds());
        return;
      }
      perform(firing);
    }
    advance(cast_.last(), true);
    settle();
    close();
    hold(Give::trim, closing_seconds());
  }

  void open() {
    std::size_t carvings = 0;
    for (const Track& track : cast_.tracks()) {
      carvings = std::max(carvings, track.carvings());
    }
    if (cast_.scene().look.carving == story::Carving::before && !cast_.only_carves() &&
        carvings > 0 && tick_ == 0) {
      add(Kind::carve, Give::stretch, std::min(1 + static_cast<double>(carvings) / 40, 7.0), tick_);
    }
    if (captions_left_ == 0 || !explain(tick_)) {
      hold(Give::trim, 0.8);
    }
  }

  /// Plays one tick under its captions, for `seconds` or else for as long as they take to read.
  /// False if there is nothing to say.
  bool explain(std::int64_t tick, std::optional<double> seconds = std::nullopt) {
    std::vector<Caption> captions = production_.commentary.at(tick);
    std::string spoken = production_.commentary.subtitle(captions);
    if (spoken.empty() && cast_.course().turns() == 0) {
      return false;
    }
    if (seconds && reading_seconds(spoken) > *seconds) {
      for (Caption& caption : captions) {
        caption.text = caption.fresh ? caption.brief : caption.text;
        caption.fresh = caption.fresh && !caption.text.empty();
      }
      spoken = production_.commentary.subtitle(captions);
      hurried_ = true;
    }
    Segment& segment = add(Kind::explain, Give::none,
                           seconds.value_or(std::max(1.0, reading_seconds(spoken))), tick);
    segment.captions = showing_ = std::move(captions);
    segment.spoken = std::move(spoken);
    return true;
  }

  void advance(std::int64_t to, bool pauses) {
    const std::optional<double> each = speed_ ? std::optional(1 / *speed_) : std::nullopt;
    const bool readable = each.value_or(2) >= 1.25;
    const std::int64_t read_to = speed_ ? to : std::min(to, production_.read_until);
    while (tick_ < read_to && readable && captions_left_ > 0 && explain(tick_ + 1, each)) {
      --captions_left_;
    }
    if (tick_ < to && pauses && captions_pauses_) {
      hasten(to - 1);
      explain(to);
    }
    hasten(to);
  }

  void hasten(std::int64_t to) {
    if (to <= tick_) {
      return;
    }
    const std::int64_t first_step = cast_.step_at(tick_ + 1);
    Segment& segment =
        speed_ ? add(Kind::steady, Give::none, static_cast<double>(to - tick_) / *speed_, to)
               : add(Kind::race, Give::stretch, 0, to);
    if (cast_.explains()) {
      hurried_ = true;
      skimmed_ = skimmed_ || !speed_;
      if (first_step < cast_.step_at(to)) {
        segment.spoken = fmt::format("Steps {} to {} follow the same rule.",
                                     with_commas(first_step), with_commas(cast_.step_at(to)));
        segment.captions.assign(cast_.tracks().size(), {segment.spoken});
      }
    }
  }

  /// The last paths are traced back, and puzzles are solved on screen.
  void settle() {
    if (std::exchange(settled_, true)) {
      return;
    }
    hold(Give::trim, trace_back_seconds);
    std::int64_t moves = 0;
    for (const Track& track : cast_.tracks()) {
      moves = std::max(moves, slides(track));
    }
    if (moves > 0 && tick_ == cast_.end()) {
      add(Kind::slide, Give::stretch, std::min(0.4 * static_cast<double>(moves), 24.0), tick_);
      slid_ = true;
      hold(Give::trim, 0.5);
    }
  }

  void close() {
    if (tick_ != cast_.end()) {
      return;
    }
    // Where no comparison comes in, waiting for one would only lengthen the closing hold.
    if (cast_.tracks().size() > 1 && cast_.scene().look.layout == story::Layout::race) {
      add(Kind::close, Give::trim, 0.5, tick_);
    }
    closed_ = true;
  }

  [[nodiscard]] double closing_seconds() const {
    const auto panels = static_cast<double>(cast_.tracks().size());
    if (!closed_) {
      return 1;
    }
    return cast_.steps() == 0 ? 7 : std::max(3.0, 1.5 + 0.35 * panels);
  }

  void perform(const Firing& firing, double least = 0) {
    const story::Cue& cue = *firing.cue;
    if (firing.pauses() && (!firing.riddle || !firing.say.empty())) {
      const double reading = reading_seconds(firing.say);
      const double usual = std::max(least, firing.say.empty() ? 2 : reading + 0.7);
      const double asked = firing.riddle ? usual : cue.hold.value_or(usual);
      // Words outlast a short hold as the search goes on, unless something else needs their place.
      const bool crowded = cast_.explains() || !cast_.plays() || firing.at_end;
      Segment& segment = hold(Give::none, crowded ? std::max(asked, reading) : asked);
      segment.say = segment.spoken = firing.say;
      segment.highlights = firing.highlights;
    }
    if (firing.riddle) {
      quiz(firing);
    }
    speed_ = cue.speed ? cue.speed : speed_;
    if (firing.rewind) {
      add(Kind::rewind, Give::trim, 0.8, *firing.rewind);
      hold(Give::trim, 0.5);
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
        lead_in->spoken = production_.commentary.subtitle(lead_in->captions);
      }
    }
  }

  void quiz(const Firing& firing) {
    const Riddle& riddle = *firing.riddle;
    if (riddle.question.about_next) {
      conceal_next();
    }
    Question asked = riddle.question;
    asked.standing = true;
    asked.answer.reset();
    asked.explanation.clear();
    const std::string question = question_subtitle(asked);
    asked.countdown = std::max(asked.countdown, std::ceil(reading_seconds(question)));
    Segment& asking = hold(Give::none, asked.countdown);
    asking.spoken = question;
    asking.question = std::move(asked);
    asking.highlights = firing.highlights.empty() ? riddle.candidates : firing.highlights;

    const std::string answer = answer_subtitle(riddle.question);
    Segment& telling =
        hold(Give::none, std::max(reading_seconds(answer), firing.cue->hold.value_or(3)));
    telling.spoken = answer;
    telling.question = riddle.question;
    telling.highlights = riddle.solution.empty() ? firing.highlights : riddle.solution;
  }

  const Production& production_;
  const Cast& cast_;
  std::int64_t captions_left_;
  bool captions_pauses_;
  std::optional<double> speed_;
  std::int64_t tick_;
  std::vector<Caption> showing_;  ///< They stay up for as long as the tick does.
  bool settled_ = false;
  bool slid_ = false;
  bool closed_ = false;
  bool hurried_ = false;
  bool skimmed_ = false;
  std::vector<Segment> segments_;
};

}  // namespace

std::int64_t end_of_opening(const Cast& cast, std::span<const Firing> firings) {
  constexpr std::int64_t opening = 12;
  constexpr std::int64_t a_few_more = 6;
  std::int64_t end = cast.first() + opening;
  for (const Firing& firing : firings) {
    if (firing.tick <= cast.first() + opening + a_few_more) {
      // The step that answers "which comes next?" belongs to its quiz.
      const bool asks_next = firing.riddle && firing.riddle->question.about_next;
      end = std::max(end, firing.tick + (asks_next ? 1 : 0));
    }
  }
  // An agent's walk comes after its first plan, and is what the scene is about.
  constexpr std::int64_t a_short_walk = 24;
  const std::int64_t little = cast.course().turns() > 0 ? a_short_walk : a_few_more;
  return cast.last() - end <= little ? cast.last() : end;
}

Direction direct(const Production& production, std::int64_t captions) {
  return Director(production, captions).direct();
}

}  // namespace pathreel::timeline
