#include "words/passed_over.hpp"

#include <algorithm>

#include "language/phrase.hpp"
#include "words/terms.hpp"

namespace pathreel::words {
namespace {

/// Whether a step tries each neighbour once, in the world's own direction.
bool tries_neighbours(const trace::Method& method, const trace::Event& expansion) {
  return !method.any_angle && !method.from_goal && !climbs(method) &&
         method.prune != trace::Prune::none && method.frontier != trace::FrontierKind::path &&
         expansion.side == trace::Side::forward;
}

}  // namespace

PassedOver::PassedOver(const StepStory& story, const StepChanges& changes)
    : story_(story), expansion_(*story.replay.current()) {
  const trace::Method& method = story.run.method;
  if (!tries_neighbours(method, expansion_)) {
    return;
  }
  const auto neighbours = story.world.next_nodes(story.run, expansion_.node);
  if (!neighbours) {
    return;
  }
  known_ = true;
  for (const trace::NextNode& next : *neighbours) {
    const trace::NodeStatus status = story.replay.state(next.node).status;
    if (changes.touches(next.node) || next.node == expansion_.node) {
      continue;
    }
    if (status == trace::NodeStatus::unseen || status == trace::NodeStatus::cut) {
      known_ = false;  // A beam dropped it, or someone else's search overlooked it.
    } else if (next.node == expansion_.parent && !method.in_passes) {
      has_parent_ = true;
    } else if (method.in_passes ||
               (status == trace::NodeStatus::frontier && !method.tree_search())) {
      waiting_.push_back(next);
    } else {
      done_.push_back(next.node);
    }
  }
}

void PassedOver::reserve() const {
  if (!waiting_.empty() && story_.text.has_room_for({&waiting_.front().node, 1})) {
    story_.text.reserve(waiting_.front().node);
  }
}

void PassedOver::tell_waiting() const {
  const trace::Method& method = story_.run.method;
  CaptionText& text = story_.text;
  const trace::NextNode& next = waiting_.front();
  const trace::Cost known = story_.replay.arrival(next.node)->g;
  // Under greed the search prices a move otherwise than the world does.
  const bool weighs = !method.counts_moves && method.coin_factor == trace::unit_cost &&
                      known != trace::unknown_cost && expansion_.g != trace::unknown_cost;
  if (weighs && expansion_.g + next.cost >= known && text.has_room_for({&next.node, 1})) {
    const std::string offered = amount(story_.world, expansion_.g + next.cost);
    const std::string old = amount(story_.world, known);
    text.add(phrase(offered == old ? "caption.pass_over_equal" : "caption.pass_over_dearer",
                    {{"node", text.name(next.node, MentionRole::passed_over)},
                     {"new", worked_cost(story_, expansion_.g, expansion_.g + next.cost)},
                     {"old", old}}));
  } else if (!method.in_passes) {
    std::vector<trace::Node> nodes(waiting_.size());
    std::ranges::transform(waiting_, nodes.begin(), &trace::NextNode::node);
    text.add(
        phrase("caption.pass_over_waiting", {{"nodes", text.names(nodes, MentionRole::passed_over)},
                                             {"frontier", frontier_noun(method)}}));
  }
}

void PassedOver::tell(bool alone) const {
  CaptionText& text = story_.text;
  const trace::Method& method = story_.run.method;
  if (!waiting_.empty()) {
    tell_waiting();
  } else if (!done_.empty() && (alone || text.has_room_for(done_))) {
    text.add(phrase(method.tree_search() ? "caption.pass_over_on_path" : "caption.pass_over_done",
                    {{"nodes", text.names(done_, MentionRole::passed_over)}}));
  } else if (alone && known_) {
    text.add(phrase(has_parent_ ? "caption.dead_end_back" : "caption.dead_end"));
  } else if (alone && method.frontier != trace::FrontierKind::path && !climbs(method)) {
    text.add(phrase("caption.nothing_better"));
  }
}

}  // namespace pathreel::words
