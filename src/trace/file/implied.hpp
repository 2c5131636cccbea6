#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "trace/trace.hpp"
#include "worlds/grid/grid.hpp"

namespace pathreel::trace::file {

/// A grid's run is spelt out for this many events, and brief from there on.
inline constexpr std::size_t events_in_full = 10'000;

/// What the fields that a brief event leaves out stand for. Writer and reader share these rules,
/// and docs/traces.md states them, so they can never change.
class Implied {
 public:
  /// Takes in the run's first `count` events. The grid and the run must outlive it.
  Implied(const worlds::Grid& grid, const Run& run, std::size_t count);

  /// These need only the event's kind, side and node; `g` needs its parent too.
  [[nodiscard]] std::uint8_t line(const Event& event) const {
    return lines_[static_cast<std::size_t>(event.kind)];
  }
  [[nodiscard]] Node parent(const Event& event) const;
  [[nodiscard]] Cost g(const Event& event) const;
  [[nodiscard]] Cost h(const Event& event) const;

  /// Takes in the run's next event.
  void advance();

 private:
  enum class Estimate : std::uint8_t { none, zero, manhattan, octile, chebyshev };

  [[nodiscard]] const Event& latest(Node node, Side side) const;
  [[nodiscard]] Cost distance(Node a, Node b, Cost diagonal) const;

  const worlds::Grid* grid_;
  const Run* run_;
  Estimate estimate_ = Estimate::none;
  std::uint32_t taken_ = 0;
  std::array<std::vector<std::uint32_t>, 2> latest_;  ///< By side and node: an index plus 1.
  std::array<std::uint8_t, 32> lines_{};
  Node expanded_ = no_node;
  Node start_;
  Node goal_;
};

}  // namespace pathreel::trace::file
