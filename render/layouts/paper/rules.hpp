#pragma once

#include <string>

#include "trace/trace.hpp"

namespace pathreel::paint {

/// All that a student must be told to repeat a run by hand: moves, costs, h, order and ties.
std::string rules_of(const trace::World& world, const trace::Run& run);

}  // namespace pathreel::paint
