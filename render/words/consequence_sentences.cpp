#include <algorithm>
#include <cstdlib>
#include <optional>

#include "language/phrase.hpp"
#include "words/expansion_reason.hpp"
#include "words/passed_over.hpp"
#include "words/step_sentences.hpp"
#include "words/terms.hpp"

namespace pathreel::words {
namespace {

using trace::EventKind;
using trace::FrontierKind;

/// Each `tell` adds sentences on one kind of change, and returns whether there was any.
class Consequences {
 public:
  Consequences(const StepStory& story, const StepChanges& changes)
      : story_(story),
        world_(story.world),
        method_(story.run.method),
        text_(story.text),
        changes_(changes),
        expansion_(*story.replay.current()) {}

  void tell(bool whole) {
    tell_drops();
    if (tell_meeting() || tell_discard() || tell_improvement() || tell_goal_waiting()) {
      return;
    }
    const bool sighted = tell_sight();
    std::optional<PassedOver> passed;
    if (whole && !changes_.has(EventKind::scan)) {
      passed.emplace(story_, changes_).reserve();
    }
    const bool pushed = sighted || tell_scans() || tell_pushes();
    const bool updated = tell_updates();
    const bool cut = tell_cuts();
    if (!tell_inconsistency(changes_.of(EventKind::push)) && passed) {
      passed->tell(!pushed && !updated && !cut);
    }
  }

 private:
  using Changes = std::span<const StepChange>;

  [[nodiscard]] bool has_room_for(Changes changes) const {
    return changes.size() <= most_named_nodes && text_.has_room_for(nodes_of(changes));
  }
  std::string names(Changes changes, MentionRole role) {
    return text_.names(nodes_of(changes), role);
  }

  void tell_drops() {
    const Changes dropped = changes_.of(EventKind::drop);
    if (!dropped.empty() && method_.width > 0) {
      text_.add(
          phrase(climbs(method_) ? "caption.drop_climbing" : "caption.drop_beam",
                 {{"nodes", names(dropped, MentionRole::passed_over)}, {"width", method_.width}}));
    }
  }

  bool tell_meeting() {
    if (!changes_.has(EventKind::meet)) {
      return false;
    }
    const trace::Event& meet = changes_.last(EventKind::meet);
    const bool again = changes_.of(EventKind::meet).front().replaced != nullptr;
    const std::string node = text_.names({&meet.node, 1}, MentionRole::improved);
    text_.add(phrase(again ? "caption.meet_better" : "caption.meet",
                     {{"node", node},
                      {"measure", method_.counts_moves ? "depth" : "g"},
                      {"cost", amount(world_, meet.g, method_.counts_moves)}}));
    return true;
  }

  /// Where f falls along an edge, the heuristic is inconsistent, unless only rounding did it.
  bool tell_inconsistency(Changes changes) {
    const std::optional<trace::HeuristicCheck>& check = story_.run.result.heuristic_check;
    if (!check || !check->inconsistency || leading_key(method_) != trace::SortKey::f) {
      return false;
    }
    const auto found = std::ranges::find_if(changes, [&](const StepChange& one) {
      const trace::Event& child = *one.event;
      return child.h != trace::unknown_cost && child.parent == expansion_.node &&
             child.g + child.h < expansion_.g + expansion_.h;
    });
    if (found == changes.end() || !has_room_for({found, 1})) {
      return false;
    }
    const trace::Event& child = *found->event;
    text_.add(
        phrase("caption.inconsistent", {{"node", text_.name(child.node, MentionRole::improved)},
                                        {"from", amount(world_, expansion_.h)},
                                        {"to", amount(world_, child.h)},
                                        {"cost", amount(world_, child.g - expansion_.g)}}));
    return true;
  }

