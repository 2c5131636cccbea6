#include "words/step_changes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "words/expansion_reason.hpp"
#include "words/terms.hpp"

namespace pathreel::words {
namespace {

/// An event, with what it replaced: a node's earlier arrival, or the best meeting so far.
struct StepChange {
  const trace::Event* event = nullptr;
  const trace::Event* replaced = nullptr;
};

/// "2 + 5 = ": the two sides' shares of a meeting, if they add up as they are shown.
std::string meeting_terms(const trace::Replay& replay, const trace::Event& meet) {
  const trace::Event* forward = replay.arrival(meet.node, trace::Side::forward);
  const trace::Event* backward = replay.arrival(meet.node, trace::Side::backward);
  const auto exact = [](const trace::Event* arrival) {
    return arrival != nullptr && arrival->g >= 0 && arrival->g % (trace::unit_cost / 100) == 0;
  };
  if (!exact(forward) || !exact(backward) || meet.g < 0 || meet.g - forward->g != backward->g) {
    return "";
  }
  return fmt::format("{} + {} = ", trace::cost_text(forward->g), trace::cost_text(backward->g));
}

/// Sorts changes events by their kind, and writes a sentence for each kind.
class ChangeSentences {
 public:
  ChangeSentences(const trace::World& world, const trace::Run& run, trace::Replay& replay,
                  std::size_t end)
      : world_(world),
        method_(run.method),
        bound_before_(replay.bound()),
        expanded_(replay.current()) {
    for (std::size_t index = replay.position(); index < end; ++index) {
      const trace::Event& event = run.events[index];
      const trace::Event* replaced =
          event.kind == Kind::meet ? replay.meeting() : replay.arrival(event.node, event.side);
      note({&event, replaced});
      if (event.kind == Kind::meet) {
        meeting_terms_ = meeting_terms(replay, event);
      }
      replay.seek(index + 1);
    }
    plans_ = replay.plans();
    iteration_ = replay.iteration();
  }

  [[nodiscard]] std::string text() const {
    std::string text;
    for (const std::string& sentence :
         {walk(), clause(Kind::wall, "becomes a wall", "become walls"),
          clause(Kind::clear, "opens", "open"), plan(), iteration(), scans(), sight(), cuts(),
          pushes(), improvements(Kind::improve, "improves"), improvements(Kind::reopen, "reopens"),
          clause(Kind::drop, "leaves the frontier", "leave the frontier"), meeting(), route()}) {
      add_sentence(text, sentence);
    }
    return text;
  }

 private:
  using Kind = trace::EventKind;
  using Changes = std::span<const StepChange>;
  static constexpr std::size_t most_named = 4;

  /// A repair may touch a node several times. It is told once, with its last values.
  void note(const StepChange& change) {
    const trace::Event& event = *change.event;
    std::vector<StepChange>& known = kinds_[event.kind];
    if (event.kind == Kind::improve || event.kind == Kind::reopen || event.kind == Kind::drop) {
      const auto [place, is_new] = places_.try_emplace({event.kind, event.node}, known.size());
      if (!is_new) {
        known[place->second].event = &event;
        return;
      }
    }
    known.push_back(change);
  }

  [[nodiscard]] Changes all(Kind kind) const {
    const auto found = kinds_.find(kind);
    return found == kinds_.end() ? Changes{} : Changes{found->second};
  }
  [[nodiscard]] std::string name(trace::Node node) const { return world_.node_name(node); }

  /// A few are named, and more are counted.
  [[nodiscard]] std::string names(Changes changes, std::string_view last = "and") const {
    if (changes.size() > most_named) {
      return counted(static_cast<std::int64_t>(changes.size()), world_.node_noun());
    }
    std::vector<std::string> labels;
    for (const StepChange& one : changes) {
      labels.push_back(world_.node_label(one.event->node));
    }
    std::string first = name(changes.front().event->node);
    if (changes.size() == 1) {
      return first;
    }
    // Where a name begins with the noun, as in "board 3", the noun is said once for all.
    const std::string noun = first == labels.front() ? "" : std::string(world_.node_noun()) + "s ";
    return noun + listing(labels, last);
  }

  [[nodiscard]] std::string clause(Changes changes, std::string_view one,
                                   std::string_view many) const {
    return changes.empty() ? ""
                           : fmt::format("{} {}", names(changes), changes.size() == 1 ? one : many);
  }
  [[nodiscard]] std::string clause(Kind kind, std::string_view one, std::string_view many) const {
    return clause(all(kind), one, many);
  }

  /// " with f = 16 and 14", if they are named and their values matter.
  [[nodiscard]] std::string values(Changes changes) const {
    const trace::SortKey key = leading_key(method_);
    std::vector<std::string> each;
    for (const StepChange& one : changes) {
      const trace::Cost value = trace::key_value(*one.event, key, method_);
      if (value == trace::unknown_cost) {
        return "";
      }
      each.push_back(trace::cost_text(value));
    }
    if (changes.empty() || changes.size() > most_named || method_.counts_moves) {
      return "";
    }
    if (std::equal(each.begin() + 1, each.end(), each.begin())) {
      each.resize(1);
    }
    return fmt::format(" with {} = {}", key_name(key), listing(each, "and"));
  }

  [[nodiscard]] std::string walk() const {
    if (!all(Kind::move).empty()) {
      const trace::Event& move = *all(Kind::move).back().event;
      return fmt::format("the agent moves to {}: {} paid so far", name(move.node),
                         trace::cost_text(move.g));
    }
    return all(Kind::wait).empty() ? "" : "no way is open, so the agent waits";
  }

