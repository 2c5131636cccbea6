#pragma once

#include "worlds/graph/sources/graph_draft.hpp"

namespace pathreel::worlds {

/// The road map of Russell and Norvig's "Artificial Intelligence: A Modern Approach", from Arad to
/// Bucharest, with their straight-line distances to Bucharest.
GraphDraft romania();

}  // namespace pathreel::worlds
