#pragma once

#include "search/core/algorithm.hpp"

namespace pathreel::search {

/// The run that a `{trace: FILE}` entry stands for, under the entry's id and label, not yet judged.
/// A trace that cannot be read, or is of another world, is an InputError.
trace::Run run_of_trace_entry(const Entry& entry, const trace::World& world);

}  // namespace pathreel::search
