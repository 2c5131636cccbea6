#pragma once

#include "trace/file/field.hpp"
#include "trace/trace.hpp"

namespace pathreel::trace::file {

Method read_method(const Field& run);
/// All but the sample's node.
Sample read_sample(const Field& sample, std::int64_t step_before);
/// Replaces each figure of `result` that the record states.
void read_totals(const Field& totals, Result& result);

}  // namespace pathreel::trace::file
