#pragma once

#include <optional>
#include <string>

#include "trace/trace.hpp"

namespace pathreel::compare {

/// The first thing that a search could tell apart in two worlds, as in
/// "[3, 4] is a wall in one and costs 2 in the other". Empty if there is none.
std::optional<std::string> world_difference(const trace::World& one, const trace::World& other);

/// Where a recorded trace first differs from a fresh one of its scenario: in a world, an event,
/// a sample or a result. Labels and pseudocode, which a release may reword, are not compared.
std::optional<std::string> first_difference(const trace::Trace& recorded,
                                            const trace::Trace& fresh);

}  // namespace pathreel::compare
