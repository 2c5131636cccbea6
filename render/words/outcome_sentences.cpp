#include "base/text.hpp"
#include "language/phrase.hpp"
#include "words/step_sentences.hpp"
#include "words/terms.hpp"

namespace pathreel::words {
namespace {

/// Of several goals on a map, only the last ends the search.
bool ends_at_goal(const StepStory& story) {
  const trace::Event* last = story.replay.current();
  const std::vector<trace::Node>& path = story.run.result.path;
  if (last == nullptr || story.run.method.two_sided || !story.run.samples.empty()) {
    return false;
  }
  return story.world.traits().is_map ? !path.empty() && path.back() == last->node
                                     : story.world.is_goal(story.run, last->node);
}

const char* arrival_key(const StepStory& story) {
  if (story.world.traits().changes) {
    return "caption.end.arrived";
  }
  if (story.run.method.in_passes) {
    return "caption.end.settled";
  }
  if (story.run.method.two_sided) {
    return "caption.end.joined";
  }
  return ends_at_goal(story) ? "caption.end.goal" : "caption.end.reached";
}

void tell_path(const StepStory& story) {
  const trace::Result& result = story.run.result;
  const trace::WorldTraits traits = story.world.traits();
  const char* key = story.run.method.any_angle ? "caption.end.segments" : "caption.end.cost";
  story.text.add(phrase(arrival_key(story)));
  key = traits.cost_unit.empty() ? key : "roads.end";
  story.text.add(phrase(traits.has_costs ? key : "caption.end.moves",
                        {{"count", result.moves},
                         {"unit", traits.cost_unit},
                         {"cost", path_amount(story.world, result.cost)}}));
  if (traits.nearest_first) {
    story.text.add(phrase("caption.end.nearest_first"));
  }
}

void tell_cycle(const StepStory& story) {
  const std::vector<trace::Node>& cycle = story.run.result.cycle;
  if (cycle.empty() || !story.text.has_room_for(cycle)) {
    story.text.add(phrase("caption.end.some_cycle"));
    return;
  }
  std::string names;
  for (const trace::Node node : cycle) {
    append_part(names, " → ", story.text.name(node, MentionRole::on_cycle));
  }
  story.text.add(phrase("caption.end.cycle", {{"cycle", names}}));
}

const char* giving_up_key(const trace::Method& method) {
  if (method.limit) {
    return "caption.end.limit";
  }
  return climbs(method) ? "caption.end.hill_top" : "caption.end.beam_empty";
}

}  // namespace

void tell_outcome(const StepStory& story) {
  const trace::Result& result = story.run.result;
  const trace::Method& method = story.run.method;
  CaptionText& text = story.text;
  switch (result.outcome) {
    case trace::Outcome::found:
      return tell_path(story);
    case trace::Outcome::negative_cycle:
      return tell_cycle(story);
    case trace::Outcome::no_path:
      return text.add(
          phrase(story.world.traits().changes ? "caption.end.agent_stuck" : "caption.end.no_path"));
    case trace::Outcome::unsolvable:
      return text.add(phrase("caption.end.unsolvable"));
    case trace::Outcome::budget:
      return text.add(phrase("caption.end.budget", {{"count", result.expanded}}));
    case trace::Outcome::gave_up:
      return text.add(phrase(giving_up_key(method), {{"limit", method.limit.value_or(0)}}));
    case trace::Outcome::complete:
      return text.add(phrase(method.in_passes ? "caption.end.settled" : "caption.end.complete"));
    default:
      return text.add(outcome_phrase(result.outcome, "answer"));
  }
}

}  // namespace pathreel::words
