#include "words/expansion_reason.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "words/terms.hpp"

namespace pathreel::words {
namespace {

using Rivals = std::span<const trace::Event* const>;

/// The first few of a sorted frontier that equal its head under `key`.
Rivals tied_with_first(Rivals rivals, trace::SortKey key, const trace::Method& method) {
  const trace::Cost best = trace::key_value(*rivals.front(), key, method);
  const auto worse = std::find_if(rivals.begin(), rivals.end(), [&](const trace::Event* rival) {
    return trace::key_value(*rival, key, method) != best;
  });
  return rivals.first(worse - rivals.begin());
}

std::string heap_reason(Rivals frontier, const trace::World& world, const trace::Method& method) {
  const trace::Event& head = *frontier.front();
  const trace::SortKey leading = leading_key(method);
  Rivals tied = tied_with_first(frontier, leading, method);
  if (tied.size() == 1) {
    return fmt::format("its {} is the lowest", leading_value(head, method));
  }
  std::string clause = fmt::format(
      "{} tie at {} = {}", counted(static_cast<std::int64_t>(tied.size()), world.node_noun()),
      key_name(leading), trace::cost_text(trace::key_value(head, leading, method)));
  for (const trace::SortKey key : method.order) {
    if (key == trace::SortKey::first_in || key == trace::SortKey::last_in) {
      return clause + (key == trace::SortKey::first_in ? "; it joined first" : "; it joined last");
    }
    const Rivals still = tied_with_first(tied, key, method);
    const std::string value = trace::cost_text(trace::key_value(head, key, method));
    if (still.size() == 1) {
      return fmt::format("{}; its {} = {} is the lowest", clause, key_name(key), value);
    }
    if (still.size() < tied.size()) {
      clause += fmt::format(", {} of them at {} = {}", still.size(), key_name(key), value);
    } else if (key != leading) {
      clause += fmt::format(" and {} = {}", key_name(key), value);
    }
    tied = still;
  }
  return clause;
}

}  // namespace

std::string leading_value(const trace::Event& event, const trace::Method& method) {
  const trace::SortKey key = leading_key(method);
  const std::string value = trace::cost_text(trace::key_value(event, key, method));
  if (key == trace::SortKey::g && method.counts_moves) {
    return "depth " + value;
  }
  // Rounded terms need not add up to their rounded sum, so only exact ones are spelt out.
  const auto exact = [](trace::Cost cost) { return cost % (trace::unit_cost / 10) == 0; };
  if (key != trace::SortKey::f || !exact(event.g) || !exact(event.h) || !exact(method.weight)) {
    return fmt::format("{} = {}", key_name(key), value);
  }
  const std::string weight =
      method.weight == trace::unit_cost ? "" : trace::cost_text(method.weight) + " × ";
  return fmt::format("f = {} + {}{} = {}", trace::cost_text(event.g), weight,
                     trace::cost_text(event.h), value);
}

std::size_t count_tied(Rivals frontier, const trace::Method& method) {
  return frontier.empty() || method.frontier != trace::FrontierKind::heap
             ? 0
             : tied_with_first(frontier, leading_key(method), method).size();
}

std::string reason_for(const trace::Event& expansion, const trace::World& world,
                       const trace::Method& method, const trace::Replay& replay) {
  if (method.frontier == trace::FrontierKind::path) {
    const trace::Cost value = trace::key_value(expansion, leading_key(method), method);
    return value == trace::unknown_cost || value > replay.bound()
               ? ""
               : fmt::format("{} is within the bound of {}", leading_value(expansion, method),
                             trace::cost_text(replay.bound()));
  }
  const std::vector<const trace::Event*> frontier = replay.frontier(expansion.side);
  if (method.frontier == trace::FrontierKind::unknown || frontier.empty() ||
      frontier.front()->node != expansion.node) {
    return "";
  }
  if (frontier.size() == 1) {
    return fmt::format("it is alone in the {}", frontier_noun(method));
  }
  if (method.frontier == trace::FrontierKind::queue) {
    return "it has waited longest in the queue";
  }
  return method.frontier == trace::FrontierKind::stack ? "it is on top of the stack"
                                                       : heap_reason(frontier, world, method);
}

}  // namespace pathreel::words
