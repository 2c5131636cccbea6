#include "timeline/cues/fired_cue.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "timeline/cues/triggers.hpp"
#include "timeline/text/figure_table.hpp"
#include "timeline/text/fill_figures.hpp"
#include "words/expansion_reason.hpp"
#include "words/terms.hpp"

namespace pathreel::timeline {
namespace {

/// The answer, its closest rivals and the far end of the frontier, which is what the opposite rule
/// would take. They are in the order of their names, which gives nothing away.
std::vector<trace::Node> candidates_for(trace::Node answer,
                                        const std::vector<const trace::Event*>& frontier) {
  constexpr std::size_t most_choices = 4;
  std::vector<trace::Node> nodes;
  if (frontier.size() < 2 || frontier.front()->node != answer) {
    return nodes;
  }
  for (std::size_t place = 0; place + 1 < std::min(frontier.size(), most_choices); ++place) {
    nodes.push_back(frontier[place]->node);
  }
  nodes.push_back(frontier.back()->node);
  std::sort(nodes.begin(), nodes.end());
  return nodes;
}

/// Iterative deepening has no frontier to choose from, so its answer says where the node comes
/// from.
std::string origin_of(const trace::Event& expansion, const PanelRun& entry) {
  if (entry.run->method.frontier != trace::FrontierKind::path ||
      expansion.parent == trace::no_node) {
    return "";
  }
  std::string origin = "it is the next child of " + entry.world->node_name(expansion.parent);
  const std::string move = entry.world->move_text(*entry.run, expansion.parent, expansion.node);
  return move.empty() ? origin : origin + ", by " + move;
}

/// Only a map has a place for each node.
void add_place(std::vector<PlaceName>& places, const trace::World& world, trace::Node node) {
  if (const std::optional<Point> point = world.coordinates(node)) {
    places.emplace_back(*point);
  } else if (world.traits().is_map) {
    places.emplace_back(world.node_name(node));
  }
}

PosedQuiz pose_next(RunAtTick& now, std::size_t next, bool alone) {
  const PanelRun& entry = now.entry;
  const trace::Event& expansion = entry.run->events[next];
  PosedQuiz quiz;
  Question& question = quiz.question;
  question.about_next = true;
  question.ask = fmt::format("Which {} comes next{}{}?", entry.world->node_noun(),
                             alone ? "" : " for ", alone ? "" : entry.label);
  if (entry.run->method.frontier != trace::FrontierKind::path) {
    const auto frontier = now.replay().frontier(expansion.side);
    for (const trace::Node node : candidates_for(expansion.node, frontier)) {
      if (node == expansion.node) {
        question.answer = question.choices.size();
      }
      question.choices.push_back(entry.world->node_name(node));
      question.nodes.push_back(node);
      add_place(quiz.candidates, *entry.world, node);
    }
  }
  add_place(quiz.solution, *entry.world, expansion.node);
  trace::Replay then = now.replay();
  then.seek(next);
  const std::string origin = origin_of(expansion, entry);
  std::string reason = words::reason_for(expansion, *entry.world, entry.run->method, then);
  reason = origin + (origin.empty() || reason.empty() ? "" : ", and ") + reason;
  words::add_sentence(question.explanation, entry.world->node_name(expansion.node) +
                                                (reason.empty() ? "" : ": " + reason));
  return quiz;
}

/// "Which cell comes next?", for the named panel or else the first that is still searching.
/// An InputError if nothing comes next.
PosedQuiz ask_next(const SceneRuns& runs, std::int64_t tick, std::optional<std::size_t> panel,
                   const Location& where) {
  for (std::size_t index = 0; index < runs.entries().size() && !runs.only_carves(); ++index) {
    const PanelRun& entry = runs.entries()[index];
    if (entry.run == nullptr || panel.value_or(index) != index) {
      continue;
    }
    RunAtTick now(entry, runs.clock().position(index, static_cast<double>(tick)));
    if (const std::optional<std::size_t> next = now.next_expansion()) {
      PosedQuiz quiz = pose_next(now, *next, runs.entries().size() == 1);
      quiz.question.panel = index;
      return quiz;
    }
  }
  throw InputError(where, fmt::format("no recorded step follows step {}, so nothing comes next; "
                                      "ask at an earlier step",
                                      with_commas(runs.step_at(tick))));
}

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
  PosedQuiz quiz;
  if (given.next) {
    quiz = ask_next(context.runs, context.tick, panel, context.where);
  } else {
    for (const std::string& choice : given.choices) {
      quiz.question.choices.push_back(fill_figures(choice, context, errors));
    }
    quiz.question.answer = given.answer;
  }
  if (!given.ask.empty()) {
    quiz.question.ask = fill_figures(given.ask, context, errors);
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
std::optional<FiredCue> fire(const story::Cue& cue, const SceneRuns& runs, Errors& errors) {
  const bool clip = runs.scene().steps && runs.scene().steps->clip;
  const CueTime time = time_of(cue, runs);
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
  firing.say = fill_figures(cue.say, {runs, firing.tick, of, said}, errors);
  firing.highlights = highlights_of(cue, runs);
  if (cue.quiz) {
    firing.quiz = pose_quiz(*cue.quiz, {runs, firing.tick, of, cue.where}, time.panel, errors);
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
  std::vector<FiredCue> firings;
  for (const story::Cue& cue : runs.scene().cues) {
    try {
      if (std::optional<FiredCue> firing = fire(cue, runs, errors)) {
        firings.push_back(std::move(*firing));
      }
    } catch (const InputError& error) {
      errors.add(error);
    }
  }
  return in_firing_order(std::move(firings));
}

}  // namespace pathreel::timeline
