#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "storyboard/output.hpp"
#include "timeline/timeline.hpp"
#include "trace/trace.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::test {

/// A scenario, searched, with its first output. Link pathreel_scenario and pathreel_timeline.
class Lesson {
 public:
  explicit Lesson(const std::string& yaml);
  Lesson(const Lesson&) = delete;
  Lesson& operator=(const Lesson&) = delete;

  /// Made when it is first wanted, so a test may change the storyboard before.
  const timeline::Timeline& timeline();
  std::vector<timeline::Moment> frames();
  timeline::Moment at_step(std::int64_t step);
  timeline::Moment at_time(double seconds);
  /// The messages of the InputError that making the timeline throws.
  std::vector<std::string> errors();

  [[nodiscard]] const trace::Run& run(std::size_t index = 0) const {
    return trace.problems.at(0).runs.at(index);
  }
  [[nodiscard]] const worlds::Grid& grid() const {
    return worlds::grid_of(*trace.problems.at(0).world);
  }

  trace::Trace trace;
  story::Output output;
  Notices notices;  ///< The timeline's alone.

 private:
  std::optional<timeline::Timeline> timeline_;
};

/// A run's expansions in order.
std::vector<trace::Event> expansions(const trace::Run& run);

/// The frontier before the event at `end`, in order of arrival, worked out apart from the replay.
std::vector<trace::Event> waiting_before(const trace::Run& run, std::size_t end, trace::Side side);

/// "(3, 5)".
std::string cell_name(const worlds::Grid& grid, trace::Node node);

}  // namespace pathreel::test