  void tell_cheaper(const char* key, const StepChange& change, MentionRole role) {
    const std::string found = amount(world_, change.event->g);
    const std::string old = amount(world_, change.replaced->g);
    text_.add(phrase(found == old ? "caption.barely_cheaper" : key,
                     {{"node", text_.name(change.event->node, role)},
                      {"new", change.event->parent == expansion_.node
                                  ? worked_cost(story_, expansion_.g, change.event->g)
                                  : found},
                      {"old", old}}));
  }

  bool tell_discard() {
    const Changes discarded = changes_.of(EventKind::discard);
    if (discarded.empty() || discarded.front().replaced == nullptr ||
        !has_room_for(discarded.first(1))) {
      return false;
    }
    tell_cheaper("caption.cheaper", discarded.front(), MentionRole::passed_over);
    text_.add(phrase("caption.discard"));
    return true;
  }

  bool tell_improvement() {
    if (method_.counts_moves || method_.from_goal) {
      return false;
    }
    std::vector<StepChange> cheaper;
    for (const EventKind kind : {EventKind::reopen, EventKind::improve}) {
      std::ranges::copy_if(changes_.of(kind), std::back_inserter(cheaper),
                           [](const StepChange& one) {
                             return one.replaced != nullptr && one.event->g < one.replaced->g;
                           });
    }
    if (cheaper.empty() || !has_room_for(Changes(cheaper).first(1))) {
      return false;
    }
    tell_cheaper("caption.cheaper", cheaper.front(), MentionRole::improved);
    if (cheaper.front().event->kind == EventKind::reopen && !method_.in_passes) {
      text_.add(phrase("caption.reopen"));
    } else if (cheaper.size() > 1) {
      text_.add(phrase("caption.cheaper_too",
                       {{"nodes", names(Changes(cheaper).subspan(1), MentionRole::improved)}}));
    }
    return true;
  }

  /// Students expect a search to stop as soon as it sees the goal.
  bool tell_goal_waiting() {
    const Changes pushed = changes_.of(EventKind::push);
    const auto goal = std::ranges::find_if(
        pushed, [&](const StepChange& one) { return world_.is_goal(story_.run, one.event->node); });
    const bool goes_on = story_.replay.step() < story_.run.result.expanded;
    if (goal == pushed.end() || !goes_on || method_.frontier != FrontierKind::heap ||
        leading_key(method_) == trace::SortKey::h || method_.counts_moves || method_.two_sided ||
        method_.from_goal || world_.goal_nodes().size() > 1 || !has_room_for({goal, 1})) {
      return false;
    }
    text_.add(phrase("caption.goal_waits",
                     {{"node", text_.name(goal->event->node, MentionRole::frontier)},
                      {"value", shared_value(world_, method_, {goal, 1})}}));
    return true;
  }

  bool tell_sight() {
    const bool sees = changes_.has(EventKind::sight);
    const Changes looked = changes_.of(sees ? EventKind::sight : EventKind::blocked);
    if (looked.empty() || !changes_.has(EventKind::push)) {
      return false;
    }
    const std::string parent = text_.names({&looked.front().event->parent, 1}, MentionRole::other);
    text_.add(phrase(sees ? "caption.in_sight" : "caption.out_of_sight",
                     {{"parent", parent}, {"nodes", names(looked, MentionRole::frontier)}}));
    return true;
  }

  bool tell_scans() {
    if (!changes_.has(EventKind::scan)) {
      return false;
    }
    const Changes found = changes_.of(EventKind::push);
    text_.add(found.empty()
                  ? phrase("caption.scan_in_vain")
                  : phrase("caption.scan", {{"nodes", names(found, MentionRole::frontier)}}));
    return true;
  }

  /// On a world that names its moves, those say more than the numbers of new nodes do.
  bool tell_slides(Changes pushed) {
    std::vector<std::string> tiles;
    for (const StepChange& one : pushed) {
      if (one.event->parent == trace::no_node) {
        return false;
      }
      tiles.push_back(world_.move_text(story_.run, one.event->parent, one.event->node));
    }
    if (tiles.front().empty()) {
      return false;
    }
    text_.add(phrase("caption.slides", {{"tiles", any_of_list(tiles)},
                                        {"count", tiles.size()},
                                        {"frontier", frontier_noun(method_)}}));
    return true;
  }

