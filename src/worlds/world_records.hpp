#pragma once

namespace pathreel::worlds {

/// How a trace file holds a kind of world and its nodes.
struct WorldRecords {};

}  // namespace pathreel::worlds
