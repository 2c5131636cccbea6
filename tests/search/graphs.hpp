#pragma once

#include <string_view>

#include "search/lineup.hpp"
#include "worlds/graph/graph.hpp"

namespace pathreel::test {

/// Edges as in "S>A:1 A-G:2", where `>` runs one way. Names are single letters. It starts at the
/// first name, and `goals` lists its goals.
worlds::Graph lettered(std::string_view edges, std::string_view goals = "G");

/// Checks one entry with a table, as in "S=2 A=1 G=0", and runs it, recorded.
trace::Run run_with_table(std::string_view entry, std::string_view table,
                          const trace::World& world);

}  // namespace pathreel::test
