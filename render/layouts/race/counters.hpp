#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "paint/scene_context.hpp"
#include "trace/replay.hpp"

namespace pathreel::paint::race {

/// A live number on a panel's card.
struct Counter {
  enum class Kind : std::uint8_t {
    carved,
    expanded,
    frontier,
    bound,
    plans,
    moves,
    cost,
    coins,
    score
  };

  Kind kind = Kind::expanded;
  std::string name;
  std::string widest;  ///< No value that it takes in this scene is wider.
  int rank = 0;        ///< Where room is short the highest goes first.
};

/// The counters that apply to any of the scene's panels, so that all cards have the same.
std::vector<Counter> counters_for(const SceneContext& context);

/// The `count` that matter most, in their order.
std::vector<Counter> most_important(std::vector<Counter> counters, std::size_t count);

/// "Cost", or on roads "Distance" or "Time".
std::string cost_name(const trace::World& world);

/// Whether the trace says how large the run's frontier is.
bool knows_frontier(const SceneContext& context, const trace::Run& run);

/// A counter's value at a position, to which `replay` has been brought. It is null without a run.
std::string counter_value(Counter::Kind kind, const SceneContext& context, std::size_t panel,
                          const trace::Replay* replay, const timeline::Position& position);

}  // namespace pathreel::paint::race
