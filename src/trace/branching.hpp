#pragma once

#include <optional>

#include "trace/trace.hpp"

namespace pathreel::trace {

/// The effective branching factor: the b at which a full tree as deep as the path,
/// 1 + b + b² + ..., has as many nodes as the run generated. Empty without a path of one move or
/// more, and for someone else's trace that has no pushes.
std::optional<double> effective_branching(const Result& result);

}  // namespace pathreel::trace
