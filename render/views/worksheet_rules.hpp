#pragma once

#include <string>
#include <string_view>

#include "language/phrase.hpp"
#include "trace/trace.hpp"

namespace pathreel::paint {

/// All that a student must be told to repeat a run by hand: moves, costs, h, order and ties.
std::string rules_of(const trace::World& world, const trace::Run& run);

// These are sentences for `ViewKind::rules`. Each is empty where it does not apply.

/// The phrase `key`, whose value `order` is the moves in the order that they are tried.
std::string order_rule(const trace::Method& method, std::string_view key);
std::string heuristic_rule(const trace::Method& method);
/// What iterative deepening does with a node that it has seen before.
std::string revisit_rule(const trace::World& world, const trace::Method& method);

}  // namespace pathreel::paint
