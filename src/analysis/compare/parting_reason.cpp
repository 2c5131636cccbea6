#include "analysis/compare/parting_reason.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include "language/phrase.hpp"
#include "trace/names.hpp"
#include "trace/replay.hpp"

namespace pathreel::compare {
namespace {

using trace::Event;
using trace::FrontierKind;
using trace::Method;
using trace::SortKey;
using Reason = std::optional<std::string>;

/// What decides before any tie: `g` for a queue, whose nodes come in order of depth.
SortKey first_key(const Method& method) {
  return method.frontier == FrontierKind::heap && !method.order.empty() ? method.order.front()
                                                                        : SortKey::g;
}

Reason by_ending(const StepState& a, const StepState& b) {
  if (a.next != nullptr) {
    return std::nullopt;
  }
  return phrase(
      "parting.end",
      {{"a", a.view.name}, {"result", result_text(a.view.run->result)}, {"b", b.view.name}});
}

Reason by_rule(const StepState& a, const StepState& b) {
  const Method& one = a.view.run->method;
  const Method& other = b.view.run->method;
  if (one.frontier == FrontierKind::unknown || other.frontier == FrontierKind::unknown) {
    return std::nullopt;
  }
  if (one.frontier == other.frontier && first_key(one) == first_key(other) &&
      one.two_sided == other.two_sided && one.from_goal == other.from_goal) {
    if (one.weight == other.weight) {
      return std::nullopt;
    }
    return phrase("parting.weight", {{"a", a.view.name},
                                     {"first", compared_cost_text(one.weight)},
                                     {"b", b.view.name},
                                     {"second", compared_cost_text(other.weight)}});
  }
  const auto rule = [](const StepState& side) {
    const Method& method = side.view.run->method;
    return translated(method.rule.empty() ? name_in(trace::frontier_names, method.frontier)
                                          : method.rule);
  };
  return phrase("parting.algorithm",
                {{"first", rule(a)}, {"second", rule(b)}, {"a", a.view.name}, {"b", b.view.name}});
}

Reason by_bound(const StepState& a, const StepState& b) {
  if (a.iteration == 0 || b.iteration == 0 || nearly_equal(a.bound, b.bound)) {
    return std::nullopt;
  }
  return phrase("parting.bound", {{"a", a.view.name},
                                  {"first", compared_cost_text(a.bound)},
                                  {"b", b.view.name},
                                  {"second", compared_cost_text(b.bound)}});
}

Reason by_g_or_h(const StepState& a, const StepState& b) {
  const Event* there = b.find(a);
  if (there == nullptr) {
    return std::nullopt;
  }
  const auto differ = [](trace::Cost one, trace::Cost other) {
    return one != trace::unknown_cost && other != trace::unknown_cost && !nearly_equal(one, other);
  };
  const bool by_g = differ(a.next->g, there->g);
  if (!by_g && !differ(a.next->h, there->h)) {
    return std::nullopt;
  }
  return phrase("parting.figure", {{"node", a.view.text(a.next->node)},
                                   {"key", by_g ? "g" : "h"},
                                   {"a", a.view.name},
                                   {"first", compared_cost_text(by_g ? a.next->g : a.next->h)},
                                   {"b", b.view.name},
                                   {"second", compared_cost_text(by_g ? there->g : there->h)}});
}

Reason by_sibling(const StepState& a, const StepState& b) {
  if (a.view.run->method.frontier != FrontierKind::path || a.next->parent == trace::no_node ||
      !same_node(*a.view.run, a.next->parent, *b.view.run, b.next->parent)) {
    return std::nullopt;
  }
  return phrase("parting.first_child", {{"node", a.view.text(a.next->parent)}});
}

Reason by_absence(const StepState& a, const StepState& b) {
  if (!b.has_frontier || b.find(a) != nullptr) {
    return std::nullopt;
  }
  return phrase("parting.absent", {{"node", a.view.text(a.next->node)}, {"b", b.view.name}});
}

/// Whether the two nodes joined the two frontiers in opposite orders. If one frontier is not
/// recorded, that is assumed.
bool arrived_in_other_order(const StepState& a, const StepState& b) {
  const bool mine_first = a.find(a) < a.find(b);
  return !b.has_frontier || mine_first != (b.find(a) < b.find(b));
}

Reason by_priority(const StepState& a, const StepState& b) {
  const Event* mine = a.find(a);
  const Event* theirs = a.find(b);
  const Method& method = a.view.run->method;
  if (mine == nullptr || theirs == nullptr || method.frontier == FrontierKind::unknown) {
    return std::nullopt;
  }
  const std::string one = a.view.text(mine->node);
  const std::string other = a.view.text(theirs->node);
  const SortKey key = first_key(method);
  const std::string_view letter = name_in(trace::sort_key_names, key);
  const trace::Cost value = key_value(*mine, key, method);
  const bool by_arrival = method.frontier != FrontierKind::heap;
  const bool tie = nearly_equal(value, key_value(*theirs, key, method));
  const bool same_tie_rule = by_arrival || method.order == b.view.run->method.order;
  if ((tie || by_arrival) && same_tie_rule && mine->parent == theirs->parent &&
      mine->parent != trace::no_node && arrived_in_other_order(a, b)) {
    return phrase("parting.siblings",
                  {{"node", one}, {"other", other}, {"parent", a.view.text(mine->parent)}});
  }
  if (tie) {
    return phrase(
        "parting.tie",
        {{"node", one}, {"other", other}, {"key", letter}, {"value", compared_cost_text(value)}});
  }
  if (by_arrival) {
    return phrase("parting.order",
                  {{"frontier", translated(name_in(trace::frontier_names, method.frontier))},
                   {"a", a.view.name},
                   {"node", one},
                   {"other", other}});
  }
  return phrase("parting.priority",
                {{"a", a.view.name},
                 {"node", one},
                 {"key", letter},
                 {"first", compared_cost_text(value)},
                 {"other", other},
                 {"second", compared_cost_text(key_value(*theirs, key, method))}});
}

}  // namespace

StepState::StepState(RunView of, std::int64_t step) : view(std::move(of)) {
  const std::vector<trace::Event>& events = view.run->events;
  const auto expansion = std::find_if(events.begin(), events.end(), [&](const trace::Event& event) {
    return event.kind == trace::EventKind::expand && --step == 0;
  });
  next = expansion != events.end() ? &*expansion : nullptr;
  has_frontier = std::any_of(events.begin(), events.end(), [](const trace::Event& event) {
    return event.kind == trace::EventKind::push;
  });

  trace::Replay replay(*view.world, *view.run);
  replay.seek(static_cast<std::size_t>(expansion - events.begin()));
  frontier = replay.frontier(trace::Side::forward);
  const auto backward = replay.frontier(trace::Side::backward);
  frontier.insert(frontier.end(), backward.begin(), backward.end());
  iteration = replay.iteration();
  bound = replay.bound();
}

const trace::Event* StepState::find(const StepState& other) const {
  for (const trace::Event* entry : frontier) {
    if (other.next != nullptr && entry->side == other.next->side &&
        same_node(*view.run, entry->node, *other.view.run, other.next->node)) {
      return entry;
    }
  }
  return nullptr;
}

std::string likely_reason(const StepState& a, const StepState& b) {
  for (const auto explain :
       {by_ending, by_rule, by_bound, by_g_or_h, by_sibling, by_absence, by_priority}) {
    if (const Reason reason = explain(a, b)) {
      return *reason;
    }
    if (const Reason reason = explain(b, a)) {
      return *reason;
    }
  }
  return phrase("parting.unknown");
}

}  // namespace pathreel::compare
