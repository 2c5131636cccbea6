#pragma once

#include <span>
#include <string>

#include "trace/replay.hpp"

namespace pathreel::words {

/// "f = 3 + 11 = 14", "g = 4" or "depth 4": the value that the method goes by.
std::string leading_value(const trace::Event& event, const trace::Method& method);

/// How many of a heap's nodes share the leading value of the next one out; 0 for other frontiers.
std::size_t count_tied(std::span<const trace::Event* const> frontier, const trace::Method& method);

/// Why an expansion is next, as a clause: "its f = 3 + 11 = 14 is the lowest". `replay` stands just
/// before it. Empty if the frontier does not bear out any reason.
std::string reason_for(const trace::Event& expansion, const trace::World& world,
                       const trace::Method& method, const trace::Replay& replay);

}  // namespace pathreel::words
