#include "words/expansion_reason.hpp"

#include <algorithm>

#include "language/phrase.hpp"
#include "words/terms.hpp"

namespace pathreel::words {
namespace {

using Rivals = std::span<const trace::Event* const>;
using trace::SortKey;

/// The first few of a sorted frontier that equal its head under `key`.
Rivals tied_with_first(Rivals rivals, SortKey key, const trace::Method& method) {
  const trace::Cost best = trace::key_value(*rivals.front(), key, method);
  const auto worse = std::find_if(rivals.begin(), rivals.end(), [&](const trace::Event* rival) {
    return trace::key_value(*rival, key, method) != best;
  });
  return rivals.first(worse - rivals.begin());
}

std::string equation(SortKey key, const std::string& value) {
  return std::string(key_name(key)) + " = " + value;
}

/// Why one expansion is next: a key of the catalogue, and the values that it may quote.
struct ExpansionReason {
  const char* key = "caption.expand";
  std::string value{};
  std::string other{};
};

class ReasonFinder {
 public:
  ReasonFinder(const trace::Event& expansion, const trace::World& world,
               const trace::Method& method)
      : expansion_(expansion), world_(world), method_(method) {}

  [[nodiscard]] ExpansionReason find(const trace::Replay& replay) const {
    if (method_.in_passes) {
      return {"caption.relax", amount(world_, expansion_.g)};
    }
    if (method_.frontier == trace::FrontierKind::path) {
      return on_path(replay.bound());
    }
    const std::vector<const trace::Event*> frontier = replay.frontier(expansion_.side);
    if (method_.frontier == trace::FrontierKind::unknown || frontier.empty() ||
        frontier.front()->node != expansion_.node) {
      return {};
    }
    if (frontier.size() == 1) {
      return {"caption.expand.alone"};
    }
    if (method_.frontier != trace::FrontierKind::heap) {
      return {method_.frontier == trace::FrontierKind::queue ? "caption.expand.queue"
                                                             : "caption.expand.stack"};
    }
    return in_heap(frontier);
  }

 private:
  [[nodiscard]] std::string plain(SortKey key) const {
    return equation(key, amount(world_, trace::key_value(expansion_, key, method_)));
  }

  /// "f = 3 + 11 = 14". Rounded terms need not add up, so only exact ones are spelt out.
  [[nodiscard]] std::string worked(SortKey key) const {
    const auto exact = [](trace::Cost cost) { return cost % (trace::unit_cost / 10) == 0; };
    if (key != SortKey::f || !world_.traits().cost_unit.empty() || !exact(expansion_.g) ||
        !exact(expansion_.h) || !exact(method_.weight)) {
      return plain(key);
    }
    const std::string weight =
        method_.weight == trace::unit_cost ? "" : local_cost(method_.weight) + " × ";
    return equation(key, local_cost(expansion_.g) + " + " + weight + local_cost(expansion_.h) +
                             " = " + local_cost(trace::key_value(expansion_, key, method_)));
  }

  [[nodiscard]] ExpansionReason on_path(trace::Cost bound) const {
    const SortKey key = leading_key(method_);
    const trace::Cost value = trace::key_value(expansion_, key, method_);
    if (value == trace::unknown_cost || (bound != trace::unknown_cost && value > bound)) {
      return {};
    }
    if (bound == trace::unknown_cost) {
      return {"caption.expand.at_depth", local_cost(value)};
    }
    return method_.counts_moves
               ? ExpansionReason{"caption.expand.within_depth", local_cost(value),
                                 local_cost(bound)}
               : ExpansionReason{"caption.expand.within_bound", worked(key), amount(world_, bound)};
  }

  [[nodiscard]] ExpansionReason in_heap(Rivals frontier) const {
    const SortKey leading = leading_key(method_);
    if (method_.width > 0 && !climbs(method_)) {
      // A beam goes level by level, so its reason lies within the level.
      frontier = tied_with_first(frontier, SortKey::g, method_);
      return {
          frontier.size() == 1 ? "caption.expand.last_of_level" : "caption.expand.best_of_level",
          plain(SortKey::h)};
    }
    Rivals tied = tied_with_first(frontier, leading, method_);
    if (tied.size() == 1) {
      const char* by_cost = method_.from_goal ? "caption.expand.lowest" : "caption.expand.cheapest";
      return {leading == SortKey::f   ? "caption.expand.lowest"
              : leading == SortKey::h ? "caption.expand.closest"
                                      : by_cost,
              worked(leading)};
    }
    for (const SortKey key : std::span(method_.order).subspan(1)) {
      if (key == SortKey::first_in || key == SortKey::last_in) {
        return {
            key == SortKey::first_in ? "caption.expand.tie_oldest" : "caption.expand.tie_newest",
            method_.order.size() > 2
                ? all_of_list(std::vector{plain(leading), plain(method_.order[1])})
                : plain(leading)};
      }
      tied = tied_with_first(tied, key, method_);
      if (tied.size() == 1) {
        return {key == SortKey::h ? "caption.expand.tie_closest" : "caption.expand.tie_lower",
                plain(leading), plain(key)};
      }
    }
    return {};
  }

  const trace::Event& expansion_;
  const trace::World& world_;
  const trace::Method& method_;
};

}  // namespace

std::string shared_value(const trace::World& world, const trace::Method& method,
                         std::span<const StepChange> changes) {
  const SortKey key = method.width > 0 ? SortKey::h : leading_key(method);
  if (key == SortKey::g && method.counts_moves) {
    return "";
  }
  std::vector<std::string> each;
  for (const StepChange& one : changes) {
    const trace::Cost value = trace::key_value(*one.event, key, method);
    if (value == trace::unknown_cost) {
      return "";
    }
    each.push_back(amount(world, value));
  }
  if (std::equal(each.begin() + 1, each.end(), each.begin())) {
    each.resize(1);
  }
  return equation(key, all_of_list(each));
}

std::size_t count_tied(Rivals frontier, const trace::Method& method) {
  return frontier.empty() || method.frontier != trace::FrontierKind::heap
             ? 0
             : tied_with_first(frontier, leading_key(method), method).size();
}

void tell_expansion(CaptionText& text, const trace::Event& expansion, const trace::World& world,
                    const trace::Method& method, const trace::Replay& replay) {
  const ExpansionReason reason = ReasonFinder(expansion, world, method).find(replay);
  text.add(phrase(reason.key, {{"node", text.name(expansion.node, MentionRole::current)},
                               {"value", reason.value},
                               {"other", reason.other}}));
}

}  // namespace pathreel::words
