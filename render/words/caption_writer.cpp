#include "words/caption_writer.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "words/expansion_reason.hpp"
#include "words/step_changes.hpp"
#include "words/terms.hpp"

namespace pathreel::words {
namespace {

/// Of several goals on a map, only the last ends the search.
bool ends_search(const trace::World& world, const trace::Run& run, trace::Node node) {
  const std::vector<trace::Node>& path = run.result.path;
  return world.traits().is_map ? !path.empty() && path.back() == node : world.is_goal(run, node);
}

}  // namespace

CaptionWriter::CaptionWriter(const trace::World& world, const trace::Run& run)
    : world_(&world), run_(&run), replay_(world, run) {}

std::string CaptionWriter::describe_until(std::size_t end) {
  return describe_changes(*world_, *run_, replay_, end);
}

std::string CaptionWriter::announce(const trace::Event& expansion) const {
  std::string_view side;
  if (run_->method.two_sided) {
    side = expansion.side == trace::Side::forward ? "forwards, " : "backwards, ";
  }
  const std::string reason = reason_for(expansion, *world_, run_->method, replay_);
  return fmt::format("{}expand {}{}{}", side, world_->node_name(expansion.node),
                     reason.empty() ? "" : ": ", reason);
}

std::string CaptionWriter::outcome() const {
  const trace::Result& result = run_->result;
  const trace::Method& method = run_->method;
  const trace::WorldTraits traits = world_->traits();
  const std::string_view usual = trace::words_for(result.outcome).caption;
  if (traits.changes && result.outcome == trace::Outcome::no_path) {
    return "no way is left, so the agent gives up";
  }
  if (!result.found()) {
    return fmt::format(fmt::runtime(usual), fmt::arg("steps", counted(result.expanded, "step")));
  }
  const trace::Event* last = replay_.current();
  const bool at_goal = last != nullptr && !method.two_sided && run_->samples.empty() &&
                       ends_search(*world_, *run_, last->node);
  const std::string_view ending = at_goal ? "it is the goal" : usual;
  if (!traits.has_costs) {
    return fmt::format("{}: {}", ending, counted(result.moves, "move"));
  }
  return fmt::format("{}: {}, at a cost of {}", traits.changes ? "the agent has arrived" : ending,
                     counted(result.moves, method.any_angle ? "segment" : "move"),
                     short_number(result.cost, 2));
}

Caption CaptionWriter::describe(const CaptionSpan& span) {
  const std::vector<trace::Event>& events = run_->events;
  Caption caption;
  std::size_t expansion = span.begin;
  while (expansion < span.end && events[expansion].kind != trace::EventKind::expand) {
    ++expansion;
  }
  replay_.seek(span.begin);
  caption.text = describe_until(expansion);
  std::size_t lead = 0;
  if (expansion < span.end) {
    const trace::Event& event = events[expansion];
    add_sentence(caption.text, announce(event));
    add_sentence(caption.brief, "expand " + world_->node_name(event.node));
    lead = count_characters(caption.text);
    replay_.seek(expansion + 1);
    if (span.names_next) {
      add_sentences(caption.text, describe_until(span.end - 1));
      caption.spoiler = caption.text.size();
    }
    const std::string consequences = describe_until(span.end);
    add_sentences(caption.text, consequences);
    // A trace may leave out its pushes, and the last recorded step may be cut short.
    if (consequences.empty() && span.end < events.size() && run_->result.peak_frontier > 0) {
      const bool deepens = events[span.end].kind == trace::EventKind::iteration;
      add_sentence(caption.text, deepens ? "nothing is left to try" : "nothing new joins");
    }
  }
  if (span.finished) {
    add_sentence(caption.text, outcome());
  }
  caption.fresh = !span.was_finished && !caption.text.empty();
  if (lead > 0) {
    caption.lead = static_cast<double>(lead) / static_cast<double>(count_characters(caption.text));
  }
  return caption;
}

}  // namespace pathreel::words
