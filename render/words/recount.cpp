#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "words/narrator.hpp"
#include "words/reason.hpp"
#include "words/terms.hpp"

namespace pathreel::timeline {
namespace {

/// An event, with what it replaced: a node's earlier arrival, or the best meeting so far.
struct Happening {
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
  return fmt::format("{} + {} = ", words::cost_text(forward->g), words::cost_text(backward->g));
}

/// The events of a stretch by their kind, and a sentence for each kind.
class Account {
 public:
  Account(const Track& track, trace::Replay& replay, std::size_t end)
      : track_(track),
        method_(track.run->method),
        bound_before_(replay.bound()),
        expanded_(replay.current()) {
    for (std::size_t index = replay.position(); index < end; ++index) {
      const trace::Event& event = track.run->events[index];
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
      words::add_sentence(text, sentence);
    }
    return text;
  }

 private:
  using Kind = trace::EventKind;
  using Some = std::span<const Happening>;
  static constexpr std::size_t most_named = 4;

  /// A repair may touch a node several times. It is told once, with its last values.
  void note(const Happening& happening) {
    const trace::Event& event = *happening.event;
    std::vector<Happening>& known = kinds_[event.kind];
    if (event.kind == Kind::improve || event.kind == Kind::reopen || event.kind == Kind::drop) {
      const auto [place, is_new] = places_.try_emplace({event.kind, event.node}, known.size());
      if (!is_new) {
        known[place->second].event = &event;
        return;
      }
    }
    known.push_back(happening);
  }

  [[nodiscard]] Some all(Kind kind) const {
    const auto found = kinds_.find(kind);
    return found == kinds_.end() ? Some{} : Some{found->second};
  }
  [[nodiscard]] std::string name(trace::Node node) const {
    return words::node_name(*track_.world, node);
  }

  /// A few are named, and more are counted.
  [[nodiscard]] std::string names(Some some, std::string_view last = "and") const {
    if (some.size() > most_named) {
      return counted(static_cast<std::int64_t>(some.size()), words::node_noun(*track_.world));
    }
    const bool boards = track_.grid() == nullptr && some.size() > 1;
    std::vector<std::string> each;
    for (const Happening& one : some) {
      each.push_back(boards ? std::to_string(one.event->node + 1) : name(one.event->node));
    }
    return (boards ? "boards " : "") + listing(each, last);
  }

  [[nodiscard]] std::string clause(Some some, std::string_view one, std::string_view many) const {
    return some.empty() ? "" : fmt::format("{} {}", names(some), some.size() == 1 ? one : many);
  }
  [[nodiscard]] std::string clause(Kind kind, std::string_view one, std::string_view many) const {
    return clause(all(kind), one, many);
  }

  /// " with f = 16 and 14", if they are named and their values matter.
  [[nodiscard]] std::string values(Some some) const {
    const trace::SortKey key = words::leading_key(method_);
    std::vector<std::string> each;
    for (const Happening& one : some) {
      const trace::Cost value = trace::key_value(*one.event, key, method_);
      if (value == trace::unknown_cost) {
        return "";
      }
      each.push_back(words::cost_text(value));
    }
    if (some.empty() || some.size() > most_named || method_.counts_moves) {
      return "";
    }
    if (std::equal(each.begin() + 1, each.end(), each.begin())) {
      each.resize(1);
    }
    return fmt::format(" with {} = {}", words::key_name(key), listing(each, "and"));
  }

  [[nodiscard]] std::string walk() const {
    if (!all(Kind::move).empty()) {
      const trace::Event& move = *all(Kind::move).back().event;
      return fmt::format("the agent moves to {}: {} paid so far", name(move.node),
                         words::cost_text(move.g));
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
    const std::string bound = words::cost_text(all(Kind::iteration).back().event->g);
    return iteration_ == 1 || bound_before_ == trace::unknown_cost
               ? "the first bound is " + bound
               : fmt::format("no goal lies within the bound of {}: start again with {}",
                             words::cost_text(bound_before_), bound);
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
    const Some seen = all(Kind::sight);
    const Some hidden = all(Kind::blocked);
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
    const Some pushed = all(Kind::push);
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
      return names(pushed) + " each start a " + std::string(words::frontier_noun(method_));
    }
    const std::string sentence = clause(pushed, "joins", "join");
    const std::string with = method_.frontier == trace::FrontierKind::heap ? values(pushed) : "";
    return expanded_ != nullptr && !with.empty()
               ? sentence + with
               : fmt::format("{} the {}{}", sentence, words::frontier_noun(method_), with);
  }

  /// "6 via (0, 1)".
  [[nodiscard]] std::string way(const trace::Event& arrival) const {
    return words::cost_text(arrival.g) +
           (arrival.parent == trace::no_node ? "" : " via " + name(arrival.parent));
  }

  [[nodiscard]] std::string improvements(Kind kind, std::string_view verb) const {
    constexpr std::size_t most_told = 2;
    std::vector<std::string> told;
    std::vector<Happening> others;
    for (const Happening& one : all(kind)) {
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
    const Some meetings = all(Kind::meet);
    if (meetings.empty()) {
      return "";
    }
    const trace::Event& meet = *meetings.back().event;
    const trace::Event* old = meetings.front().replaced;
    return fmt::format("the two sides meet at {}: a path of {} {}{}{}", name(meet.node),
                       method_.counts_moves ? "length" : "cost", meeting_terms_,
                       words::cost_text(meet.g),
                       old == nullptr ? "" : ", in place of " + words::cost_text(old->g));
  }

  [[nodiscard]] std::string route() const {
    const Some route = all(Kind::route);
    return route.empty() ? "" : "the route to " + name(route.back().event->node) + " is planned";
  }

  const Track& track_;
  const trace::Method& method_;
  trace::Cost bound_before_;
  const trace::Event* expanded_;
  std::string meeting_terms_;
  std::int64_t plans_ = 0;
  std::int64_t iteration_ = 0;
  std::map<Kind, std::vector<Happening>> kinds_;
  std::map<std::pair<Kind, trace::Node>, std::size_t> places_;
};

}  // namespace

std::string recount(const Track& track, trace::Replay& replay, std::size_t end) {
  return Account(track, replay, end).text();
}

}  // namespace pathreel::timeline
