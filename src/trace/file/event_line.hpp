#pragma once

#include <string>
#include <string_view>

#include "trace/event.hpp"
#include "trace/world_records.hpp"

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

/// Writes the lines of events. The nodes' writer and the lines must outlive it.
class EventWriter {
 public:
  EventWriter(const NodeWriter& nodes, LineWriter& lines);

  void write(const StatedEvent& stated);
  /// States every field that the event has.
  void write_in_full(const Event& event) {
    write({event, event.parent != no_node, event.g != unknown_cost, event.h != unknown_cost,
           event.line != 0});
  }

 private:
  const NodeWriter* nodes_;
  LineWriter* lines_;
  std::string text_;
};

/// Reads a line in just the spelling of `EventWriter`. False for any other line, which may still
/// be a sound record.
bool scan_event(std::string_view line, const NodeReader& nodes, StatedEvent& stated);

}  // namespace pathreel::trace::file
