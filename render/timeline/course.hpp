#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "timeline/track.hpp"

namespace pathreel::timeline {

/// The one clock of a scene's panels, in ticks. A tick is a step, unless an agent walks (then its
/// moves take ticks too) or a maze is carved (then it is a cell). The tracks must outlive it.
class Course {
 public:
  Course() = default;
  virtual ~Course() = default;
  Course(const Course&) = delete;
  Course& operator=(const Course&) = delete;

  /// The tick at which a panel finishes.
  [[nodiscard]] virtual std::int64_t finish(std::size_t panel) const = 0;
  /// A fraction of a tick shows only in an agent's glide.
  [[nodiscard]] virtual Position position(std::size_t panel, double tick) const = 0;
  /// How many moves the agents make, one after another.
  [[nodiscard]] virtual std::int64_t turns() const { return 0; }
};

std::unique_ptr<Course> search_course(std::span<const Track> tracks);
std::unique_ptr<Course> carving_course(std::span<const Track> tracks);

/// All agents make each move together, after the slowest has planned it, so that their guards
/// agree. A move takes `move_ticks`; with 0, walking gets a little more time than planning.
std::unique_ptr<Course> walking_course(std::span<const Track> tracks, std::int64_t move_ticks);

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
