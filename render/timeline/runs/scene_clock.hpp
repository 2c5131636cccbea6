#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "timeline/runs/panel_run.hpp"

namespace pathreel::timeline {

/// The one clock of a scene's panels, in ticks. A tick is a step, unless an agent walks (then its
/// moves take ticks too) or a maze is carved (then it is a cell). The entries must outlive it.
class SceneClock {
 public:
  SceneClock() = default;
  virtual ~SceneClock() = default;
  SceneClock(const SceneClock&) = delete;
  SceneClock& operator=(const SceneClock&) = delete;

  /// The tick at which a panel finishes.
  [[nodiscard]] virtual std::int64_t finish(std::size_t panel) const = 0;
  /// A fraction of a tick shows only in an agent's glide.
  [[nodiscard]] virtual Position position(std::size_t panel, double tick) const = 0;
  /// How many moves the agents make, one after another.
  [[nodiscard]] virtual std::int64_t turns() const { return 0; }
};

std::unique_ptr<SceneClock> search_clock(std::span<const PanelRun> entries);
/// A tick is a step of the longest run, and the others are slowed to end with it.
std::unique_ptr<SceneClock> stretched_clock(std::span<const PanelRun> entries);
std::unique_ptr<SceneClock> carving_clock(std::span<const PanelRun> entries);

/// All agents make each move together, after the slowest has planned it, so that their guards
/// agree. A move takes `move_ticks`; with 0, walking gets a little more time than planning.
std::unique_ptr<SceneClock> walking_clock(std::span<const PanelRun> entries,
                                          std::int64_t move_ticks);

/// The first tick from 0 to `last` for which `reached` holds, which then holds for all later ones.
template <typename Test>
std::int64_t first_tick(std::int64_t last, Test reached) {
  std::int64_t low = 0;
  while (low < last) {
    const std::int64_t middle = low + (last - low) / 2;
    if (reached(middle)) {
      last = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

}  // namespace pathreel::timeline
