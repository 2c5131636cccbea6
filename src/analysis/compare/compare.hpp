#pragma once

#include <optional>
#include <string>

#include "trace/trace.hpp"

namespace pathreel::compare {

/// Where a recorded trace first differs from a fresh one of its scenario: in a world, an event,
/// a sample or a result. Labels and pseudocode, which a release may reword, are not compared.
std::optional<std::string> first_difference(const trace::Trace& recorded,
                                            const trace::Trace& fresh);

}  // namespace pathreel::compare
