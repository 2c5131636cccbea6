#pragma once

#include <string>

#include "timeline/segment.hpp"
#include "timeline/track.hpp"
#include "trace/replay.hpp"

namespace pathreel::timeline {

/// Puts a run's events into words. It knows only what the run's method says of itself.
class Narrator {
 public:
  /// The track has a run, and must outlive it.
  explicit Narrator(const Track& track);

  /// What happens between two positions that are at most one expansion apart. Quickest in order.
  Caption describe(const Position& before, const Position& after);

 private:
  [[nodiscard]] std::string announce(const trace::Event& expansion) const;
  [[nodiscard]] std::string outcome() const;

  const Track* track_;
  trace::Replay replay_;
};

/// What the events before `end` do, none of which is an expansion. `replay` is taken to `end`.
std::string recount(const Track& track, trace::Replay& replay, std::size_t end);

}  // namespace pathreel::timeline
