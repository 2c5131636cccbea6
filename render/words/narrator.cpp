#include "words/narrator.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "words/reason.hpp"
#include "words/terms.hpp"
#include "worlds/puzzle/puzzle.hpp"

namespace pathreel::timeline {
namespace {

bool is_goal(const Track& track, trace::Node node) {
  const std::vector<trace::Node>& path = track.run->result.path;
  if (track.grid() != nullptr) {
    return !path.empty() && path.back() == node;
  }
  return track.run->boards[node] == worlds::puzzle_of(*track.world).goal;
}

}  // namespace

Narrator::Narrator(const Track& track) : track_(&track), replay_(*track.world, *track.run) {}

std::string Narrator::announce(const trace::Event& expansion) const {
  std::string_view side;
  if (track_->run->method.two_sided) {
    side = expansion.side == trace::Side::forward ? "forwards, " : "backwards, ";
  }
  const std::string reason = reason_for(expansion, *track_, replay_);
  return fmt::format("{}expand {}{}{}", side, words::node_name(*track_->world, expansion.node),
                     reason.empty() ? "" : ": ", reason);
}

std::string Narrator::outcome() const {
  const trace::Result& result = track_->run->result;
  const trace::Method& method = track_->run->method;
  const bool walks = track_->grid() != nullptr && track_->grid()->changing();
  switch (result.outcome) {
    case trace::Outcome::unsolvable:
      return "this board cannot be solved: no move changes its parity";
    case trace::Outcome::budget:
      return fmt::format("the search stops at its budget of {}", counted(result.expanded, "step"));
    case trace::Outcome::no_path:
      return walks ? "no way is left, so the agent gives up"
                   : "nothing is left to try: there is no path";
    case trace::Outcome::found:
      break;
  }
  const trace::Event* last = replay_.current();
  const bool at_goal = last != nullptr && !method.two_sided && track_->run->samples.empty() &&
                       is_goal(*track_, last->node);
  const std::string_view ending = at_goal ? "it is the goal" : "the path is found";
  if (track_->grid() == nullptr) {
    return fmt::format("{}: {}", ending, counted(result.moves, "move"));
  }
  return fmt::format("{}: {}, at a cost of {}", walks ? "the agent has arrived" : ending,
                     counted(result.moves, method.any_angle ? "segment" : "move"),
                     short_number(result.cost, 2));
}

Caption Narrator::describe(const Position& before, const Position& after) {
  const std::vector<trace::Event>& events = track_->run->events;
  Caption caption;
  std::size_t expansion = before.events;
  while (expansion < after.events && events[expansion].kind != trace::EventKind::expand) {
    ++expansion;
  }
  replay_.seek(before.events);
  caption.text = recount(*track_, replay_, expansion);
  std::size_t lead = 0;
  if (expansion < after.events) {
    const trace::Event& event = events[expansion];
    words::add_sentence(caption.text, announce(event));
    words::add_sentence(caption.brief, "expand " + words::node_name(*track_->world, event.node));
    lead = count_characters(caption.text);
    replay_.seek(expansion + 1);
    if (track_->foretells(after)) {
      words::add_sentences(caption.text, recount(*track_, replay_, after.events - 1));
      caption.spoiler = caption.text.size();
    }
    const std::string consequences = recount(*track_, replay_, after.events);
    words::add_sentences(caption.text, consequences);
    // A trace may leave out its pushes, and the last recorded step may be cut short.
    if (consequences.empty() && after.events < events.size() &&
        track_->run->result.peak_frontier > 0) {
      const bool deepens = events[after.events].kind == trace::EventKind::iteration;
      words::add_sentence(caption.text, deepens ? "nothing is left to try" : "nothing new joins");
    }
  }
  if (after.finished) {
    words::add_sentence(caption.text, outcome());
  }
  caption.fresh = !before.finished && !caption.text.empty();
  if (lead > 0) {
    caption.lead = static_cast<double>(lead) / static_cast<double>(count_characters(caption.text));
  }
  return caption;
}

}  // namespace pathreel::timeline
