#include "analysis/compare/diff.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/compare/parting_reason.hpp"
#include "base/text.hpp"
#include "language/phrase.hpp"
#include "trace/replay.hpp"
#include "trace/world_difference.hpp"

namespace pathreel::compare {
namespace {

using trace::Event;

constexpr std::size_t frontier_entries_shown = 8;

class Expansions {
 public:
  explicit Expansions(const trace::Run& run) : run_(&run) {}

  /// Null after the last one that is recorded.
  const Event* next() {
    while (index_ < run_->events.size()) {
      const Event& event = run_->events[index_++];
      if (event.kind == trace::EventKind::expand) {
        return &event;
      }
    }
    return nullptr;
  }

 private:
  const trace::Run* run_;
  std::size_t index_ = 0;
};

trace::Node node_of(const Event* event) { return event != nullptr ? event->node : trace::no_node; }

std::optional<Parting> part_at_the_end(const RunView& first, const RunView& second) {
  const trace::Result& one = first.run->result;
  const trace::Result& other = second.run->result;
  const std::int64_t step = std::min(one.expanded, other.expanded);
  if (one.expanded != other.expanded) {
    return Parting{step + 1, phrase("parting.unrecorded", {{"a", first.name},
                                                           {"count", one.expanded},
                                                           {"b", second.name},
                                                           {"other", other.expanded}})};
  }
  if (one.found() != other.found() || std::abs(one.cost - other.cost) > 1e-3) {
    return Parting{step, phrase("parting.result", {{"a", first.name},
                                                   {"first", result_text(one)},
                                                   {"b", second.name},
                                                   {"second", result_text(other)}})};
  }
  if (one.path != other.path) {
    return Parting{step, phrase("parting.parents")};
  }
  return std::nullopt;
}

std::string entry_text(const StepState& state, const Event& entry, bool by_h_alone) {
  const trace::Method& method = state.view.run->method;
  std::string text = fmt::format("{:<10}", state.view.text(entry.node));
  text +=
      entry.g != trace::unknown_cost ? fmt::format("  g {:<7}", compared_cost_text(entry.g)) : "";
  text +=
      entry.h != trace::unknown_cost ? fmt::format("  h {:<7}", compared_cost_text(entry.h)) : "";
  if (entry.g != trace::unknown_cost && entry.h != trace::unknown_cost && !by_h_alone) {
    text +=
        fmt::format("  f {:<7}", compared_cost_text(key_value(entry, trace::SortKey::f, method)));
  }
  text += entry.side == trace::Side::backward ? "  backward" : "";
  return std::string(trim(text));
}

std::string frontier_text(const StepState& own, const StepState& other) {
  const std::string& name = own.view.name;
  std::string text = own.next != nullptr
                         ? fmt::format("{} expands {}", name, own.view.text(own.next->node))
                         : name + " has no such step on record";
  if (!own.has_frontier) {
    return text + "; its trace does not list its frontier.\n";
  }
  const trace::Method& method = own.view.run->method;
  const bool sorted = method.frontier != trace::FrontierKind::unknown;
  const bool by_h_alone = !method.order.empty() && method.order.front() == trace::SortKey::h;
  text += fmt::format(". Its frontier holds {}{}\n", counted(std::ssize(own.frontier), "node"),
                      own.frontier.empty() ? "."
                      : sorted             ? ", next out first:"
                                           : ", oldest first:");
  const Event* taken = own.find(own);
  const Event* rival = own.find(other);
  bool skipping = false;
  for (std::size_t index = 0; index < own.frontier.size(); ++index) {
    const Event* entry = own.frontier[index];
    const bool shown = index < frontier_entries_shown || entry == taken || entry == rival;
    if (shown) {
      text += fmt::format("  {} {}\n",
                          entry == taken   ? '>'
                          : entry == rival ? '*'
                                           : ' ',
                          entry_text(own, *entry, by_h_alone));
    } else if (!skipping) {
      text += "    ...\n";
    }
    skipping = !shown;
  }
  return text;
}

}  // namespace

std::optional<Parting> find_parting(const RunView& first, const RunView& second) {
  if (const auto difference = trace::world_difference(*first.world, *second.world)) {
    return Parting{0, "the world: " + *difference};
  }
  const bool same_units = first.run->method.counts_moves == second.run->method.counts_moves;
  std::optional<Parting> by_cost;
  Expansions ones(*first.run);
  Expansions others(*second.run);
  for (std::int64_t step = 1;; ++step) {
    const Event* one = ones.next();
    const Event* other = others.next();
    if ((one == nullptr && (other == nullptr || step <= first.run->result.expanded)) ||
        (other == nullptr && step <= second.run->result.expanded)) {
      return by_cost ? by_cost : part_at_the_end(first, second);
    }
    if (one == nullptr || other == nullptr ||
        !same_node(*first.run, one->node, *second.run, other->node)) {
      return Parting{step, likely_reason({first, step}, {second, step}), node_of(one),
                     node_of(other)};
    }
    if (!by_cost && same_units && std::min(one->g, other->g) >= 0 &&
        !nearly_equal(one->g, other->g)) {
      by_cost = Parting{step,
                        phrase("parting.figure", {{"node", first.text(one->node)},
                                                  {"a", first.name},
                                                  {"first", compared_cost_text(one->g)},
                                                  {"b", second.name},
                                                  {"second", compared_cost_text(other->g)},
                                                  {"key", "g"}}),
                        one->node, other->node};
    }
  }
}

std::string describe(const Parting& parting, const RunView& first, const RunView& second) {
  std::string text = fmt::format("{} and {} part at step {}.\nLikely reason: {}.\n", first.name,
                                 second.name, with_commas(parting.step), parting.reason);
  if (parting.first != trace::no_node || parting.second != trace::no_node) {
    const StepState one(first, parting.step);
    const StepState other(second, parting.step);
    text += fmt::format("\n{}\n{}", frontier_text(one, other), frontier_text(other, one));
  }
  return text;
}

}  // namespace pathreel::compare
