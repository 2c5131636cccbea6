#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "trace/file/event_line.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::worlds {

/// A grid's run is spelt out for this many events, and brief from there on.
inline constexpr std::size_t events_in_full = 10'000;

/// What the fields that a brief event leaves out stand for. Writer and reader share these rules,
/// and docs/traces.md states them, so they can never change.
class BriefEvents {
 public:
  /// The grid and the run must outlive it.
  BriefEvents(const Grid& grid, const trace::Run& run);

  /// The run's event with that index, stating only what a reader cannot work out.
  trace::file::StatedEvent shorten(std::size_t index);
  /// Gives the missing fields to the event that comes after all that the run has so far.
  void fill_in(trace::file::StatedEvent& stated);

 private:
  enum class Estimate : std::uint8_t { none, zero, manhattan, octile, chebyshev };

  /// Takes in the run's events before that index.
  void catch_up(std::size_t index);
  /// These need only the event's kind, side and node; `g` needs its parent too.
  [[nodiscard]] std::uint8_t line(const trace::Event& event) const {
    return lines_[static_cast<std::size_t>(event.kind)];
  }
  [[nodiscard]] trace::Node parent(const trace::Event& event) const;
  [[nodiscard]] trace::Cost g(const trace::Event& event) const;
  [[nodiscard]] trace::Cost h(const trace::Event& event) const;
  [[nodiscard]] const trace::Event& latest(trace::Node node, trace::Side side) const;
  [[nodiscard]] trace::Cost distance(trace::Node a, trace::Node b, trace::Cost diagonal) const;

  const Grid* grid_;
  const trace::Run* run_;
  Estimate estimate_ = Estimate::none;
  std::uint32_t taken_ = 0;
  std::array<std::vector<std::uint32_t>, 2> latest_;  ///< By side and node: an index plus 1.
  std::array<std::uint8_t, 32> lines_{};
  trace::Node expanded_ = trace::no_node;
  trace::Node start_;
  trace::Node goal_;
};

}  // namespace pathreel::worlds