  [[nodiscard]] std::string plan() const {
    if (!all(Kind::repair).empty()) {
      return "the plan is repaired, keeping what is known";
    }
    if (all(Kind::plan).empty()) {
      return "";
    }
    const trace::Event& plan = *all(Kind::plan).back().event;
    return fmt::format("{} from {} to {}", plans_ > 1 ? "search afresh" : "search",
                       name(plan.parent), name(plan.node));
  }

  [[nodiscard]] std::string iteration() const {
    if (all(Kind::iteration).empty()) {
      return "";
    }
    const std::string bound = trace::cost_text(all(Kind::iteration).back().event->g);
    return iteration_ == 1 || bound_before_ == trace::unknown_cost
               ? "the first bound is " + bound
               : fmt::format("no goal lies within the bound of {}: start again with {}",
                             trace::cost_text(bound_before_), bound);
  }

  [[nodiscard]] std::string scans() const {
    const auto count = static_cast<std::int64_t>(all(Kind::scan).size());
    if (count == 0) {
      return "";
    }
    const bool fruitless = all(Kind::push).empty() && all(Kind::improve).empty();
    return fmt::format("{} {}{} {}", counted(count, "scan"), fruitless ? "find" : "look",
                       count == 1 ? "s" : "", fruitless ? "no new jump point" : "for jump points");
  }

  [[nodiscard]] std::string sight() const {
    const Changes seen = all(Kind::sight);
    const Changes hidden = all(Kind::blocked);
    if (seen.empty()) {
      return hidden.empty() ? ""
                            : fmt::format("a wall hides {} from {}", names(hidden),
                                          name(hidden.front().event->parent));
    }
    return fmt::format("its parent {} can see {}{}", name(seen.front().event->parent), names(seen),
                       hidden.empty() ? "" : ", but not " + names(hidden, "or"));
  }

  [[nodiscard]] std::string cuts() const {
    return clause(Kind::cut, "is over the bound", "are over the bound") + values(all(Kind::cut));
  }

  [[nodiscard]] std::string pushes() const {
    const Changes pushed = all(Kind::push);
    if (pushed.empty()) {
      return "";
    }
    if (method_.frontier == trace::FrontierKind::path) {
      const trace::Event& child = *pushed.back().event;
      if (child.parent == trace::no_node) {
        return "";
      }
      return expanded_ == nullptr || expanded_->node == child.parent
                 ? "go on to " + name(child.node)
                 : fmt::format("back up to {} and try {}", name(child.parent), name(child.node));
    }
    if (method_.two_sided && pushed.front().event->side != pushed.back().event->side) {
      return names(pushed) + " each start a " + std::string(frontier_noun(method_));
    }
    const std::string sentence = clause(pushed, "joins", "join");
    const std::string with = method_.frontier == trace::FrontierKind::heap ? values(pushed) : "";
    return expanded_ != nullptr && !with.empty()
               ? sentence + with
               : fmt::format("{} the {}{}", sentence, frontier_noun(method_), with);
  }

  /// "6 via (0, 1)".
  [[nodiscard]] std::string way(const trace::Event& arrival) const {
    return trace::cost_text(arrival.g) +
           (arrival.parent == trace::no_node ? "" : " via " + name(arrival.parent));
  }

  [[nodiscard]] std::string improvements(Kind kind, std::string_view verb) const {
    constexpr std::size_t most_told = 2;
    std::vector<std::string> told;
    std::vector<StepChange> others;
    for (const StepChange& one : all(kind)) {
      const trace::Event* old = one.replaced;
      if (old == nullptr || one.event->g >= old->g || told.size() == most_told) {
        others.push_back(one);
        continue;
      }
      told.push_back(fmt::format("{} {}: g = {} replaces {}", name(one.event->node), verb,
                                 way(*one.event), way(*old)));
    }
    if (!others.empty() && method_.frontier != trace::FrontierKind::heap) {
      told.push_back(clause(others, "is pushed again", "are pushed again"));
    } else if (!others.empty()) {
      told.push_back(kind == Kind::reopen ? clause(others, "rejoins", "rejoin") + values(others)
                                          : clause(others, "is updated", "are updated"));
    }
    std::string sentence;
    for (const std::string& one : told) {
      sentence += (sentence.empty() ? "" : "; ") + one;
    }
    return sentence;
  }

  [[nodiscard]] std::string meeting() const {
    const Changes meetings = all(Kind::meet);
    if (meetings.empty()) {
      return "";
    }
    const trace::Event& meet = *meetings.back().event;
    const trace::Event* old = meetings.front().replaced;
    return fmt::format("the two sides meet at {}: a path of {} {}{}{}", name(meet.node),
                       method_.counts_moves ? "length" : "cost", meeting_terms_,
                       trace::cost_text(meet.g),
                       old == nullptr ? "" : ", in place of " + trace::cost_text(old->g));
  }

  [[nodiscard]] std::string route() const {
    const Changes route = all(Kind::route);
    return route.empty() ? "" : "the route to " + name(route.back().event->node) + " is planned";
  }

  const trace::World& world_;
  const trace::Method& method_;
  trace::Cost bound_before_;
  const trace::Event* expanded_;
  std::string meeting_terms_;
  std::int64_t plans_ = 0;
  std::int64_t iteration_ = 0;
  std::map<Kind, std::vector<StepChange>> kinds_;
  std::map<std::pair<Kind, trace::Node>, std::size_t> places_;
};

}  // namespace

std::string describe_changes(const trace::World& world, const trace::Run& run,
                             trace::Replay& replay, std::size_t end) {
  return ChangeSentences(world, run, replay, end).text();
}

}  // namespace pathreel::words
