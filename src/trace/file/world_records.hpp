#pragma once

namespace pathreel::trace {

/// How a trace file holds a kind of world and its nodes.
struct WorldRecords {};

}  // namespace pathreel::trace
