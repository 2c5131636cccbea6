#pragma once

#include <array>
#include <string_view>

#include "trace/event.hpp"
#include "worlds/grid/grid.hpp"

// Nearly every line of a large trace is an event, so these two avoid the general JSON code.
namespace pathreel::trace::file {

/// An event as a line gives it: which of its fields are there.
struct StatedEvent {
  Event event;
  bool has_parent = false;
  bool has_g = false;
  bool has_h = false;
  bool has_line = false;
};

using EventText = std::array<char, 192>;

/// The event's line, held in `text`. Without a grid, nodes are written as numbers.
std::string_view format_event(const StatedEvent& stated, const worlds::Grid* grid, EventText& text);

/// Reads a line in just the spelling of `format_event`, with its cells on the grid.
/// False for any other line, which may still be a sound record.
bool scan_event(std::string_view line, const worlds::Grid* grid, StatedEvent& stated);

}  // namespace pathreel::trace::file
