#include "timeline/cues/firing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "timeline/cues/triggers.hpp"
#include "words/quoting.hpp"

namespace pathreel::timeline {
namespace {

std::vector<Point> highlighted_cells(const story::Cue& cue, const Cast& cast) {
  std::vector<Point> cells;
  if (cast.tracks().empty()) {
    return cells;
  }
  const Size size = cast.tracks().front().world->size().value();
  for (const Point given : cue.highlight) {
    const Point cell{given.x < 0 ? given.x + size.width : given.x,
                     given.y < 0 ? given.y + size.height : given.y};
    if (cell.x < 0 || cell.y < 0 || cell.x >= size.width || cell.y >= size.height) {
      throw InputError(
          cue.where,
          fmt::format("the highlight [{}, {}] is outside the {} × {} world; use a cell "
                      "from [0, 0] to [{}, {}]",
                      given.x, given.y, size.width, size.height, size.width - 1, size.height - 1));
    }
    cells.push_back(cell);
  }
  return cells;
}

Riddle riddle_of(const story::Quiz& quiz, const Quoting& quoting, std::optional<std::size_t> panel,
                 Errors& errors) {
  Riddle riddle;
  if (quiz.next) {
    riddle = ask_next(quoting.cast, quoting.tick, panel, quoting.where);
  } else {
    for (const std::string& choice : quiz.choices) {
      riddle.question.choices.push_back(fill_figures(choice, quoting, errors));
    }
    riddle.question.answer = quiz.answer;
  }
  if (!quiz.ask.empty()) {
    riddle.question.ask = fill_figures(quiz.ask, quoting, errors);
  }
  riddle.question.standing = false;
  riddle.question.countdown = quiz.countdown;
  return riddle;
}

std::int64_t rewind_tick(const story::Cue& cue, std::int64_t tick, const Cast& cast) {
  if (!cast.plays() || *cue.rewind >= cast.step_at(tick)) {
    throw InputError(
        cue.where,
        fmt::format("this cue cannot rewind to step {}: it fires at step {}; go back "
                    "to an earlier step",
                    with_commas(*cue.rewind), with_commas(cast.plays() ? cast.step_at(tick) : 0)));
  }
  return std::max(cast.first(), cast.tick_of(*cue.rewind));
}

/// Nothing for a cue that lies outside a clip.
std::optional<Firing> firing_of(const story::Cue& cue, const Cast& cast, Errors& errors) {
  const bool clip = cast.scene().steps && cast.scene().steps->clip;
  const Occasion occasion = occasion_of(cue, cast);
  const bool at_end = cue.trigger == story::Trigger::end;
  if (occasion.tick < cast.first() || occasion.tick > cast.last() ||
      (clip && at_end && cast.last() < cast.end())) {
    if (clip) {
      return std::nullopt;
    }
    throw InputError(cue.where,
                     fmt::format("this cue never fires: it falls on step {}, and the scene plays "
                                 "steps {} to {}; move it or widen 'steps'",
                                 with_commas(cast.step_at(occasion.tick)),
                                 with_commas(cast.step_at(cast.first())),
                                 with_commas(cast.step_at(cast.last()))));
  }
  Firing firing{&cue, occasion.tick, at_end};
  const std::string of = occasion.panel ? cast.tracks()[*occasion.panel].run->id : "";
  const Location& said = cue.say_where.source ? cue.say_where : cue.where;
  firing.say = fill_figures(cue.say, {cast, firing.tick, of, said}, errors);
  firing.highlights = highlighted_cells(cue, cast);
  if (cue.quiz) {
    firing.riddle =
        riddle_of(*cue.quiz, {cast, firing.tick, of, cue.where}, occasion.panel, errors);
  }
  if (cue.rewind) {
    firing.rewind = rewind_tick(cue, firing.tick, cast);
  }
  return firing;
}

std::vector<Firing> in_firing_order(std::vector<Firing> waiting) {
  const auto when = [](const Firing& firing) { return std::pair(firing.tick, firing.at_end); };
  std::vector<Firing> fired;
  while (!waiting.empty()) {
    auto soonest = waiting.begin();
    std::vector<const Firing*> rewinds;
    for (auto firing = waiting.begin(); firing != waiting.end(); ++firing) {
      const bool replayed = std::any_of(rewinds.begin(), rewinds.end(), [&](const Firing* rewind) {
        return firing->tick >= *rewind->rewind;
      });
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

bool Firing::pauses() const {
  return !say.empty() || !highlights.empty() || riddle || cue->hold.value_or(0) > 0;
}

std::vector<Firing> fire_cues(const Cast& cast, Errors& errors) {
  std::vector<Firing> firings;
  for (const story::Cue& cue : cast.scene().cues) {
    try {
      if (std::optional<Firing> firing = firing_of(cue, cast, errors)) {
        firings.push_back(std::move(*firing));
      }
    } catch (const InputError& error) {
      errors.add(error);
    }
  }
  return in_firing_order(std::move(firings));
}

}  // namespace pathreel::timeline
