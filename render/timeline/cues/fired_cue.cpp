#include "timeline/cues/fired_cue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "timeline/cues/next_quiz.hpp"
#include "timeline/cues/triggers.hpp"
#include "timeline/text/figure_table.hpp"
#include "timeline/text/fill_figures.hpp"

namespace pathreel::timeline {
namespace {

/// The scene's first world resolves them for all its panels.
std::vector<PlaceName> highlights_of(const story::Cue& cue, const SceneRuns& runs) {
  std::vector<PlaceName> places;
  if (!runs.entries().empty()) {
    for (const PlaceName& typed : cue.highlight) {
      places.push_back(runs.entries().front().world->resolve_highlight(typed, cue.where));
    }
  }
  return places;
}

PosedQuiz pose_quiz(const story::Quiz& given, const FigureContext& context,
                    std::optional<std::size_t> panel, Errors& errors) {
  const std::string ask = fill_figures(given.ask, context, errors);
  PosedQuiz quiz;
  if (given.next) {
    quiz = ask_next(context, panel, ask);
  } else {
    for (const std::string& choice : given.choices) {
      quiz.question.choices.push_back(fill_figures(choice, context, errors));
    }
    quiz.question.answer = given.answer;
    quiz.question.ask = ask;
  }
  quiz.question.unanswered = false;
  quiz.question.countdown = given.countdown;
  return quiz;
}

std::int64_t rewind_tick(const story::Cue& cue, std::int64_t tick, const SceneRuns& runs) {
  if (!runs.plays() || *cue.rewind >= runs.step_at(tick)) {
    throw InputError(
        cue.where,
        fmt::format("this cue cannot rewind to step {}: it fires at step {}; go back "
                    "to an earlier step",
                    with_commas(*cue.rewind), with_commas(runs.plays() ? runs.step_at(tick) : 0)));
  }
  return std::max(runs.first(), runs.tick_of(*cue.rewind));
}

/// Nothing for a cue that lies outside a clip.
std::optional<FiredCue> fire(const story::Cue& cue, const CueTime& time, const SceneRuns& runs,
                             SharedReplays& replays, Errors& errors) {
  const bool clip = runs.scene().steps && runs.scene().steps->clip;

  const bool at_end = cue.trigger == story::Trigger::end;
  if (time.tick < runs.first() || time.tick > runs.last() ||
      (clip && at_end && runs.last() < runs.end())) {
    if (clip) {
      return std::nullopt;
    }
    throw InputError(
        cue.where,
        fmt::format("this cue never fires: it falls on step {}, and the scene plays "
                    "steps {} to {}; move it or widen 'steps'",
                    with_commas(runs.step_at(time.tick)), with_commas(runs.step_at(runs.first())),
                    with_commas(runs.step_at(runs.last()))));
  }
  FiredCue firing{&cue, time.tick, at_end};
  const std::string of = time.panel ? runs.entries()[*time.panel].run->id : "";
  const Location& said = cue.say_where.source ? cue.say_where : cue.where;
  firing.say = fill_figures(cue.say, {runs, firing.tick, of, said, replays}, errors);
  firing.highlights = highlights_of(cue, runs);
  if (cue.quiz) {
    firing.quiz =
        pose_quiz(*cue.quiz, {runs, firing.tick, of, cue.where, replays}, time.panel, errors);
  }
  if (cue.rewind) {
    firing.rewind = rewind_tick(cue, firing.tick, runs);
  }
  return firing;
}

std::vector<FiredCue> in_firing_order(std::vector<FiredCue> waiting) {
  const auto when = [](const FiredCue& firing) { return std::pair(firing.tick, firing.at_end); };
  std::vector<FiredCue> fired;
  while (!waiting.empty()) {
    auto soonest = waiting.begin();
    std::vector<const FiredCue*> rewinds;
    for (auto firing = waiting.begin(); firing != waiting.end(); ++firing) {
      const bool replayed =
          std::any_of(rewinds.begin(), rewinds.end(),
                      [&](const FiredCue* rewind) { return firing->tick >= *rewind->rewind; });
      soonest = !replayed && when(*firing) < when(*soonest) ? firing : soonest;
      if (firing->rewind) {
        rewinds.push_back(&*firing);
      }
    }
    fired.push_back(std::move(*soonest));
    waiting.erase(soonest);
  }
  return fired;
}

}  // namespace

bool FiredCue::pauses() const {
  return !say.empty() || !highlights.empty() || quiz || cue->hold.value_or(0) > 0;
}

std::vector<FiredCue> fire_cues(const SceneRuns& runs, Errors& errors) {
  const auto noting_faults = [&](const auto& work) {
    try {
      work();
    } catch (const InputError& error) {
      errors.add(error);
    }
  };
  CueTimes times(runs);
  std::vector<std::pair<CueTime, const story::Cue*>> timed;
  for (const story::Cue& cue : runs.scene().cues) {
    noting_faults([&] { timed.emplace_back(times.of(cue), &cue); });
  }
  // In the order of their ticks, all the cues together play each run only once.
  std::ranges::stable_sort(timed, {}, [](const auto& one) { return one.first.tick; });
  SharedReplays replays;
  std::vector<FiredCue> firings;
  for (const auto& one : timed) {
    noting_faults([&] {
      if (std::optional<FiredCue> firing = fire(*one.second, one.first, runs, replays, errors)) {
        firings.push_back(std::move(*firing));
      }
    });
  }
  std::ranges::sort(firings, {}, &FiredCue::cue);
  return in_firing_order(std::move(firings));
}

}  // namespace pathreel::timeline
