#pragma once

#include <cstddef>
#include <string>

#include "trace/replay.hpp"

namespace pathreel::words {

/// Sentences on what the events from the replay's position up to `end` do: "(2, 3) and (3, 2) join
/// the queue." None of them is an expansion. The replay is moved on to `end`.
std::string describe_changes(const trace::World& world, const trace::Run& run,
                             trace::Replay& replay, std::size_t end);

}  // namespace pathreel::words
