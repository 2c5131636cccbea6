#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <vector>

#include "trace/replay.hpp"

namespace pathreel::words {

/// An event, with what it replaced: a node's earlier arrival, or the best meeting so far.
struct StepChange {
  const trace::Event* event = nullptr;
  const trace::Event* replaced = nullptr;
};

/// Some events that follow each other, sorted by kind. None of them is an expansion.
class StepChanges {
 public:
  /// Takes the events from the replay's position up to `end`, and moves the replay on to there.
  StepChanges(const trace::Run& run, trace::Replay& replay, std::size_t end);

  [[nodiscard]] std::span<const StepChange> of(trace::EventKind kind) const;
  [[nodiscard]] bool has(trace::EventKind kind) const { return kinds_.contains(kind); }
  /// The latest of a kind that it has.
  [[nodiscard]] const trace::Event& last(trace::EventKind kind) const {
    return *of(kind).back().event;
  }
  [[nodiscard]] bool touches(trace::Node node) const;
  [[nodiscard]] trace::Cost bound_before() const { return bound_before_; }

 private:
  trace::Cost bound_before_;
  std::map<trace::EventKind, std::vector<StepChange>> kinds_;
};

std::vector<trace::Node> nodes_of(std::span<const StepChange> changes);

}  // namespace pathreel::words