  bool tell_pushes() {
    const Changes pushed = changes_.of(EventKind::push);
    if (pushed.empty() || method_.frontier == FrontierKind::path || tell_slides(pushed)) {
      return !pushed.empty();
    }
    const std::string value = has_room_for(pushed) ? shared_value(world_, method_, pushed) : "";
    const char* key = value.empty() ? "caption.add" : "caption.add_valued";
    if (method_.in_passes) {
      key = value.empty() ? "caption.reach" : "caption.reach_valued";
    }
    text_.add(phrase(key, {{"nodes", names(pushed, MentionRole::frontier)},
                           {"frontier", frontier_noun(method_)},
                           {"value", value}}));
    const auto repeat =
        std::ranges::find_if(pushed, [](const StepChange& one) { return one.replaced != nullptr; });
    if (method_.tree_search() && repeat != pushed.end() && has_room_for({repeat, 1})) {
      text_.add(phrase("caption.repeat",
                       {{"node", text_.name(repeat->event->node, MentionRole::frontier)}}));
    }
    return true;
  }

  /// The changes to waiting nodes that are no plain improvement.
  bool tell_updates() {
    std::vector<StepChange> updated;
    for (const EventKind kind : {EventKind::improve, EventKind::reopen, EventKind::drop}) {
      if (kind != EventKind::drop || method_.from_goal) {
        std::ranges::copy(changes_.of(kind), std::back_inserter(updated));
      }
    }
    if (updated.empty()) {
      return false;
    }
    const char* key = method_.frontier == FrontierKind::stack   ? "caption.move_to_top"
                      : method_.frontier == FrontierKind::queue ? "caption.move_to_back"
                                                                : "caption.update";
    text_.add(phrase(key, {{"nodes", names(updated, MentionRole::improved)}}));
    return true;
  }

  bool tell_cuts() {
    const Changes cut = changes_.of(EventKind::cut);
    if (cut.empty()) {
      return false;
    }
    const std::string value = has_room_for(cut) ? shared_value(world_, method_, cut) : "";
    const char* key = value.empty() ? "caption.cut" : "caption.cut_valued";
    text_.add(phrase(method_.limit ? "caption.cut_limit" : key,
                     {{"nodes", names(cut, MentionRole::over_bound)},
                      {"value", value},
                      {"limit", method_.limit.value_or(0)}}));
    return true;
  }

  const StepStory& story_;
  const trace::World& world_;
  const trace::Method& method_;
  CaptionText& text_;
  const StepChanges& changes_;
  const trace::Event& expansion_;
};

}  // namespace

void tell_consequences(const StepStory& story, const StepChanges& changes, bool whole) {
  Consequences(story, changes).tell(whole);
}

void tell_descent(const StepStory& story, const trace::Event& expansion,
                  const trace::Event& child) {
  CaptionText& text = story.text;
  const std::string next = text.name(child.node, MentionRole::frontier);
  if (child.parent == expansion.node) {
    text.add(phrase("caption.go_deeper", {{"node", next}}));
  } else if (text.has_room_for({&child.parent, 1})) {
    text.add(phrase("caption.back_up", {{"parent", text.name(child.parent)}, {"node", next}}));
  } else {
    text.add(phrase("caption.back_up_briefly", {{"node", next}}));
  }
}

std::string worked_cost(const StepStory& story, trace::Cost from, trace::Cost to) {
  // Rounded terms need not add up, so only exact ones are spelt out.
  const auto exact = [](trace::Cost cost) { return cost % (trace::unit_cost / 100) == 0; };
  if (!story.world.traits().cost_unit.empty() || !exact(from) || !exact(to) || from == 0) {
    return amount(story.world, to);
  }
  return local_cost(from) + (to < from ? " − " : " + ") + local_cost(std::abs(to - from)) + " = " +
         local_cost(to);
}

}  // namespace pathreel::words
