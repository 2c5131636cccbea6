#include "language/phrase.hpp"
#include "words/expansion_reason.hpp"
#include "words/step_sentences.hpp"
#include "words/terms.hpp"

namespace pathreel::words {
namespace {

using trace::EventKind;

void tell_walk(const StepStory& story, const StepChanges& changes) {
  CaptionText& text = story.text;
  if (changes.has(EventKind::move)) {
    const trace::Event& move = changes.last(EventKind::move);
    text.add(phrase("caption.agent_moves", {{"node", text.name(move.node, MentionRole::current)},
                                            {"cost", amount(story.world, move.g)}}));
  } else if (changes.has(EventKind::wait)) {
    text.add(phrase("caption.agent_waits"));
  }
  for (const EventKind kind : {EventKind::wall, EventKind::clear}) {
    if (changes.has(kind)) {
      text.add(phrase(kind == EventKind::wall ? "caption.wall_appears" : "caption.wall_goes",
                      {{"nodes", text.names(nodes_of(changes.of(kind)), MentionRole::other)}}));
    }
  }
}

void tell_plan(const StepStory& story, const StepChanges& changes) {
  CaptionText& text = story.text;
  if (changes.has(EventKind::repair)) {
    text.add(phrase("caption.repair"));
  } else if (changes.has(EventKind::plan) && story.replay.plans() > 1) {
    const trace::Node goal = changes.last(EventKind::plan).node;
    const bool named = !story.world.traits().changes && text.has_room_for({&goal, 1});
    text.add(named ? phrase("caption.next_goal", {{"node", text.name(goal)}})
                   : phrase("caption.replan"));
  }
}

void tell_round(const StepStory& story, const StepChanges& changes) {
  if (changes.has(EventKind::pass)) {
    story.text.add(phrase("caption.pass", {{"number", story.replay.pass()}}));
  }
  if (changes.has(EventKind::iteration)) {
    const bool first = story.replay.iteration() == 1;
    const bool by_depth = story.run.method.counts_moves;
    story.text.add(phrase(first ? "caption.first_bound" : "caption.next_bound",
                          {{"measure", by_depth ? "depth" : "f"},
                           {"old", amount(story.world, changes.bound_before(), by_depth)},
                           {"new", amount(story.world, story.replay.bound(), by_depth)}}));
  }
}

/// Only the first search of a run says where it starts: later ones have said why they do.
void tell_start(const StepStory& story, const StepChanges& changes) {
  const std::span<const StepChange> pushed = changes.of(EventKind::push);
  if (pushed.empty() || story.replay.step() > 0 || changes.has(EventKind::iteration)) {
    return;
  }
  CaptionText& text = story.text;
  const trace::Method& method = story.run.method;
  const trace::Event& first = *pushed.front().event;
  const std::string start = text.name(first.node, MentionRole::frontier);
  if (first.side != pushed.back().event->side) {
    text.add(phrase(
        "caption.start_both_ends",
        {{"start", start}, {"goal", text.name(pushed.back().event->node, MentionRole::frontier)}}));
  } else if (method.from_goal || method.in_passes || method.frontier == trace::FrontierKind::path) {
    text.add(phrase(method.from_goal   ? "caption.start_at_goal"
                    : method.in_passes ? "caption.start_passes"
                                       : "caption.start_path",
                    {{"node", start}}));
  } else {
    const std::string value = shared_value(story.world, method, pushed.first(1));
    text.add(phrase(value.empty() ? "caption.start" : "caption.start_valued",
                    {{"node", start}, {"frontier", frontier_noun(method)}, {"value", value}}));
  }
}

}  // namespace

void tell_preparation(const StepStory& story, const StepChanges& changes) {
  tell_walk(story, changes);
  tell_plan(story, changes);
  tell_start(story, changes);
  tell_round(story, changes);
  if (changes.has(EventKind::route)) {
    story.text.add(phrase("caption.route"));
  }
}

}  // namespace pathreel::words
